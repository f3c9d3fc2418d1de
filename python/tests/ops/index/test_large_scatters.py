"""Scattered sums, histograms and repeats, at sizes where threads share the work."""

import numpy as np
import pytest

import rill
from support import assert_matches, compare, run_python

pytestmark = pytest.mark.many_kernels


def whole_numbers(shape, dtype, end=8):
    """Their sums are exact in any order."""
    return np.random.default_rng(0).integers(0, end, shape).astype(dtype)


@pytest.mark.parametrize("dtype", ["float32", "float64", "complex64", "uint8", "int64"])
@pytest.mark.parametrize(
    ("shape", "axis", "count"),
    [
        ((9,), 0, 100003),
        ((70001,), 0, 80000),
        ((90000,), 0, 50),
        ((3, 20, 1030), 1, 170),
        ((5000, 7), 1, 9),
    ],
)
def test_scattered_sums(shape, axis, count, dtype):
    indices = whole_numbers(count, int, 2 * shape[axis]) - shape[axis]
    values = whole_numbers((*shape[:axis], count, *shape[axis + 1 :]), dtype)
    values = values * (1 + 2j) if dtype == "complex64" else values
    expected = whole_numbers(shape, dtype)
    dense = rill.asarray(expected)
    backward = rill.asarray(expected.T[::-1].copy())[::-1].T
    np.add.at(expected, (*[slice(None)] * axis, indices), values)
    for totals in (dense, backward):
        rill.scatter_add(totals, rill.asarray(indices), rill.asarray(values), axis=axis)
        assert_matches(totals, expected)


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64", "int8", "int64"])
@pytest.mark.parametrize("length", [9, 70001])
def test_scattered_extremes(length, dtype):
    def steps(xp, x, indices, values):
        least, greatest = x.copy(), x.copy()
        xp.minimum.at(least, indices, values)
        xp.maximum.at(greatest, indices, values)
        return least, greatest

    values = whole_numbers(100003, dtype, 200) - 100
    if dtype.startswith("float"):
        values[[5, 99000]] = np.nan
    indices = np.random.default_rng(1).integers(0, length, values.size)
    with np.errstate(invalid="ignore"):
        compare(steps, whole_numbers(length, dtype), indices, values)


@pytest.mark.parametrize("dtype", ["bool", "float16", "float64", "complex128"])
@pytest.mark.parametrize("side", [5, 300])
def test_the_last_value_for_a_place_stays(side, dtype):
    def steps(xp, x, rows, columns, values):
        flat, paired, by_rows, along = (x.copy() for _ in range(4))
        xp.put(flat, rows * side + columns, values)
        paired[rows, columns] = values
        by_rows.T[rows[:50]] = values[: 50 * side].reshape(50, side)
        xp.put_along_axis(along, columns.reshape(side, -1), values.reshape(side, -1), 1)
        return flat, paired, by_rows, along

    rows, columns, values = whole_numbers((3, 60000), int, side)
    compare(steps, np.zeros((side, side), dtype), rows, columns, (values % 3).astype(dtype))


def test_a_sum_may_read_its_own_destination():
    x = rill.asarray([1.0, 2.0, 4.0, -0.0])
    rill.scatter_add(x, [1, 2, 0], x[:3])
    assert rill.to_numpy(x).tobytes() == np.array([5.0, 3.0, 6.0, -0.0]).tobytes()


def test_a_replay_with_a_bad_index_adds_nothing():
    totals, indices = rill.asarray(np.zeros(3)), rill.asarray([0, 2, 2])
    graph = rill.capture(lambda: rill.scatter_add(totals, indices, 1.5))
    graph.replay()
    indices[1] = 3
    with pytest.raises(IndexError):
        graph.replay()
        rill.synchronize()
    assert_matches(totals, np.array([1.5, 0, 3]))


@pytest.mark.cpu_only
def test_the_count_of_threads_changes_no_bit(backend):
    program = """
        import hashlib
        import numpy as np
        import rill

        rng = np.random.default_rng(0)
        x = rill.asarray(rng.standard_normal(300000))
        results = [rill.partition(x, 999), rill.argpartition(x.reshape(4, -1), [5, 40000])]
        for length in (7, 100000, 900000):
            keys = rill.asarray(rng.integers(0, length, x.size))
            results += [rill.bincount(keys, x), rill.bincount(keys, x, dtype="float32")]
        print(hashlib.sha256(b"".join(rill.to_numpy(r).tobytes() for r in results)).hexdigest())
    """
    one, many = (run_python(program, backend, RILL_NUM_THREADS=count) for count in ("1", "5"))
    assert (one.stderr, len(one.stdout)) == ("", 65)
    assert one.stdout == many.stdout


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize(
    ("low", "high", "bins"), [(0, 1, 10), (-3.3, 1e4, 997), (100, 100.1, 150), (0, 1e-30, 7)]
)
def test_values_on_and_beside_even_edges(low, high, bins, dtype):
    ends = rill.asarray(np.array([low, high], dtype))
    edges = rill.to_numpy(rill.histogram(ends, bins)[1])
    near = np.concatenate(
        [edges, np.nextafter(edges[:-1], np.inf), np.nextafter(edges[1:], -np.inf)]
    )
    weights = whole_numbers(near.size, "float64")
    assert_matches(rill.histogram(rill.asarray(near), bins), np.histogram(near, edges))
    beyond = np.append(near, np.array([np.nan, np.inf, -1e9], dtype))
    totals, edges = rill.histogram(
        rill.asarray(beyond), bins, (low, high), weights=np.append(weights, [1, 1, 1])
    )
    assert_matches(totals, np.histogram(near, rill.to_numpy(edges), weights=weights)[0])


@pytest.mark.parametrize("dtype", ["uint8", "int16", "float32", "float64", "complex128"])
@pytest.mark.parametrize(("shape", "axis"), [((70001,), 0), ((3, 5000, 3), 1), ((20000, 3), 1)])
def test_repeats_by_counts(shape, axis, dtype):
    counts = whole_numbers(shape[axis], "int32", 4)
    counts[1000:3500] = 0
    counts[1] = 40000 // np.prod(shape) * shape[axis] + 30 if axis else 200000
    compare(lambda xp, x, n: xp.repeat(x, n, axis), whole_numbers(shape, dtype, 100), counts)
