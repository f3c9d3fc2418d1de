"""Corners in which a value or its type is easily other than NumPy's, with no error to show it."""

import numpy as np
import pytest

import rill
from support import assert_matches, compare

NAN, INF = np.nan, np.inf


def test_a_sought_number_is_not_rounded():
    def steps(xp, x):
        places = [xp.searchsorted(x, value, "right") for value in (0.1, 0.5, 2**24 + 1)]
        return [*places, xp.isin(x, 0.1), xp.isin(x, 0.5), xp.isin(x, 2**24 + 1)]

    compare(steps, np.float32([0.1, 0.5, 2**24]))


def test_numbers_are_weak_only_where_numpy_joins_them_so():
    def steps(xp, x):
        joined = [xp.concatenate([x, 0.1], axis=None), xp.union1d(x, 2)]
        return [*joined, xp.append(x, 0.1), xp.hstack([x, 0.1]), xp.stack([x[0], 0.1])]

    compare(steps, np.float32([1, 3]))


@pytest.mark.parametrize(
    ("number", "steps"),
    [
        (np.uint8(0), lambda xp, k: xp.triu_indices(3, k)),
        (np.uint8(200), lambda xp, k: xp.diag(xp.ones(100), k)),
        (np.int8(-128), lambda xp, k: xp.diag(xp.ones(2), k)),
        (np.uint8(1), lambda xp, n: xp.tensordot(xp.eye(2), xp.ones((2, 3)), n)),
        (np.uint8(0), lambda xp, n: xp.geomspace(1, 2, n)),
        (np.uint8(4), lambda xp, period: xp.interp([3.0, 5], [0, 2], [1, 3], period=period)),
        (np.uint8(4), lambda xp, period: xp.unwrap([0, 1, 2, -1, 0, 2], period=period)),
        (np.int8(-1), lambda xp, decimals: xp.round([15, 25], decimals)),
    ],
)
def test_a_numpy_integer_counts_as_its_value(number, steps):
    assert_matches(steps(rill, number), steps(np, int(number)))


@pytest.mark.parametrize("side", ["left", "right"])
def test_searches_between_signed_and_unsigned_are_exact(side):
    unsigned, signed = [0, 2**53, 2**53 + 1, 2**63, 2**64 - 1], [-(2**63), -1, 2**53 + 1, 2**63 - 1]
    pairs = [(unsigned, "uint64"), (signed, "int64")]
    for (listed, list_type), (sought, sought_type) in (pairs, pairs[::-1]):
        found = rill.searchsorted(
            rill.asarray(listed, list_type), rill.asarray(sought, sought_type), side
        )
        assert_matches(found, np.searchsorted(np.array(listed, object), sought, side))


@pytest.mark.parametrize("dtype", ["float32", "complex128"])
def test_all_nans_are_one_value_in_numpys_sets(dtype):
    def steps(xp, x, y):
        return [
            xp.unique(x),
            xp.unique(x, True, True, True),
            xp.unique(x, equal_nan=False),
            xp.unique(x[:1]),
            xp.union1d(x, y),
            xp.intersect1d(x, y),
            xp.setdiff1d(x, y),
            xp.unique_counts(x),
        ]

    compare(steps, np.array([NAN, 2, NAN, 1, 2], dtype), np.array([1, NAN], dtype))


def test_a_difference_of_unique_values_keeps_their_order():
    def steps(xp, x):
        return [xp.setdiff1d(x, others, True) for others in ([20], [], [20.0, 0.5], x)]

    compare(steps, np.array([30, 10, 20]))


def test_interp_with_one_point():
    compare(lambda xp: xp.interp([NAN, 0, 1, 2], [1.0], [2.0], left=7))


def test_histogram_edges_have_numpys_precision():
    def steps(xp, half, single):
        above_one = np.array([1 + 2.0**-52, 2])
        return [
            xp.histogram(half, 7),
            xp.histogram(half, 3, (0, 1)),
            xp.histogram(single, 1, above_one),
        ]

    compare(steps, np.linspace(0.1, 3, 50).astype("float16"), np.float32([1, 1.5]))


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (ValueError, lambda xp: xp.histogram(xp.asarray([1, 1 + 2e-16]), 10)),
        (ValueError, lambda xp: xp.histogram(xp.ones(2, "float32"), 1000, (1, 1.00001))),
        ((IndexError, ValueError), lambda xp: xp.quantile(xp.ones(0), 0.5)),
        (TypeError, lambda xp: xp.copyto(xp.ones(2, int), 1.5)),
        (TypeError, lambda xp: xp.copyto(xp.ones(2, "uint8"), xp.asarray([-1, 1]))),
        (TypeError, lambda xp: xp.concatenate([xp.ones(2)], dtype=int)),
        (TypeError, lambda xp: xp.stack(1)),
        (TypeError, lambda xp: xp.select([xp.asarray([0, 2])], [xp.ones(2)])),
        (TypeError, lambda xp: xp.round(xp.ones(2, bool), -1)),
        (TypeError, lambda xp: xp.indices([2.5])),
        (ValueError, lambda xp: xp.indices([-1])),
        (ValueError, lambda xp: xp.var(xp.ones(3), ddof=1, correction=0)),
        (ValueError, lambda xp: xp.ravel_multi_index(([1], [1]), (2**62, 4))),
        (ValueError, lambda xp: xp.unravel_index(1, (2**62, 4))),
        (ValueError, lambda xp: xp.unravel_index([0], ())),
        (ValueError, lambda xp: xp.array([1], copy="never")),
        (ValueError, lambda xp: xp.array([1], copy=np.False_)),
        (ValueError, lambda xp: xp.array(np.float32(1), copy=False)),
    ],
)
def test_what_numpy_refuses(error, call):
    for xp in (np, rill):
        with pytest.raises(error):
            call(xp)


def test_shapes_and_types_of_small_helpers():
    compare(lambda xp, x: [xp.ascontiguousarray(x.sum()), xp.ix_(x[:0], [])], np.int8([1]))
