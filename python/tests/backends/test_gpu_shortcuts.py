"""Work for which GPUs have kernels or paths of their own, at sizes that reach them."""

import math
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import rill
from support import compare, sample


@pytest.mark.slow_on_pocl
def test_large_copies_from_odd_addresses_on_several_threads():
    source = np.arange(9_000_001, dtype="uint32").view("uint8")
    device = rill.current_device()

    def goes_and_returns(start):
        part = source[start : source.size - 3 * start]
        x = rill.asarray(part, device=device)
        return np.array_equal(rill.to_numpy(x[start:]), part[start:])

    assert goes_and_returns(1)
    with ThreadPoolExecutor(3) as pool:
        assert all(pool.map(goes_and_returns, [0, 4099, 2**21]))


@pytest.mark.slow_on_pocl
@pytest.mark.parametrize(
    ("dtype", "side", "columns"), [("float64", 3, 1), ("float64", 2, 7), ("complex128", 8, 2)]
)
def test_tiny_matrices_that_end_within_a_group(dtype, side, columns):
    rng = np.random.default_rng(side)
    a = rng.random((301, side, side)) + rng.permuted(np.full(side, 9.0)) * np.eye(side)[::-1]
    a = (a + 1j * a.mT if dtype == "complex128" else a).astype(dtype)
    b = rng.random((301, side, columns))
    x = rill.asarray(a)
    np.testing.assert_allclose(rill.linalg.det(x), np.linalg.det(a), rtol=1e-12)
    np.testing.assert_allclose(rill.linalg.solve(x, b), np.linalg.solve(a, b), atol=1e-13)


def test_many_pieces_take_few_launches():
    pieces = [np.arange(3 * width, dtype="int16").reshape(3, width) for width in range(1, 131)]
    on_device = [rill.asarray(piece) for piece in pieces]
    before = rill.stats()["kernels_launched"]
    joined = rill.to_numpy(rill.hstack(on_device))
    assert rill.stats()["kernels_launched"] - before <= 10
    np.testing.assert_array_equal(joined, np.hstack(pieces))


@pytest.mark.slow_on_pocl
def test_joins_by_wide_accesses_and_of_large_narrow_pieces():
    def steps(xp, x):
        rows = x[: 9 * 64].reshape(9, 2, 32)
        return [
            xp.concat(list(rows), 1),
            xp.concat(list(rows[:, :, 2:]), 1),
            xp.stack([x, x[::-1], x], 1),
        ]

    compare(steps, sample(1_100_000, "float32"))


def skewed_places(rng, count, length):
    """Half are spread evenly, and the others crowd at both ends."""
    shares = np.where(np.arange(count) % 2, rng.random(count), rng.random(count) ** 40)
    return np.where(np.arange(count) % 4, shares * length, (1 - shares) * (length - 1)).astype(int)


@pytest.mark.slow_on_pocl
@pytest.mark.parametrize("length", [7, 5000, 600_001])
def test_float_sums_do_not_depend_on_the_order(backend, length):
    rng = np.random.default_rng(length)
    places = skewed_places(rng, 100_003, length)
    scales = 10.0 ** rng.integers(-320, 290, length)
    values = rng.standard_normal(places.size) * scales[places]
    groups = defaultdict(list)
    for place, value in zip(places.tolist(), values.tolist(), strict=True):
        groups[place].append(value)
    exact = np.zeros(length)
    exact[list(groups)] = list(map(math.fsum, groups.values()))
    found = rill.to_numpy(rill.bincount(places, values, length))
    assert np.all(abs(found - exact) <= 1e-13 * np.bincount(places, abs(values), length))
    if backend != "cpu":
        np.testing.assert_array_equal(found, exact)
        np.testing.assert_array_equal(rill.bincount(places[::-1], values[::-1], length), exact)


@pytest.mark.slow_on_pocl
@pytest.mark.parametrize("dtype", ["float32", "complex128"])
def test_float_sums_keep_infinities_nans_and_signed_zeros(dtype):
    inf, tiny = np.inf, np.finfo(dtype).smallest_subnormal
    kinds = [[inf, 1], [-inf, 1], [inf, -inf], [np.nan, 1], [-0.0, -0.0], [-0.0, 0], [3, -3]]
    values = np.tile(np.array([*kinds, [tiny, tiny]], dtype).ravel(), 5000)
    places = np.arange(values.size) // 2 % 8
    expected = np.full(9, -0.0, dtype)
    found = rill.asarray(expected)
    with np.errstate(invalid="ignore"):
        np.add.at(expected, places, values)
    rill.add.at(found, places, values)
    np.testing.assert_array_equal(found, expected)
    np.testing.assert_array_equal(rill.signbit(found.real)[4:], np.signbit(expected.real)[4:])


@pytest.mark.slow_on_pocl
@pytest.mark.parametrize("kind", ["reals", "ties"])
def test_selection_in_long_rows(kind):
    rng = np.random.default_rng(0)
    shape = (3, 700_001)
    host = rng.standard_normal(shape) if kind == "reals" else rng.integers(0, 50, shape) << 24
    x = rill.asarray(host)
    order = np.argsort(host, 1, stable=True)
    places = [5, 350_000]
    found = rill.to_numpy(rill.argpartition(x, places, 1))
    np.testing.assert_array_equal(found[:, places], order[:, places])
    np.testing.assert_array_equal(np.sort(found[:, :350_000]), np.sort(order[:, :350_000]))
    np.testing.assert_array_equal(rill.median(x, 1), np.median(host, 1))
