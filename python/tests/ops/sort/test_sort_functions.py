"""Sorting, sets and work by key, against NumPy."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra import numpy as shapes

import rill
from support import compare, sample
from tables import NAN, Steps, cases, comparisons


@cases(
    everywhere={
        "sort": lambda xp, x: (xp.sort(x), xp.argsort(x, axis=0, stable=True)),
        "unique": lambda xp, x: xp.unique(x, return_counts=True),
    },
    more={
        "unique_all": lambda xp, x: (
            *xp.unique_all(x),
            *xp.unique_inverse(x),
            *xp.unique_counts(x),
        ),
        "sets": lambda xp, x: (
            xp.union1d(x[0], x[1]),
            xp.intersect1d(x[0], x[1]),
            xp.setdiff1d(x[0], x[1]),
        ),
    },
)
def test_on_integers(steps: Steps) -> None:
    compare(steps, sample((3, 4, 5), "int32"))


@comparisons(
    of_real_types={
        "lexsort": lambda xp, x: [xp.lexsort(x > 0), xp.lexsort((x, x > 0), axis=0)],
        "partition": lambda xp, x: [
            xp.partition(x, 2)[:, 2],
            xp.sort(x.ravel()[xp.argpartition(x, [3, -1], None)[:3]]),
        ],
    },
)
def test_against_numpy(comparison: Callable[[], None]) -> None:
    comparison()


@given(shapes.arrays("float32", 40))
def test_sorting_any_floats(values: np.ndarray) -> None:
    compare(lambda xp, x: (xp.sort(x), xp.argsort(x, stable=True)), values)


@pytest.mark.many_kernels
def test_work_by_key() -> None:
    keys, values = rill.asarray([3, 3, 1, 2, 2]), rill.asarray([1, 2, 3, 4, 5])

    def lists(arrays: tuple[rill.Array, ...]) -> list[Any]:
        return [x.tolist() for x in arrays]

    assert lists(rill.sort_by_key(keys, values)) == [[1, 2, 2, 3, 3], [3, 4, 5, 1, 2]]
    assert lists(rill.reduce_by_key(keys, values)) == [[3, 1, 2], [3, 3, 9]]
    assert lists(rill.top_k(keys, 3)) == [[3, 3, 2], [0, 1, 3]]
    assert rill.scan_by_key(keys, values, exclusive=True).tolist() == [0, 1, 0, 0, 4]
    assert rill.scan(keys, "min").tolist() == [3, 3, 1, 1, 1]
    rill.scatter_add(values, keys, 10)
    assert values.tolist() == [1, 12, 23, 24, 5]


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


@pytest.mark.parametrize(
    ("error", "call"),
    [
        ((IndexError, ValueError), lambda xp: xp.quantile(xp.ones(0), 0.5)),
    ],
)
def test_what_numpy_refuses(error, call):
    for xp in (np, rill):
        with pytest.raises(error):
            call(xp)


X = np.ones((2, 3))


@pytest.mark.many_kernels
@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: rill.partition(X, 3), "kth has 3"),
    ],
)
def test_bad_input(call: Callable[[], Any], words: str) -> None:
    with pytest.raises(ValueError, match=words):
        call()
