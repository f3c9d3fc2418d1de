"""Reading, writing, finding and counting by position, against NumPy."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pytest

import rill
from support import assert_matches, compare, sample
from tables import Steps, cases, comparisons


@cases(
    everywhere={},
    more={
        "repeating": lambda xp, x: (xp.tile(x, 2), x.repeat(2), xp.repeat(x, [1, 0, 2], axis=0)),
        "take": lambda xp, x: (
            x.take([1, -1]),
            x.take([]),
            xp.take(x, [7], axis=1, mode="wrap"),
            xp.take_along_axis(x, xp.argsort(x, axis=1), axis=1),
        ),
        "put": lambda xp, x: (
            x.put([0, 7], [50, 60]),
            xp.put_along_axis(x, x.argmax(1, keepdims=True), -1, 1),
            xp.copyto(x[0, 1], 3),
            x[2].sort(),
            x[1, 1].fill(9),
            x,
        )[-1],
        "searching": lambda xp, x: (
            *x.nonzero(),
            xp.searchsorted(xp.sort(x, axis=None), x, side="right"),
            xp.isin(x, [1, 2], invert=True),
            xp.bincount(abs(x).ravel(), minlength=12),
            *xp.histogram(x, 4, (-8, 8)),
            *xp.histogram(x, [-3, 0, 5]),
        ),
        "choose": lambda xp, x: (
            xp.choose(x[0], [x[1], 5, x[2]], mode="clip"),
            (x[0] % 3).choose(x),
        ),
    },
)
def test_on_integers(steps: Steps) -> None:
    compare(steps, sample((3, 4, 5), "int32"))


@comparisons(
    of_any_type={
        "insert": lambda xp, x: [
            xp.insert(x, 3, 7),
            xp.insert(x, -1, [7, 8]),
            xp.insert(x[0], [5, 0, -1, 0], x[1, :4]),
            xp.insert(x[0], [], 1),
            xp.insert(x, 1, x[:, 0], 1),
            xp.insert(x, [1], x[:, :2], 1),
            xp.insert(x, [0, 4], x[0], 0),
        ],
        "where": lambda xp, x: xp.where(x.real > 0),
        "delete": lambda xp, x: [
            xp.delete(x, obj, axis)
            for obj in (1, -1, [0, 3, 0], (1, 2), [], slice(1, None, 2))
            for axis in (None, 0, -1)
        ],
        "nonzero": lambda xp, x: [xp.flatnonzero(x.real > 0), xp.argwhere(x), xp.argwhere(x[0, 0])],
        "compress": lambda xp, x: [xp.compress([0, 1, 1], x, 1), xp.compress([1, 0, 1], x)],
        "extract": lambda xp, x: xp.extract(x.real > 0, x),
        "ix_": lambda xp, x: x[xp.ix_([3, 1], x[0].real > 0)],
    },
    of_real_types={
        "digitize": lambda xp, x: [
            xp.digitize(x, bins, right)
            for bins in ([-1, 0, 0, 3], [3, 0.5, -1])
            for right in (0, 1)
        ],
    },
    of_nothing={
        "triangles": lambda xp: [
            xp.tril_indices(3),
            xp.triu_indices(3, 1, 4),
            xp.diag_indices(2, 3),
        ],
        "unravel_index": lambda xp: xp.unravel_index(np.int8([7, 100]), (3, 200)),
        "ravel_multi_index": lambda xp: xp.ravel_multi_index(([1, 2], 3), (3, 4)),
    },
)
def test_against_numpy(comparison: Callable[[], None]) -> None:
    comparison()


def test_mul_add_and_subsets() -> None:
    a, b, subset = sample(50, "int32"), sample(50, "int32", 1), np.int32([1, 4, 9, 30])
    x, y = rill.asarray(a), rill.asarray(b)
    assert_matches(rill.mul_add(2, x, 3, y), 2 * a + 3 * b)
    assert_matches(rill.subset_sum(subset, x), a[subset].sum())
    assert_matches(rill.subset_min(subset, x), a[subset].min())
    assert_matches(rill.subset_max(subset, x), a[subset].max())
    assert_matches(rill.subset_dot(subset, x, y), (a * b)[subset].sum())


def test_a_sought_number_is_not_rounded():
    def steps(xp, x):
        places = [xp.searchsorted(x, value, "right") for value in (0.1, 0.5, 2**24 + 1)]
        return [*places, xp.isin(x, 0.1), xp.isin(x, 0.5), xp.isin(x, 2**24 + 1)]

    compare(steps, np.float32([0.1, 0.5, 2**24]))


@pytest.mark.parametrize("side", ["left", "right"])
def test_searches_between_signed_and_unsigned_are_exact(side):
    unsigned, signed = [0, 2**53, 2**53 + 1, 2**63, 2**64 - 1], [-(2**63), -1, 2**53 + 1, 2**63 - 1]
    pairs = [(unsigned, "uint64"), (signed, "int64")]
    for (listed, list_type), (sought, sought_type) in (pairs, pairs[::-1]):
        found = rill.searchsorted(
            rill.asarray(listed, list_type), rill.asarray(sought, sought_type), side
        )
        assert_matches(found, np.searchsorted(np.array(listed, object), sought, side))


def test_histogram_edges_have_numpys_precision():
    def steps(xp, half, single):
        above_one = np.array([1 + 2.0**-52, 2])
        return [
            xp.histogram(half, 7),
            xp.histogram(half, 3, (0, 1)),
            xp.histogram(single, 1, above_one),
        ]

    compare(steps, np.linspace(0.1, 3, 50).astype("float16"), np.float32([1, 1.5]))


def test_shapes_and_types_of_small_helpers():
    compare(lambda xp, x: [xp.ascontiguousarray(x.sum()), xp.ix_(x[:0], [])], np.int8([1]))


@pytest.mark.parametrize(
    ("number", "steps"),
    [
        (np.uint8(0), lambda xp, k: xp.triu_indices(3, k)),
    ],
)
def test_a_numpy_integer_counts_as_its_value(number, steps):
    assert_matches(steps(rill, number), steps(np, int(number)))


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (ValueError, lambda xp: xp.histogram(xp.asarray([1, 1 + 2e-16]), 10)),
        (ValueError, lambda xp: xp.histogram(xp.ones(2, "float32"), 1000, (1, 1.00001))),
        (ValueError, lambda xp: xp.ravel_multi_index(([1], [1]), (2**62, 4))),
        (ValueError, lambda xp: xp.unravel_index(1, (2**62, 4))),
        (ValueError, lambda xp: xp.unravel_index([0], ())),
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
        (lambda: rill.delete(X, True), "mask"),
        (lambda: rill.where(X, 1), "both x1 and x2"),
        (lambda: rill.digitize(X, [1, 3, 2]), "neither rises nor falls"),
        (lambda: rill.unravel_index(6, (2, 3)), "out of range"),
        (lambda: rill.ravel_multi_index((1, -1), (2, 3)), "out of range"),
    ],
)
def test_bad_input(call: Callable[[], Any], words: str) -> None:
    with pytest.raises(ValueError, match=words):
        call()


@pytest.mark.parametrize(
    "call",
    [
        lambda: rill.histogram(rill.arange(3.0), 2**50),
        lambda: rill.tril_indices(2**50, m=20),
        lambda: rill.triu_indices(2**50, m=20),
    ],
)
def test_a_size_beyond_memory_is_refused_at_once(call: Callable[[], Any]) -> None:
    with pytest.raises(MemoryError):
        call()
