"""Sets and complex sorts that are long enough for CUDA to merge them."""

import numpy as np
import pytest

import rill
from support import assert_matches

pytestmark = pytest.mark.slow_on_pocl
SETS = ["union1d", "intersect1d", "setdiff1d"]


def keys(dtype: str, count: int, seed: int) -> np.ndarray:
    """Over the type's whole range, from a pool so small that they repeat and are shared."""
    pool = np.random.default_rng(0).integers(-(2**63), 2**63, 30000)
    pool[:3] = 0, -(2**63), 2**63 - 1
    chosen = np.concatenate([pool[:3], np.random.default_rng(seed).choice(pool, count - 3)])
    return chosen.astype(dtype)


@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize("dtype", ["int64", "uint64", "float64"])
def test_sets_of_keys_in_any_order(name, dtype):
    forms = [np.asarray, np.sort, np.unique]
    for first in forms:
        for second in forms:
            a, b = first(keys(dtype, 20011, 1)), second(keys(dtype, 15013, 2))
            x, y, wanted = rill.asarray(a), rill.asarray(b), getattr(np, name)(a, b)
            assert_matches(getattr(rill, name)(x, y), wanted)
            if np.asarray not in (first, second):
                assert_matches(getattr(rill, name)(x, y, assume_sorted=True), wanted)


@pytest.mark.parametrize("name", SETS)
def test_sets_with_one_key_out_of_place(name):
    b = np.arange(20000) * 3000
    for place in (0, 255, 1023, 19998):
        a = np.arange(20000) * 2000
        a[[place, place + 1]] = a[[place + 1, place]]
        for pair in ((a, b), (b, a)):
            assert_matches(getattr(rill, name)(*map(rill.asarray, pair)), getattr(np, name)(*pair))


@pytest.mark.parametrize("name", SETS)
def test_sets_of_views_and_of_extreme_sizes(name):
    a = np.arange(60000) * 1000
    x = rill.asarray(a)
    for pick in (
        lambda v: (v[1:20000], v[20000:]),
        lambda v: (v, v),
        lambda v: (v[::2], v[::-3]),
        lambda v: (v.reshape(200, 300).T, v[7:8]),
        lambda v: (v[7:8], v),
    ):
        assert_matches(getattr(rill, name)(*pick(x)), getattr(np, name)(*pick(a)))


@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize("nans", [(0, 0), (2, 0), (0, 1), (1, 2)])
def test_sets_with_zeros_and_nans(name, nans):
    a = np.r_[-np.inf, -0.0, 0.0, np.arange(1, 9000) * 0.5, [np.nan] * nans[0]]
    b = np.r_[0.0, np.arange(1, 9000) * 0.75, np.inf, [np.nan] * nans[1]]
    assert_matches(getattr(rill, name)(rill.asarray(a), rill.asarray(b)), getattr(np, name)(a, b))


@pytest.mark.parametrize("name", SETS)
def test_a_false_promise_of_order_harms_nothing(name):
    a, b = keys("int64", 20011, 1), keys("int64", 15013, 2)
    x, y = rill.asarray(a), rill.asarray(b)
    found = rill.to_numpy(getattr(rill, name)(x, y, assume_sorted=True))
    assert np.isin(found, np.r_[a, b]).all()
    assert_matches([x, y], [a, b])


@pytest.mark.parametrize("dtype", ["complex64", "complex128"])
def test_long_complex_sorts_are_stable_both_ways(dtype):
    parts = np.random.default_rng(0).choice([-np.inf, -1, -0.0, 0, 2.5, np.nan], (20011, 2))
    z = parts.view("complex128").astype(dtype).ravel()
    x, order = rill.asarray(z), np.argsort(z, kind="stable")
    assert_matches(rill.argsort(x), order)
    assert rill.to_numpy(rill.sort(x)).tobytes() == z[order].tobytes()
    falling = (len(z) - 1 - np.argsort(z[::-1], kind="stable"))[::-1]
    assert_matches(rill.argsort(x[None], descending=True), falling[None])
    assert_matches(rill.argsort(x[::-1].conj()), np.argsort(z[::-1].conj(), kind="stable"))
    assert rill.to_numpy(x).tobytes() == z.tobytes()
