"""Arrays of more than 2^31 and 2^32 elements. These run only with RILL_TEST_HUGE=1.

Element i of the input is i % 251. That period divides no power of two, so an index that has lost
its upper bits finds another value. A test is skipped if the device cannot hold its arrays; those
named `wide` take up to 10 bytes for each element, and the others 3.
"""

import os
from collections.abc import Callable, Iterator

import numpy as np
import pytest

import rill

pytestmark = pytest.mark.skipif(
    os.environ.get("RILL_TEST_HUGE") != "1", reason="needs RILL_TEST_HUGE=1"
)

PERIOD = 251
PERIOD_SUM = PERIOD * (PERIOD - 1) // 2
WINDOW = 3000


@pytest.fixture(params=[31, 32], ids=["past31", "past32"])
def n(request: pytest.FixtureRequest) -> Iterator[int]:
    """A whole number of periods, an odd one, that ends a million elements past the power."""
    yield ((2**request.param + 10**6) // PERIOD | 1) * PERIOD
    rill.synchronize()
    rill.trim_pool()


def ramp(n: int, *more_bytes: int) -> rill.Array:
    """The input, if there is room for it and for arrays with these bytes per element."""
    try:
        room = [rill.empty(n * size, rill.uint8) for size in (1, *more_bytes)]
    except MemoryError as error:
        pytest.skip(str(error))
    room[0].reshape(-1, PERIOD)[...] = rill.asarray(np.arange(PERIOD, dtype=np.uint8))
    return room[0]


def assert_values(x: rill.Array, formula: Callable[[np.ndarray], np.ndarray]) -> None:
    """Stores all of x, and checks both ends and each power of two where an index may wrap."""
    rill.eval(x)
    x = x.reshape(-1)
    powers = [2**bits - WINDOW // 2 for bits in range(28, 33) if 2**bits + WINDOW < x.size]
    for start in (0, *powers, x.size - WINDOW):
        expected = formula(np.arange(start, start + WINDOW)).astype(x.dtype.name)
        actual = rill.to_numpy(x[start : start + WINDOW])
        np.testing.assert_array_equal(actual, expected, f"from element {start}")


def running_sum(i: np.ndarray) -> np.ndarray:
    rest = i % PERIOD
    return i // PERIOD * PERIOD_SUM + rest * (rest + 1) // 2


def test_elementwise(n: int) -> None:
    x = ramp(n, 1)
    assert_values(x * 3 + x[::-1], lambda i: i % PERIOD * 3 + (n - 1 - i) % PERIOD)
    assert_values(rill.astype(rill.arange(n) >> 25, rill.uint8) ^ x, lambda i: i >> 25 ^ i % PERIOD)
    columns = rill.ascontiguousarray(x.reshape(PERIOD, -1).T)
    assert_values(columns, lambda i: (i % PERIOD * (n // PERIOD) + i // PERIOD) % PERIOD)
    x += 2
    assert_values(x, lambda i: i % PERIOD + 2)
    assert int(x.sum()) == n // PERIOD * PERIOD_SUM + 2 * n


def test_reductions(n: int) -> None:
    x, rows = ramp(n), n // PERIOD
    assert int(rill.count_nonzero(x)) == n - rows
    assert x.reshape(rows, PERIOD).sum(axis=0).tolist() == [rows * i for i in range(PERIOD)]
    assert_values(x.reshape(rows, PERIOD).sum(axis=1), lambda i: np.full_like(i, PERIOD_SUM))
    assert float(x.mean()) == pytest.approx(PERIOD_SUM / PERIOD, rel=1e-12)
    x[-7] = 255
    assert (int(x.max()), int(x.argmax())) == (255, n - 7)


def test_a_reduction_with_as_many_results(n: int) -> None:
    x = ramp(n, 1)
    shifted = x[:, None] + rill.asarray(np.array([1, 4], np.uint8))
    assert_values(shifted.max(axis=1), lambda i: i % PERIOD + 4)


def test_scans(n: int) -> None:
    x = ramp(n, 1)
    assert_values(rill.cumulative_sum(x, dtype=rill.uint8), running_sum)
    rows = rill.cumulative_sum(x.reshape(-1, PERIOD), axis=1, dtype=rill.uint8)
    assert_values(rows, lambda i: running_sum(i % PERIOD))
    del rows
    columns = rill.cumulative_sum(x.reshape(-1, PERIOD), axis=0, dtype=rill.uint8)
    assert_values(columns, lambda i: (i // PERIOD + 1) * (i % PERIOD))


def test_wide_scan(n: int) -> None:
    assert_values(rill.cumulative_sum(ramp(n, 8)), running_sum)


def test_gather_and_scatter(n: int) -> None:
    x = ramp(n, 1)
    places = [n - 1, 2**31 + 5, -3, 7 - n]
    assert x[rill.asarray(places)].tolist() == [place % PERIOD for place in places]
    assert x[rill.asarray([2**31 + 5], rill.uint32)].tolist() == [(2**31 + 5) % PERIOD]
    with pytest.raises(IndexError, match=str(n)):
        x[rill.asarray([n])].tolist()
    assert_values(x[rill.arange(n - 1, -1, -1)], lambda i: (n - 1 - i) % PERIOD)
    assert_values(rill.take(x[:PERIOD][::-1], x), lambda i: PERIOD - 1 - i % PERIOD)
    x[rill.asarray(places)] = 255
    assert rill.nonzero(x == 255)[0].tolist() == sorted(place % n for place in places)


def test_choose(n: int) -> None:
    x = ramp(n, 1, 1)
    assert_values(
        rill.choose(x & 3, [x, x[::-1], 7, x]),
        lambda i: np.choose(i % PERIOD & 3, [i % PERIOD, (n - 1 - i) % PERIOD, 7, i % PERIOD]),
    )


def test_sort(n: int) -> None:
    x = ramp(n, 1, 1)
    ordered = rill.sort(x)
    assert_values(ordered, lambda i: i // (n // PERIOD))
    assert bool((ordered.reshape(PERIOD, -1) == x[:PERIOD, None]).all())
    del ordered
    rows = rill.sort(x.reshape(-1, PERIOD), descending=True)
    assert_values(rows, lambda i: PERIOD - 1 - i % PERIOD)


def test_wide_sort(n: int) -> None:
    """Both bytes of a key differ, so a radix sort makes more than one pass."""
    keys = rill.astype(ramp(n, 2, 2, 2), rill.int16) * -129
    assert_values(rill.sort(keys), lambda i: (PERIOD - 1 - i // (n // PERIOD)) * -129)


def test_wide_argsort(n: int) -> None:
    rows = n // PERIOD
    assert_values(rill.argsort(ramp(n, 8, 1)), lambda i: i // rows + i % rows * PERIOD)
