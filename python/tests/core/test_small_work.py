"""What the core does to spare a loop its launches and its trips to the device."""

import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import rill
from support import assert_matches, compare, sample


def kernels_of(work):
    rill.synchronize()
    before = rill.stats()["kernels_launched"]
    work()
    rill.synchronize()
    return rill.stats()["kernels_launched"] - before


@pytest.mark.parametrize("shape", [(3, 5), (7, 300), (2, 9000), (4000, 3)], ids=str)
def test_a_small_reduction_joins_the_write_of_its_result(shape):
    def steps(_, y, a):
        y -= (a * a).sum(axis=1)
        y += a.max(axis=1)
        return y

    y, a = sample(shape[0], "int64"), np.asfortranarray(sample(shape, "int64", seed=1))
    compare(steps, y, a)
    y, a = rill.asarray(y), rill.asarray(a.T.copy()).T
    assert kernels_of(lambda: steps(rill, y, a)) == 2


def test_a_waiting_reduction_has_the_values_of_its_time():
    def steps(_, x):
        totals = []
        for i in range(6):
            totals.append(x.sum(axis=0) + x.min(axis=0))
            x[i] = x[i] * 2 - totals[0]
        return [*totals, x - x.sum(axis=0), x[x.sum(axis=0) % 6]]

    compare(steps, sample((6, 4), "int64"))


def test_a_scalar_that_grows_in_a_loop_is_not_computed_from_its_start():
    x, time = rill.zeros(3000), rill.asarray([0.0])[0]
    before = rill.stats()["steps_joined"]
    for _ in range(60):
        time = time + 0.5
        x += time
    assert_matches(x, np.full(3000, 915.0))
    assert rill.stats()["steps_joined"] - before < 60 * 8


def test_elements_read_in_turn_follow_every_write():
    x, expected = rill.arange(1500), np.arange(1500)
    graph = rill.capture(lambda: x[::2].__iadd__(1000))
    writes = [
        lambda x: x.__setitem__(slice(3, None, 7), -1),
        lambda x: x.__imul__(2),
        lambda x: x.sort(),
        lambda x: x.__setitem__([510, 513], 5),
    ]
    for write in [*writes, None]:
        for i in [*range(505, 520), *range(1499, 1490, -1), 508, 509]:
            assert int(x[i]) == expected[i]
        if write is not None:
            write(x)
            write(expected)
    graph.replay()
    assert [int(x[i]) for i in (509, 510)] == [expected[509], expected[510] + 1000]


def test_an_element_keeps_its_value_when_its_array_is_written():
    x = rill.arange(10)
    assert [int(x[i]) for i in range(3)] == [0, 1, 2]
    element = x[3]
    x[3] = 50
    assert (int(element), int(x[3])) == (3, 50)


def test_reading_elements_launches_nothing():
    x = rill.asarray(np.arange(100.0))
    assert kernels_of(lambda: [float(x[i]) for i in range(100)]) == 0


def test_parts_of_a_long_index_array_are_checked_until_it_is_known():
    order = np.arange(20_000, dtype="int32")[::-1] % 50
    x, at, total = rill.arange(50), rill.asarray(order), rill.zeros(4, dtype="int64")

    def batch(number):
        total[:] += x[at[4 * number : 4 * number + 4]]

    counts = [kernels_of(lambda number=number: batch(number)) for number in range(10)]
    assert counts[-1] == 1
    assert_matches(total, order[:40].reshape(10, 4).sum(axis=0))
    at[41] = 50
    with pytest.raises(IndexError, match="index 50 "):
        batch(10)
    assert_matches(total, order[:40].reshape(10, 4).sum(axis=0))


def test_another_threads_workspace_waits_for_held_work():
    large, base = rill.ones(1 << 18, dtype="int64"), rill.asarray(np.arange(8))
    rill.eval(large)
    ended = threading.Event()

    def add_up():
        while not ended.is_set():
            assert [int(x) for x in [large.sum() for _ in range(4)]] == [large.size] * 4

    with ThreadPoolExecutor(1) as pool:
        adding = pool.submit(add_up)
        try:
            for _ in range(30):
                total = rill.asarray(np.zeros(8, "int64"))
                for _ in range(10):
                    part = rill.empty(8, dtype="int64")
                    part[:] = base + 1
                    total += part
                assert_matches(total, 10 * np.arange(1, 9))
        finally:
            ended.set()
        adding.result()
