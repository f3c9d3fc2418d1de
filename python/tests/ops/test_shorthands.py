"""NumPy's functions that are a few steps of Python each, against NumPy."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pytest

import rill
from tables import TIMES, comparisons

pytestmark = pytest.mark.many_kernels

# x has shape (4, 5).
OF_ANY_TYPE: dict[str, Callable[[Any, Any], Any]] = {
    "inner": lambda xp, x: [xp.inner(x, x[:2]), xp.inner(x[0], x[1]), xp.inner(x[0, 0], x)],
    "vdot": lambda xp, x: xp.vdot(x, x.T),
    "trace": lambda xp, x: x.trace(1),
    "matvec": lambda xp, x: [xp.matvec(x, x[:2]), xp.vecmat(x[:, 0], x)],
    "kron": lambda xp, x: [xp.kron(x, x[:2, :3]), xp.kron(x[0], x), xp.kron(x[0, 0], x[0, 1])],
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
    "polyfit": lambda xp, x: [
        xp.polyfit(TIMES, x.T, 2),
        xp.polyfit(TIMES, x[0], 1, w=[1, 4, 2, 0.5, 1]),
    ],
    "nonzero": lambda xp, x: [xp.flatnonzero(x.real > 0), xp.argwhere(x), xp.argwhere(x[0, 0])],
    "compress": lambda xp, x: [xp.compress([0, 1, 1], x, 1), xp.compress([1, 0, 1], x)],
    "extract": lambda xp, x: xp.extract(x.real > 0, x),
    "ix_": lambda xp, x: x[xp.ix_([3, 1], x[0].real > 0)],
}
OF_REAL_TYPES: dict[str, Callable[[Any, Any], Any]] = {
    "digitize": lambda xp, x: [
        xp.digitize(x, bins, right) for bins in ([-1, 0, 0, 3], [3, 0.5, -1]) for right in (0, 1)
    ],
    "lexsort": lambda xp, x: [xp.lexsort(x > 0), xp.lexsort((x, x > 0), axis=0)],
    "partition": lambda xp, x: [
        xp.partition(x, 2)[:, 2],
        xp.sort(x.ravel()[xp.argpartition(x, [3, -1], None)[:3]]),
    ],
}
OF_NOTHING: dict[str, Callable[[Any], Any]] = {
    "triangles": lambda xp: [xp.tril_indices(3), xp.triu_indices(3, 1, 4), xp.diag_indices(2, 3)],
    "unravel_index": lambda xp: xp.unravel_index(np.int8([7, 100]), (3, 200)),
    "ravel_multi_index": lambda xp: xp.ravel_multi_index(([1, 2], 3), (3, 4)),
}


@comparisons(of_any_type=OF_ANY_TYPE, of_real_types=OF_REAL_TYPES, of_nothing=OF_NOTHING)
def test_against_numpy(comparison: Callable[[], None]) -> None:
    comparison()


X = np.ones((2, 3))
REFUSED: list[tuple[Callable[[], Any], str]] = [
    (lambda: rill.delete(X, True), "mask"),
    (lambda: rill.where(X, 1), "both x1 and x2"),
    (lambda: rill.matvec(X, X[0, :1]), "do not multiply"),
    (lambda: rill.digitize(X, [1, 3, 2]), "neither rises nor falls"),
    (lambda: rill.unravel_index(6, (2, 3)), "out of range"),
    (lambda: rill.ravel_multi_index((1, -1), (2, 3)), "out of range"),
    (lambda: rill.partition(X, 3), "kth has 3"),
]


@pytest.mark.parametrize(("call", "words"), REFUSED)
def test_bad_input(call: Callable[[], Any], words: str) -> None:
    with pytest.raises(ValueError, match=words):
        call()
