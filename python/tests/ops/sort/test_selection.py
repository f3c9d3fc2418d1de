"""Partitions, medians, quantiles and top_k of rows that are long enough to be selected from."""

import numpy as np
import pytest

import rill
from support import assert_matches, compare

pytestmark = pytest.mark.many_kernels

KEYS = {
    "even": lambda rng, n: rng.random(n, np.float32),
    "bell": lambda rng, n: rng.standard_normal(n),
    "one value": lambda _, n: np.full(n, 2**64 - 1, np.uint64),
    "bytes": lambda rng, n: rng.integers(0, 256, n, np.uint8),
    "halves": lambda rng, n: rng.standard_normal(n).astype(np.float16),
    "descending": lambda _, n: np.arange(n, 0, -1),
    "close ties": lambda rng, n: (rng.integers(-4, 4, n) << 60) + rng.integers(0, 9, n),
    "zeros and nans": lambda rng, n: rng.choice([0.0, -0.0, np.nan, -np.nan, -1, 2], n),
}


def keys_of(kind, shape):
    return KEYS[kind](np.random.default_rng(0), shape[0] * shape[1]).reshape(shape)


@pytest.mark.parametrize("kind", KEYS)
@pytest.mark.parametrize("shape", [(5, 257), (3, 3001), (1, 70001)], ids=str)
def test_a_partition_has_before_each_place_what_a_stable_sort_has(kind, shape):
    keys = keys_of(kind, shape)
    length = shape[1]
    order = np.argsort(keys, stable=True)
    bits = f"u{keys.itemsize}"
    ordered = np.take_along_axis(keys, order, 1).view(bits)
    for kth in ([length // 2], [-1, 0], [7, length // 3, 7, length // 3 + 1], range(0, 256, 16)):
        values = rill.to_numpy(rill.partition(rill.asarray(keys), list(kth))).view(bits)
        positions = rill.to_numpy(rill.argpartition(rill.asarray(keys.T), list(kth), 0)).T
        cuts = sorted({place % length + past for place in kth for past in (0, 1)})
        for actual, expected in ((values, ordered), (positions, order)):
            for one, other in zip(
                np.split(actual, cuts, 1), np.split(expected, cuts, 1), strict=True
            ):
                np.testing.assert_array_equal(np.sort(one), np.sort(other))


@pytest.mark.parametrize("kind", KEYS)
@pytest.mark.parametrize(("shape", "k"), [((3, 1000), 1), ((3, 1000), 200), ((1, 70001), 9000)])
def test_top_k_is_the_start_of_a_stable_sort(kind, shape, k):
    x = rill.asarray(keys_of(kind, shape))
    for largest in (False, True):
        order = rill.to_numpy(rill.argsort(x, descending=largest))[:, :k]
        expected = np.take_along_axis(keys_of(kind, shape), order, 1)
        assert_matches(tuple(rill.top_k(x, k, largest=largest)), (expected, order))


@pytest.mark.parametrize("shape", [(4, 1200), (4, 1201), (3, 70000)], ids=str)
def test_medians_and_quantiles_with_nans_in_some_rows(shape):
    values = keys_of("bell", shape)
    values[0, 5] = values[1, ::3] = np.nan

    def steps(xp, x):
        return [
            xp.median(x, 1),
            xp.nanmedian(x.T, 0),
            xp.quantile(x, [0.9, 0, 0.25], 1),
            xp.nanquantile(x, [1, 0.3], 1),
            xp.nanpercentile(x, 40, 1, method="nearest"),
            xp.nanmedian(x),
        ]

    compare(steps, values, ulps=4)


@pytest.mark.parametrize("dtype", ["bool", "int8", "uint8"])
@pytest.mark.parametrize("shape", [(200, 300), (1, 70001)], ids=str)
def test_the_order_of_bytes(shape, dtype):
    keys = keys_of("bytes", shape).view("int8").astype(dtype)
    compare(lambda xp, x: xp.argsort(x, stable=True), keys)
    order = np.argsort(-keys.astype(int), stable=True)
    expected = np.take_along_axis(keys, order, 1), order
    assert_matches(tuple(rill.top_k(rill.asarray(keys), shape[1])), expected)


@pytest.mark.parametrize("dtype", ["int8", "int32", "int64", "uint64"])
def test_membership_in_a_narrow_range(dtype):
    values = np.random.default_rng(0).integers(-120, 120, 5000).astype(dtype)
    values[:2] = np.iinfo(dtype).min, np.iinfo(dtype).max
    compare(lambda xp, x: [xp.isin(x, x[2:40]), xp.isin(x, abs(x[2:40] // 2) % 50)], values)


@pytest.mark.parametrize("side", ["left", "right"])
def test_searches_for_ascending_values(side):
    table = np.sort(np.append(np.round(keys_of("bell", (1, 3000))[0], 2), [np.nan] * 3))
    needles = np.concatenate([[-np.inf], table[::3], np.linspace(-5, 5, 999), [np.nan]])
    compare(lambda xp, x, v: xp.searchsorted(x, v, side), table, needles)
