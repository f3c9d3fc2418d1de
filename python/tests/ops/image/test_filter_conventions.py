"""SciPy's precision, and its ways with arguments, in rill.ndimage and rill.signal."""

import itertools
from typing import Any

import numpy as np
import pytest
from scipy import ndimage, signal

import rill
from support import assert_matches, sample

pytestmark = pytest.mark.slow_on_pocl

THIRDS = [1 / 3, -2 / 3, 1 / 3]
# Sums that cancel, so that each rounding of a weight or a term shows.
DIFFERENCES = [
    ("gaussian_filter1d", (2,), {"order": 1}),
    ("gaussian_filter", (1.5,), {"order": (0, 1)}),
    ("gaussian_filter1d", (1,), {"order": 1, "mode": "constant", "cval": 1e6 + 0.01}),
    ("convolve1d", ([0.1, 0.2, -0.3], 0), {}),
    ("correlate1d", (THIRDS,), {"method": "fft"}),
    ("correlate", ([THIRDS, [0.1, 0.2, -0.3]],), {"mode": "constant", "cval": 1e6}),
    ("convolve", (np.float32([[0.1, -0.1], [0.7, -0.7]]),), {}),
]


def both(name: str, *args: Any, **keywords: Any) -> tuple[rill.Array, np.ndarray]:
    actual = getattr(rill.ndimage, name)(*args, **keywords)
    theirs = {key: value for key, value in keywords.items() if key not in ("method", "dtype")}
    return actual, getattr(ndimage, name)(*args, **theirs)


@pytest.mark.parametrize("shape", [(70, 300), (5, 4)])
@pytest.mark.parametrize(("name", "args", "keywords"), DIFFERENCES)
def test_float32_is_summed_in_float64(
    name: str, args: tuple[Any, ...], keywords: dict[str, Any], shape: tuple[int, int]
) -> None:
    assert_matches(*both(name, sample(shape) + 1e6, *args, **keywords), ulps=1)


@pytest.mark.many_kernels
@pytest.mark.parametrize(("name", "args", "keywords"), DIFFERENCES)
def test_other_types_are_too(name: str, args: tuple[Any, ...], keywords: dict[str, Any]) -> None:
    assert_matches(*both(name, sample((9, 20), "complex64") + 1e6, *args, **keywords), ulps=1)
    for x in sample((9, 20), "float64") + 1e6, sample((9, 20), "int16") + 30000:
        assert_matches(*both(name, x, *args, output=np.float32, **keywords), ulps=1)


@pytest.mark.cpu_only
@pytest.mark.parametrize(("name", "args", "keywords"), DIFFERENCES)
def test_dtype_asks_for_less(name: str, args: tuple[Any, ...], keywords: dict[str, Any]) -> None:
    actual, expected = both(name, sample((9, 20)) + 1e6, *args, dtype=rill.float32, **keywords)
    assert actual.dtype == rill.float32
    assert 1e-3 < abs(rill.to_numpy(actual) - expected).max() < 1


def test_a_flat_image_stays_flat() -> None:
    for level in 1, 255:
        flat = np.full((20, 30), level, np.float32)
        assert_matches(rill.ndimage.gaussian_filter(flat, 1), flat)
        assert_matches(rill.ndimage.uniform_filter(flat, 7), flat)
        assert_matches(rill.ndimage.convolve(flat, np.full((3, 3), 1 / 9)), flat)
        places = 9 + sample((2, 20, 30))
        assert_matches(rill.ndimage.map_coordinates(flat, places, order=1), flat)


def test_leaves_out_negligible_weights() -> None:
    x = np.float32([1, 2, np.nan, 4, 5, 6e20])
    for weights in [1e-17, 1, 2**-52], [np.nan, 1, 0], [2**-51, 1, 0]:
        assert_matches(*both("correlate", x, weights))


@pytest.mark.parametrize("axes", [(1, 0), pytest.param((2, 0), marks=pytest.mark.many_kernels)])
def test_axes_in_descending_order(axes: tuple[int, int]) -> None:
    x = sample((7, 8, 9)[: axes[0] + 1], "int32")
    weights, footprint = sample((3, 4), "int32", 1), [[1, 0, 1, 1], [0, 1, 1, 0], [1, 1, 0, 0]]
    for origin in 0, (0, -1):
        where: dict[str, Any] = {"axes": axes, "origin": origin}
        for name in "convolve", "correlate":
            assert_matches(*both(name, x, weights, **where))
        for name in "minimum_filter", "median_filter", "grey_erosion", "grey_dilation":
            assert_matches(*both(name, x, footprint=footprint, **where))
            assert_matches(*both(name, x, footprint=np.ones((3, 4)), **where))
            assert_matches(*both(name, x, size=(3, 4), **where))
        for rank in 0, 2:
            assert_matches(*both("rank_filter", x, rank, size=(3, 4), **where))
        for structure in footprint, np.ones((3, 4)), None:
            assert_matches(*both("binary_erosion", x > -8, structure, **where))
            assert_matches(*both("binary_dilation", x > 7, structure, **where))


def test_a_fractional_fill_beside_integers() -> None:
    for name in "maximum_filter", "median_filter":
        for x, output in (np.eye(4, dtype=bool), None), (-np.eye(4, dtype="int8"), np.float32):
            assert_matches(*both(name, x, 3, output=output, mode="constant", cval=0.5))


def test_samples_saturate_in_an_integer_type() -> None:
    x = np.array([-3.0, 7.5, 300, 1e10, -1e10])
    for output in np.uint8, np.int16, np.uint32:
        assert_matches(*both("map_coordinates", x, [np.arange(5)], output, order=1))


def test_an_axis_that_is_left_alone_truncates_nothing() -> None:
    x = sample((4, 9), "float64") + 5
    assert_matches(*both("uniform_filter", x, (1, 2), np.uint8))
    assert_matches(*both("gaussian_filter", x, (0, 1), output=np.uint8))


def test_binary_results_are_bool() -> None:
    assert_matches(*both("binary_dilation", np.eye(4), output=np.uint8))


def test_fftconvolve_keeps_the_first_shape() -> None:
    a = sample((1, 9), "float64")
    for rows in 4, 5:
        b = sample((rows, 3), "float64", 1)
        expected = signal.fftconvolve(a, b, "same", axes=1)
        assert_matches(rill.signal.fftconvolve(a, b, "same", axes=1), expected, ulps=32)
    assert_matches(rill.signal.fftconvolve([], [1.0]), signal.fftconvolve([], [1.0]))


def test_fftconvolve_needs_an_axis_to_transform() -> None:
    for a, b in [(3, 4), ([[1, 2]], [[3], [4]])]:
        assert_matches(rill.signal.fftconvolve(a, b), signal.fftconvolve(a, b))
    with pytest.raises(ValueError, match="axes is empty"):
        rill.signal.fftconvolve([1], [2], axes=[])


def test_negative_sums_wrap_around_in_uint64() -> None:
    actual = rill.ndimage.correlate1d(np.uint64([5, 3, 2**63]), [-1.0, 1.0])
    assert_matches(actual, np.uint64([0, 2**64 - 2, 2**63]))


def test_a_real_input_takes_no_complex_fill() -> None:
    with pytest.raises(ValueError, match="cval is complex"):
        rill.ndimage.convolve([1.0], [1j], mode="constant", cval=1j)
    with pytest.raises(TypeError, match=r"cval is \(0\+1j\)"):
        rill.ndimage.uniform_filter([1.0], mode="constant", cval=1j)


def test_correlate2d_conjugates_the_smaller_input() -> None:
    for a, b in itertools.permutations([sample((2, 3), "complex64"), sample((4, 5), "complex64")]):
        assert_matches(
            rill.signal.correlate2d(a, b, "valid"), signal.correlate2d(a, b, "valid"), 32
        )


def test_the_fill_of_a_plane_meets_each_weight() -> None:
    a, b = np.ones((4, 5)), np.array([[np.inf, 1], [1, 1]])
    for name, mode in itertools.product(["convolve2d", "correlate2d"], ["full", "same"]):
        assert_matches(getattr(rill.signal, name)(a, b, mode), getattr(signal, name)(a, b, mode))


def test_repeating_until_nothing_changes_refuses_an_image_that_never_settles() -> None:
    with pytest.raises(ValueError, match="never settles"):
        rill.ndimage.binary_dilation([0, 0, 1, 0, 0, 0], [1, 0, 1], iterations=0)
    assert_matches(*both("binary_dilation", [0, 0, 1, 0, 0, 0], [1, 0, 0], iterations=0))


@pytest.mark.parametrize("structure", [[1, 1, 1], [1, 0, 1]])
def test_very_many_iterations_end_once_the_image_repeats(structure):
    image = np.array([0, 0, 0, 1, 0, 0, 0], bool)
    for iterations in (2**62, 2**62 + 1):
        expected = ndimage.binary_dilation(image, structure, 20 + iterations % 2, brute_force=True)
        assert_matches(rill.ndimage.binary_dilation(image, structure, iterations), expected)


def test_a_structure_of_very_many_axes_is_refused():
    with pytest.raises(ValueError, match="12 axes"):
        rill.ndimage.generate_binary_structure(20, 1)
    with pytest.raises(ValueError, match="12 axes"):
        rill.ndimage.binary_erosion(rill.ones((1,) * 20, bool))
