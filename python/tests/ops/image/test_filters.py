"""rill.ndimage against SciPy's."""

import itertools
from typing import Any

import numpy as np
import pytest
from scipy import ndimage

import rill
from support import DTYPES, INTEGERS, assert_matches, sample

MODES = ["reflect", "constant", "nearest", "mirror", "wrap"]
PADS = {"reflect": "symmetric", "nearest": "edge", "mirror": "reflect", "wrap": "wrap"}
# One for each kind of tile and one too small for any, with room for tiles that meet no border.
SHAPES = [(101, 401), (2, 13001), (400, 30), (2100, 3), (5, 4)]


def check(name: str, x: np.ndarray, *args: Any, ulps: int = 0, **keywords: Any) -> None:
    own = rill.asarray(x)
    actual = getattr(rill.ndimage, name)(own, *args, **keywords)
    keywords.pop("method", None)
    keywords.pop("dtype", None)
    assert_matches(actual, getattr(ndimage, name)(x, *args, **keywords), ulps)
    assert_matches(own, x)


def whole(shape: tuple[int, ...], dtype: str = "float32", seed: int = 0) -> np.ndarray:
    """Whole numbers, whose sums are exact in any order."""
    values = sample(shape, "int8", seed)
    is_complex = np.dtype(dtype).kind == "c"
    return (values + 1j * sample(shape, "int8", seed + 9) if is_complex else values).astype(dtype)


def windows(x: np.ndarray, sizes: tuple[int, ...], mode: str) -> np.ndarray:
    """Each window as a row. SciPy's own borders fail for windows far larger than the array."""
    padded = np.pad(x, [(n // 2, (n - 1) // 2) for n in sizes], PADS.get(mode, mode))
    return np.lib.stride_tricks.sliding_window_view(padded, sizes).reshape(*x.shape, -1)


@pytest.mark.parametrize("shape", SHAPES)
def test_correlates_at_every_border_and_origin(shape: tuple[int, int]) -> None:
    x, weights = whole(shape), whole((4, 5), seed=1)
    for mode, origin in itertools.product(MODES, [0, (-2, 2), (1, -1)]):
        check("correlate", x, weights, mode=mode, cval=2.5, origin=origin)
        check("convolve", x, weights, mode=mode, cval=2.5, origin=origin, dtype=rill.float32)


def test_takes_a_large_window_in_chunks() -> None:
    check("correlate", whole((70, 300)), whole((17, 26), seed=1), method="direct")
    check("correlate", whole((4, 40, 130)), whole((3, 9, 9), seed=1), mode="wrap", method="direct")
    check("convolve1d", whole((9000,)), whole((700,), seed=1), origin=-30, method="direct")
    check("correlate1d", whole((150, 200)), whole((90,), seed=1), 0, method="direct")


@pytest.mark.parametrize("mode", MODES)
def test_a_window_may_be_far_larger_than_the_array(mode: str) -> None:
    for shape, sizes in [((2, 3), (17, 26)), ((1, 2), (5, 600)), ((9, 120), (81, 9))]:
        x, weights = whole(shape), whole(sizes, seed=1)
        rows = windows(x, sizes, mode)
        actual = rill.ndimage.correlate(x, weights, mode=mode, method="direct")
        assert_matches(actual, rows @ weights.ravel())
    x = whole((2, 3))
    for sizes in [(17, 26), (50, 51)]:
        rows = np.sort(windows(x, sizes, mode))
        assert_matches(rill.ndimage.minimum_filter(x, sizes, mode=mode), rows[..., 0])
        assert_matches(rill.ndimage.rank_filter(x, 99, sizes, mode=mode), rows[..., 99])


@pytest.mark.parametrize("dtype", ["float64", "complex64", "complex128", "int64", "uint8"])
def test_correlates_in_each_kind_of_type(dtype: str) -> None:
    check("correlate", whole((40, 150), dtype), whole((3, 3), dtype, 1), mode="constant", cval=1)


@pytest.mark.many_kernels
@pytest.mark.parametrize("mode", MODES)
def test_the_fft_gives_the_same_sums(mode: str) -> None:
    keywords = {"mode": mode, "cval": 3, "origin": (1, -2), "method": "fft"}
    check("convolve", sample((20, 31), "float64"), sample((6, 7), "float64"), ulps=99, **keywords)
    check("correlate", whole((20, 31), "int16"), whole((6, 7), "int16"), **keywords)
    check(
        "correlate", sample((9, 9), "complex64"), sample((4, 5), "complex64"), ulps=99, **keywords
    )


@pytest.mark.many_kernels
def test_filters_any_axes_of_any_rank() -> None:
    x = whole((3, 4, 5, 2, 6))
    for count in (1, 2, 3):
        for axes in itertools.combinations(range(5), count):
            check("convolve", x, whole((2, 3, 4)[:count]), axes=axes)
            check("median_filter", x, footprint=whole((2, 3, 4)[:count]) > -5, axes=axes)
    check("gaussian_filter", x, 0.8, ulps=16)
    check("maximum_filter", x, 3)
    check("minimum_filter", x, (2, 1, 2, 2, 2))
    check("correlate", x, whole((2, 3)), axes=(4, 1))


def test_a_zero_weight_leaves_a_nan_out() -> None:
    for shape in [(40, 150), (5, 4)]:
        x = whole(shape)
        x[2, 2], x[4, 0] = np.nan, np.inf
        check("convolve", x, np.float32([[0, 1, 0], [1, -4, 1], [0, 1, 0]]))
        check("correlate1d", x, np.float32([1, 0, -1]))


def test_gaussian() -> None:
    x = sample((70, 300))
    for mode in MODES:
        check("gaussian_filter", x, 2, mode=mode, cval=-1.5, ulps=8)
    check("gaussian_filter", x, (2, 1.9), order=(1, 2), mode=["wrap", "mirror"], ulps=8)


@pytest.mark.many_kernels
def test_gaussian_arguments() -> None:
    x = sample((30, 41), "float64")
    for order in range(5):
        check("gaussian_filter1d", x, 1.3, 0, order, ulps=16)
    check("gaussian_filter", x, (0, 3), truncate=1.5, ulps=8)
    check("gaussian_filter", x, 3, radius=(2, None), ulps=8)
    check("gaussian_filter", x, 0)
    check("gaussian_filter", x, 40, ulps=16)
    check("gaussian_filter", sample((9, 9), "complex64"), 1, mode="constant", cval=1j, ulps=8)
    check("uniform_filter", x, (4, 1), origin=(-1, 0), ulps=16)
    check("uniform_filter1d", x, 5, mode="constant", cval=2, ulps=16)
    lines = [whole((3,)), whole((4,))]
    expected = ndimage.correlate(x, np.outer(*lines))
    assert_matches(rill.ndimage.separable_filter(x, lines), expected, ulps=400)


@pytest.mark.many_kernels
def test_output_chooses_the_type() -> None:
    image = np.random.default_rng(0).integers(0, 256, (20, 30), np.uint8)
    check("gaussian_filter", image, 1.5)
    check("gaussian_filter", image, 1.5, output=np.float32, ulps=8)
    check("convolve", image, [[0.25, 0.5], [0.125, 0.125]])
    check("convolve", image, image[:3, :3], output=np.float64)
    check("convolve", image, [[1, -1]], output=np.int16)
    check("correlate", image, [[1, 2]], mode="constant", cval=0.5, output=np.int32)
    check("correlate", sample((9, 9)), whole((3, 3), "complex128"), ulps=64)
    check("median_filter", image, 3, output=np.float32)
    flat = np.arange(256, dtype=np.uint8).repeat(9).reshape(256, 9)
    assert_matches(rill.ndimage.gaussian_filter1d(flat, 1.7), flat)
    assert_matches(rill.ndimage.uniform_filter1d(flat, 7), flat)
    half = rill.ndimage.gaussian_filter(image.astype(np.float16), 1)
    assert_matches(half, ndimage.gaussian_filter(image / 1, 1).astype(np.float16), ulps=1)
    x = rill.asarray(image)
    assert rill.ndimage.maximum_filter(x, 5, output=x) is x
    assert_matches(x, ndimage.maximum_filter(image, 5))


@pytest.mark.parametrize("shape", SHAPES)
def test_picks_at_every_border(shape: tuple[int, int]) -> None:
    x = sample(shape)
    footprint = [[1, 0, 1], [0, 1, 1]]
    for mode in MODES:
        keywords = {"mode": mode, "cval": -0.5, "origin": (-1, 1)}
        check("median_filter", x, 3, **keywords)
        check("minimum_filter", x, 3, **keywords)
        check("grey_dilation", x, footprint=footprint, **keywords)


def test_ranks_in_windows_of_every_size() -> None:
    x = sample((40, 150))
    check("median_filter", x, 5)
    check("median_filter", x.ravel(), 4)
    check("rank_filter", x, -2, footprint=[[1, 0, 1], [0, 1, 1]])
    check("median_filter", whole((20, 20)), 10)
    check("maximum_filter", x, (30, 41), mode=["wrap", "constant"], cval=1.99)


@pytest.mark.cpu_only
def test_every_network_selects() -> None:
    x = sample((200,))
    for size in range(1, 40):
        for rank in range(size):
            actual = rill.ndimage.rank_filter(x, rank, size)
            assert_matches(actual, np.sort(windows(x, (size,), "reflect"))[:, rank])


@pytest.mark.parametrize("dtype", ["bool", *INTEGERS, "float16", "float32", "float64"])
def test_orders_every_bit_pattern_as_sort_does(dtype: str) -> None:
    bits = np.random.default_rng(0).bytes(40 * 150 * np.dtype(dtype).itemsize)
    x = np.frombuffer(bits, dtype).reshape(40, 150) if dtype != "bool" else sample((40, 150), dtype)
    rows = windows(x, (3, 3), "reflect")
    with np.errstate(invalid="ignore"):
        assert_matches(rill.ndimage.minimum_filter(x, 3), rows.min(-1))
        assert_matches(rill.ndimage.maximum_filter(x, 3), rows.max(-1))
        assert_matches(rill.ndimage.median_filter(x, 3), np.sort(rows)[..., 4])


@pytest.mark.many_kernels
def test_erodes_and_dilates() -> None:
    x = sample((30, 40), "uint8")
    mask = sample((30, 40), "bool", 1)
    structure = [[1, 1, 0, 1], [0, 1, 1, 0]]
    for name, image in [("binary_erosion", x), ("binary_dilation", x > 8)]:
        check(name, image)
        check(name, image, structure, border_value=1, origin=(0, 1))
        check(name, image, iterations=3, mask=mask)
        check(name, image, iterations=0, mask=mask)
    check("grey_erosion", x, (2, 4))
    check("grey_dilation", x, (4, 6), origin=1)
    check("minimum_filter1d", x, 4, 0)
    check("maximum_filter1d", x, 20)
    for rank, connectivity in [(0, 1), (2, 1), (3, 2)]:
        expected = ndimage.generate_binary_structure(rank, connectivity)
        assert_matches(rill.ndimage.generate_binary_structure(rank, connectivity), expected)


@pytest.mark.cpu_only
@pytest.mark.parametrize("dtype", DTYPES)
def test_empty_and_lone_elements(dtype: str) -> None:
    for shape in [(), (0,), (3, 0), (1, 1)]:
        x = sample(shape, dtype)
        assert_matches(rill.ndimage.gaussian_filter(x, 1), x, ulps=4)
        assert_matches(rill.ndimage.convolve(x, np.ones((1,) * x.ndim, dtype)), x)
        if x.dtype.kind != "c":
            assert_matches(rill.ndimage.median_filter(x, 3), x)
            assert_matches(rill.ndimage.maximum_filter(x, 5), x)


def test_samples_between_elements() -> None:
    x, places = sample((7, 9)), 9 * sample((2, 300), "float64")
    check("map_coordinates", x, places, order=1, cval=5, ulps=4)
    check("map_coordinates", x, places, order=1, mode="mirror", ulps=4)


@pytest.mark.many_kernels
def test_float32_places_are_not_rounded_further() -> None:
    below_a_half = np.nextafter(np.float32([[0.5]]), np.float32(0))
    check("map_coordinates", np.arange(9, dtype=np.float32), below_a_half, order=0)
    check("map_coordinates", sample(50001), np.float32([[-0.3]]), order=1, mode="wrap", ulps=4)


@pytest.mark.many_kernels
@pytest.mark.parametrize("mode", [*MODES, "grid-constant", "grid-mirror", "grid-wrap"])
def test_samples_in_every_mode(mode: str) -> None:
    for shape, order in itertools.product([(6,), (5, 7), (3, 4, 5)], (0, 1)):
        places = 7 * sample((len(shape), 9, 30), "float64")
        keywords = {"order": order, "mode": mode, "cval": 5}
        check("map_coordinates", sample(shape, "float64"), places, ulps=64, **keywords)
        check("map_coordinates", sample(shape, "complex64"), places, ulps=8, **keywords)
        check("map_coordinates", sample(shape, "int16"), places, **keywords)
    halves = np.arange(-30, 30)[None] / 2
    for length, order in itertools.product((1, 2, 5), (0, 1)):
        check("map_coordinates", np.arange(1.0, length + 1), halves, order=order, mode=mode)
    check("map_coordinates", np.array([True, True, False]), halves, order=1, mode=mode)
    x = np.float32([1, np.inf, np.nan, 4])
    assert_matches(rill.ndimage.map_coordinates(x, [[0, 1, 2, 3]], order=1, mode=mode), x)


@pytest.mark.cpu_only
@pytest.mark.parametrize(
    ("name", "keywords", "error", "message"),
    [
        ("convolve", {"weights": [1, 2]}, ValueError, r"weights has shape \(2,?\)"),
        ("convolve", {"weights": [[]]}, ValueError, "length along axis 1 is 0"),
        ("convolve", {"weights": [[1, 2]], "origin": (0, 1)}, ValueError, "takes -1 to 0"),
        ("convolve", {"weights": [[1]], "mode": "edge"}, ValueError, "mode is 'edge'"),
        ("convolve", {"weights": [[1j]], "output": float}, TypeError, "result is complex"),
        ("gaussian_filter", {"sigma": -1}, ValueError, "sigma -1"),
        ("gaussian_filter", {"sigma": (1, 2, 3)}, ValueError, "sigma has 3 values for 2 axes"),
        ("gaussian_filter", {"sigma": 1, "order": -1}, ValueError, "order is -1"),
        ("gaussian_filter", {"sigma": 1, "axes": (0, -2)}, ValueError, "twice"),
        ("median_filter", {}, ValueError, "size or a footprint"),
        ("median_filter", {"size": 2**40}, ValueError, "shape"),
        ("median_filter", {"size": 2**20}, ValueError, "fewer than 2.31 places"),
        ("median_filter", {"footprint": [[0, 0]]}, ValueError, "all zero"),
        ("median_filter", {"footprint": [[1, 0], [1]]}, ValueError, "differ in length"),
        ("median_filter", {"size": 3, "mode": ["wrap"] * 2}, ValueError, "only a separable"),
        ("rank_filter", {"rank": 9, "size": 3}, ValueError, "rank is 9"),
        ("minimum_filter", {"size": 3, "mode": "constant", "cval": -1}, OverflowError, "-1"),
        ("map_coordinates", {"coordinates": [[0], [0]], "order": 6}, ValueError, "order is 6"),
        ("map_coordinates", {"coordinates": [[0]], "order": 1}, ValueError, "rank 2"),
    ],
)
def test_refuses(name: str, keywords: dict[str, Any], error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        getattr(rill.ndimage, name)(rill.ones((4, 5), rill.uint8), **keywords)


@pytest.mark.cpu_only
@pytest.mark.parametrize("size", [6, 100, 200])
def test_a_whole_mean_of_integers_that_cancel_is_exact(size):
    x = rill.asarray(np.tile(np.array([30000, -29998], np.int16), 500))
    assert_matches(rill.ndimage.uniform_filter1d(x, size, mode="wrap"), np.ones(1000, np.int16))
