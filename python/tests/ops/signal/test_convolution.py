"""rill.signal against SciPy's, and convolve, correlate and interp against NumPy's."""

import itertools
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest
from scipy import signal

import rill
from support import DTYPES, assert_matches, compare, sample

MODES: list[Any] = ["full", "same", "valid"]
METHODS: list[Any] = ["direct", "fft"]
# The automatic method takes the FFT for these on every device.
LONG, WINDOW = 40000, 12000


def launches(steps: Callable[[], rill.Array]) -> int:
    before = rill.stats()["kernels_launched"]
    rill.eval(steps())
    return rill.stats()["kernels_launched"] - before


@pytest.mark.parametrize("method", ["direct", pytest.param("fft", marks=pytest.mark.many_kernels)])
@pytest.mark.parametrize(
    "shapes", [((2000,), (70,)), ((6,), (1,)), ((40, 150), (4, 5)), ((5, 6, 7), (2, 3, 4))]
)
def test_every_mode_either_way_round(shapes: tuple[tuple[int, ...], ...], method: Any) -> None:
    pair = [sample(shape, seed=seed) for seed, shape in enumerate(shapes)]
    for name, mode, (a, b) in itertools.product(
        ["convolve", "correlate"], MODES, itertools.permutations(pair)
    ):
        expected = getattr(signal, name)(a.astype(float), b, mode).astype(np.float32)
        assert_matches(getattr(rill.signal, name)(a, b, mode, method), expected, ulps=128)


@pytest.mark.many_kernels
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("dtype", DTYPES)
def test_numpy_in_every_type(dtype: str, method: Any) -> None:
    for name, mode, lengths in itertools.product(
        ["convolve", "correlate"], MODES, [(9, 4), (4, 9), (3, 8), (6, 6), (1, 1)]
    ):
        a, v = (sample(length, dtype, seed) for seed, length in enumerate(lengths))
        actual = getattr(rill, name)(a, v, mode, method=method)
        assert_matches(actual, getattr(np, name)(a, v, mode), ulps=16)


@pytest.mark.many_kernels
@pytest.mark.parametrize("method", METHODS)
def test_other_axes_broadcast(method: Any) -> None:
    for shapes, axes in [
        (((3, 50), (3, 7)), 1),
        (((50, 3), (7, 1)), 0),
        (((1, 50, 2), (4, 7, 2)), 1),
        (((9, 2, 8), (3, 2, 11)), (0, 2)),
    ]:
        a, b = (sample(shape, "complex128", seed) for seed, shape in enumerate(shapes))
        expected = signal.fftconvolve(a, b, axes=axes)
        assert_matches(rill.signal.convolve(a, b, "full", method, axes=axes), expected, ulps=200)
    a, b = sample((3, 50), "int8"), sample((3, 7), "int8")
    assert_matches(rill.signal.fftconvolve(a, b), signal.fftconvolve(a, b), ulps=2000)


@pytest.mark.many_kernels
def test_fftconvolve_promotes_and_broadcasts_as_scipy_does() -> None:
    for types in (("float16", "float16"), ("float32", "uint8"), ("complex64", "bool")):
        a, b = (sample(length, dtype) for length, dtype in zip((9, 4), types, strict=True))
        expected = signal.fftconvolve(a, b)
        actual = rill.signal.fftconvolve(a, b)
        assert str(actual.dtype) == expected.dtype.name
        np.testing.assert_allclose(rill.to_numpy(actual), expected, atol=1e-4)
    for shapes in (((1, 20), (4, 7)), ((5, 1), (1, 3))):
        a, b = (sample(shape, "float64") for shape in shapes)
        expected = signal.fftconvolve(a, b, "valid")
        assert_matches(rill.signal.fftconvolve(a, b, "valid"), expected, ulps=200)


@pytest.mark.many_kernels
def test_planes_with_borders() -> None:
    a = sample((8, 9), "int32")
    for name, mode, boundary, fill, shape in itertools.product(
        ["convolve2d", "correlate2d"], MODES, ["fill", "wrap", "symm"], [0, 3], [(3, 5), (2, 4)]
    ):
        arguments = a, sample(shape, "int32", 1), mode, boundary, fill
        assert_matches(getattr(rill.signal, name)(*arguments), getattr(signal, name)(*arguments))


def test_nothing_lies_beyond_the_ends() -> None:
    for length in (3, 5000):
        v = np.float32([np.inf, 1, np.nan])
        compare(lambda xp, a, v: xp.convolve(a, v[:2]), sample(length), v, ulps=4)
        compare(lambda xp, a, v: xp.convolve(a, v[1:]), sample(length), v, ulps=4)


@pytest.mark.large
def test_chooses_the_fft_by_size() -> None:
    a, v = rill.asarray(sample(LONG)), rill.asarray(sample(WINDOW, seed=1))
    assert launches(lambda: rill.correlate(a, v[:9], "full")) == 1
    assert launches(lambda: rill.correlate(a, v, "full", method="direct")) == 1
    assert launches(lambda: rill.correlate(a, v, "full")) > 6


@pytest.mark.large
@pytest.mark.parametrize("intruder", [1, np.nan, -np.inf, 1e30, 3e38])
def test_the_automatic_method_keeps_an_intruder_to_its_windows(intruder: float) -> None:
    a, v = abs(sample(LONG)) + 1, abs(sample(WINDOW, seed=1)) / 4
    a[900] = 0
    expected = signal.fftconvolve(a.astype(float), v.astype(float))
    a[900] = intruder
    expected[900 : 900 + WINDOW] += intruder * v.astype(float)
    assert_matches(rill.convolve(a, v), expected.astype(np.float32), ulps=512)


@pytest.mark.large
def test_the_automatic_method_keeps_zeros() -> None:
    a, v = np.zeros(LONG, np.float32), sample(WINDOW)
    a[5] = 2
    assert not rill.to_numpy(rill.convolve(a, v))[WINDOW + 5 :].any()


@pytest.mark.parametrize("bound", [1000, 2**24, 2**62])
def test_integers_are_exact_by_fft(bound: int) -> None:
    rng = np.random.default_rng(0)
    a, v = rng.integers(-bound, bound, 3000), rng.integers(-bound, bound, 100)
    assert_matches(rill.convolve(a, v, method="fft"), np.convolve(a, v))


@pytest.mark.cpu_only
def test_a_long_sum_does_not_stall() -> None:
    ones = rill.ones(2**24 + 2**20, rill.float32)
    assert rill.correlate(ones, ones, method="direct").tolist() == [2**24 + 2**20]


def test_interp() -> None:
    xp = np.sort(sample(20, "float64"))
    x = np.concatenate([1.5 * sample(500, "float64", 1), xp, [np.nan, np.inf, -np.inf]])
    compare(lambda lib, *inputs: lib.interp(*inputs), x, xp, sample(20, "float64", 2), ulps=4)


@pytest.mark.many_kernels
def test_interp_arguments() -> None:
    x = np.arange(-4, 25) / 4
    for xp, fp in [
        ([0, 1, 1, 3, 5], [1, 2, 7, 4, 0]),
        ([0, 1, 2, 3, 4], [1, np.inf, np.inf, np.nan, 2]),
        ([-np.inf, 1, 2, np.inf], [3, 3, 1, 2]),
        ([0, 2], [1j, 3]),
        ([2], [7]),
    ]:
        assert_matches(rill.interp(x, xp, fp), np.interp(x, xp, fp), ulps=2)
        assert_matches(rill.interp(x, xp, fp, -1, 9), np.interp(x, xp, fp, -1, 9), ulps=2)
    arguments = [5, -1, 2.5], [1, 2, 3], None, None, -4
    assert_matches(np.interp(rill.asarray(x), *arguments), np.interp(x, *arguments), ulps=4)
    assert_matches(rill.interp(1, [0, 4], [0, 1], dtype=rill.float32), np.float32(0.25))
    assert_matches(rill.interp([], [0], [1]), np.interp([], [0], [1]))


@pytest.mark.cpu_only
@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: rill.convolve([], [1]), "neither may be empty"),
        (lambda: rill.convolve([[1]], [1]), "not one axis"),
        (lambda: rill.signal.convolve([[1]], [1]), "one rank"),
        (lambda: rill.signal.convolve([[1, 2]], [[1], [2]], "valid"), "at least as long"),
        (lambda: rill.signal.convolve([[1, 2]], [[1, 2, 3]], axes=0), "do not broadcast"),
        (lambda: rill.signal.convolve(*[rill.ones((2,) * 4)] * 2), "more than 3 axes"),
        (lambda: rill.interp(0, [1, 2], [1]), "xp has shape"),
        (lambda: rill.interp(0, [1], [1], period=0), "period is 0"),
    ],
)
def test_refuses(call: Callable[[], object], message: str) -> None:
    with pytest.raises(ValueError, match=message):
        call()


def test_interp_with_one_point():
    compare(lambda xp: xp.interp([np.nan, 0, 1, 2], [1.0], [2.0], left=7))


@pytest.mark.parametrize(
    ("number", "steps"),
    [
        (np.uint8(4), lambda xp, period: xp.interp([3.0, 5], [0, 2], [1, 3], period=period)),
    ],
)
def test_a_numpy_integer_counts_as_its_value(number, steps):
    assert_matches(steps(rill, number), steps(np, int(number)))
