"""Products of matrices and tensors, against NumPy."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pytest

import rill
from support import assert_matches, compare, sample
from tables import TIMES, Steps, cases, comparisons


@cases(
    everywhere={},
    more={
        "products": lambda xp, x: (
            *(x @ x.mT, xp.vecdot(x, x), xp.tensordot(x, x, axes=([0, 2], [0, 2]))),
            *(xp.tensordot(x, x.T, axes=1), x.dot(x.mT), xp.outer(x[0], x[1, 0])),
        ),
    },
)
def test_on_integers(steps: Steps) -> None:
    compare(steps, sample((3, 4, 5), "int32"))


@cases(
    everywhere={},
    more={
        "matmul": lambda xp, x: (x @ x.T, xp.matmul(x, x[0])),
    },
)
def test_on_floats(steps: Steps) -> None:
    compare(steps, sample((6, 8)), ulps=32)


@comparisons(
    of_any_type={
        "inner": lambda xp, x: [xp.inner(x, x[:2]), xp.inner(x[0], x[1]), xp.inner(x[0, 0], x)],
        "vdot": lambda xp, x: xp.vdot(x, x.T),
        "trace": lambda xp, x: x.trace(1),
        "matvec": lambda xp, x: [xp.matvec(x, x[:2]), xp.vecmat(x[:, 0], x)],
        "kron": lambda xp, x: [xp.kron(x, x[:2, :3]), xp.kron(x[0], x), xp.kron(x[0, 0], x[0, 1])],
        "polyfit": lambda xp, x: [
            xp.polyfit(TIMES, x.T, 2),
            xp.polyfit(TIMES, x[0], 1, w=[1, 4, 2, 0.5, 1]),
        ],
    },
)
def test_against_numpy(comparison: Callable[[], None]) -> None:
    comparison()


@pytest.mark.many_kernels
def test_gemm_and_conjugating_views() -> None:
    a, c = sample((3, 3), "complex128"), sample((3, 3), "complex128", 1)
    x, out = rill.asarray(a), rill.asarray(c)
    assert rill.gemm(2, rill.adjoint(x), rill.conj_view(x), 3, out, out=out) is out
    assert_matches(out, 2 * a.conj().T @ a.conj() + 3 * c, ulps=32)


@pytest.mark.parametrize(
    ("number", "steps"),
    [
        (np.uint8(1), lambda xp, n: xp.tensordot(xp.eye(2), xp.ones((2, 3)), n)),
    ],
)
def test_a_numpy_integer_counts_as_its_value(number, steps):
    assert_matches(steps(rill, number), steps(np, int(number)))


X = np.ones((2, 3))


@pytest.mark.many_kernels
@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: rill.matvec(X, X[0, :1]), "do not multiply"),
    ],
)
def test_bad_input(call: Callable[[], Any], words: str) -> None:
    with pytest.raises(ValueError, match=words):
        call()
