"""The functions that give views, against NumPy."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pytest

import rill
from support import compare, sample
from tables import Steps, cases, comparisons


@cases(
    everywhere={
        "reshape": lambda xp, x: x.T.reshape(-1, 6),
    },
    more={
        "views": lambda xp, x: (
            *(x.mT, x.transpose(1, 0, 2), x.swapaxes(0, -1), xp.moveaxis(x, 0, 2), x.flatten()),
            *(xp.flip(x, 1), x[:1].squeeze(), xp.expand_dims(x, (0, 2)), x.diagonal(1, 1, 2)),
            *(xp.broadcast_to(x, (2, 3, 4, 5)), *xp.broadcast_arrays(x, x[0]), *xp.unstack(x)),
            *(x.real, x.imag, xp.ascontiguousarray(x.T), xp.matrix_transpose(x)),
        ),
    },
)
def test_on_integers(steps: Steps) -> None:
    compare(steps, sample((3, 4, 5), "int32"))


@comparisons(
    of_any_type={
        "atleast": lambda xp, x: [
            raised(x[0, 0], x[0], x, x[None])
            for raised in (xp.atleast_1d, xp.atleast_2d, xp.atleast_3d)
        ],
        "split": lambda xp, x: [
            xp.split(x, 2),
            xp.split(x, [1, 3, 9], -1),
            xp.array_split(x, 3, 1),
        ],
        "hsplit": lambda xp, x: [xp.hsplit(x, [2]), xp.hsplit(x[0], 5), xp.vsplit(x, 2)],
        "flips": lambda xp, x: [xp.flipud(x), xp.fliplr(x)],
        "rot90": lambda xp, x: [
            xp.rot90(x, k, axes) for k in range(-1, 4) for axes in ((0, 1), (1, 0))
        ],
    },
)
def test_against_numpy(comparison: Callable[[], None]) -> None:
    comparison()


X = np.ones((2, 3))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: rill.split(X, 2, 1), "3 does not split into 2"),
        (lambda: rill.array_split(X, 0), "sections is 0"),
        (lambda: rill.rot90(X, 0, (0, 0)), "twice"),
    ],
)
def test_bad_input(call: Callable[[], Any], words: str) -> None:
    with pytest.raises(ValueError, match=words):
        call()
