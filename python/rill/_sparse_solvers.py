"""SciPy's spellings of the iterative solvers."""

from __future__ import annotations

import operator
import warnings
from collections.abc import Callable
from typing import Any

import numpy

import rill

from . import _core
from ._constants import SOLVER, SOLVER_FLAGS
from ._sparse_arguments import beside
from ._sparse_base import issparse
from ._sparse_operators import LinearOperator, MatrixOperator, aslinearoperator, described
from ._typing import Array

Callback = Callable[[Array], object]


def vector_for(a: LinearOperator, x: Any, length: int, name: str) -> Array:
    """A vector or a column as a vector. Values from the host go to the matrix's device."""
    matrix: Any = a.A if isinstance(a, MatrixOperator) else None
    x = (
        rill.asarray(x)
        if matrix is None
        else beside(x, matrix.data if issparse(matrix) else matrix)
    )
    if x.shape not in ((length,), (length, 1)):
        raise ValueError(f"shapes of A {a.shape} and {name} {x.shape} are incompatible")
    return x.reshape(length)  # type: ignore[no-any-return]


def _limit(steps: int | None, name: str) -> int:
    if steps is not None and steps < 0:
        raise ValueError(f"{name} is {steps}, which is negative")
    return -1 if steps is None else min(operator.index(steps), 2**62)


def _solve(
    method: str,
    A: Any,
    b: Any,
    x0: Any,
    M: Any,
    *,
    rtol: float,
    atol: Any = 0.0,
    shift: float = 0.0,
    maxiter: int | None,
    restart: int = 0,
    callback: Callback | None,
    flags: tuple[str, ...] = (),
) -> tuple[Array, int]:
    a = aslinearoperator(A)
    if a.shape[0] != a.shape[1]:
        raise ValueError(f"expected square matrix, but got shape={a.shape}")
    if atol is None or isinstance(atol, str) or atol < 0:
        raise ValueError(f"{method} called with invalid `atol`={atol}; it must not be negative")
    b = vector_for(a, b, a.shape[0], "b")
    with b.device:
        if M is None and hasattr(A, "psolve"):
            M = LinearOperator(a.shape, A.psolve, dtype=a.dtype)  # type: ignore[misc]
        m = None if M is None else aslinearoperator(M)
        if m is not None and m.shape != a.shape:
            raise ValueError("matrix and preconditioner have different shapes")
        if isinstance(x0, str):
            if x0 != "Mb":
                raise ValueError(f"x0 is {x0!r}, and the only word that it takes is 'Mb'")
            x0 = b if m is None else m.matvec(b)
        x0 = None if x0 is None else vector_for(a, x0, a.shape[0], "x0")
        return _core.sparse_solve(
            SOLVER[method],
            described(a),
            b,
            x0,
            None if m is None else described(m),
            *map(float, (rtol, atol, shift)),
            _limit(maxiter, "maxiter"),
            restart,
            callback,
            sum(SOLVER_FLAGS[name] for name in flags),
        )


def cg(
    A: Any,
    b: Any,
    x0: Any = None,
    *,
    rtol: float = 1e-5,
    atol: float = 0.0,
    maxiter: int | None = None,
    M: Any = None,
    callback: Callback | None = None,
) -> tuple[Array, int]:
    """Solves `A x = b` by conjugate gradients. Gives x, and 0 if it converged or else `maxiter`.

    A: A Hermitian positive definite matrix or operator.
    b: The right-hand side.
    x0: The first approximation, or "Mb" for `M @ b`. By default it is zero.
    rtol: It stops once the residual's norm is below `max(rtol * norm(b), atol)`.
    atol: The absolute tolerance.
    maxiter: The most steps. By default there are 10 for each row.
    M: A preconditioner, which approximates the inverse of `A`.
    callback: Gets x after each step. The solver then waits for the device at each.
    """
    return _solve("cg", A, b, x0, M, rtol=rtol, atol=atol, maxiter=maxiter, callback=callback)


def bicgstab(
    A: Any,
    b: Any,
    x0: Any = None,
    *,
    rtol: float = 1e-5,
    atol: float = 0.0,
    maxiter: int | None = None,
    M: Any = None,
    callback: Callback | None = None,
) -> tuple[Array, int]:
    """Solves `A x = b` by stabilised biconjugate gradients. Gives x and `info`, which is 0 if it
    converged, `maxiter` if it did not, and negative if it broke down.

    A: A square matrix or operator.
    b: The right-hand side.
    x0: The first approximation, or "Mb" for `M @ b`. By default it is zero.
    rtol: It stops once the residual's norm is below `max(rtol * norm(b), atol)`.
    atol: The absolute tolerance.
    maxiter: The most steps. By default there are 10 for each row.
    M: A preconditioner, which approximates the inverse of `A`.
    callback: Gets x after each step. The solver then waits for the device at each.
    """
    return _solve("bicgstab", A, b, x0, M, rtol=rtol, atol=atol, maxiter=maxiter, callback=callback)


_GMRES_CALLBACKS = {
    "x": (),
    "pr_norm": ("monitor_residual",),
    "legacy": ("monitor_residual", "count_inner"),
}


def gmres(
    A: Any,
    b: Any,
    x0: Any = None,
    *,
    rtol: float = 1e-5,
    atol: float = 0.0,
    restart: int | None = None,
    maxiter: int | None = None,
    M: Any = None,
    callback: Callback | None = None,
    callback_type: str | None = None,
) -> tuple[Array, int]:
    """Solves `A x = b` by restarted GMRES. Gives x, and 0 if it converged or else `maxiter`.

    A: A square matrix or operator.
    b: The right-hand side.
    x0: The first approximation, or "Mb" for `M @ b`. By default it is zero.
    rtol: It stops once the residual's norm is at most `max(rtol * norm(b), atol)`.
    atol: The absolute tolerance.
    restart: The steps between restarts, which by default are 20.
    maxiter: The most restarts. By default there are 10 for each row.
    M: A preconditioner, which approximates the inverse of `A` and is applied from the left.
    callback: Is told of the progress.
    callback_type: With "x" it gets x at each restart, and with "pr_norm" the relative
        preconditioned residual at each step. "legacy" is the latter, with `maxiter` counting steps.
    """
    if callback is not None and callback_type is None:
        message = "gmres called without specifying `callback_type`, whose default will change"
        warnings.warn(message, DeprecationWarning, stacklevel=2)
    if (flags := _GMRES_CALLBACKS.get(callback_type or "legacy")) is None:
        raise ValueError(f"Unknown callback_type: {callback_type!r}")
    if restart is not None and restart <= 0:
        raise ValueError(f"restart is {restart}, and must be positive")
    return _solve(
        "gmres",
        *(A, b, x0, M),
        rtol=rtol,
        atol=atol,
        maxiter=maxiter,
        restart=operator.index(restart or 0),
        callback=callback,
        flags=() if callback is None else flags,
    )


def minres(
    A: Any,
    b: Any,
    x0: Any = None,
    *,
    rtol: float = 1e-5,
    shift: float = 0.0,
    maxiter: int | None = None,
    M: Any = None,
    callback: Callback | None = None,
    show: bool = False,
    check: bool = False,
) -> tuple[Array, int]:
    """Solves `(A - shift I) x = b` by MINRES. Gives x, and 0 if it stopped before `maxiter`.

    A: A Hermitian matrix or operator, which need not be definite.
    b: The right-hand side.
    x0: The first approximation, or "Mb" for `M @ b`. By default it is zero.
    rtol: It stops once the residual's norm is at most `rtol * norm(A) * norm(x)`, by its estimates.
    shift: What to subtract from the diagonal.
    maxiter: The most steps. By default there are 5 for each row.
    M: A positive definite preconditioner, which approximates the inverse of `A`.
    callback: Gets x after each step. The solver then waits for the device at each.
    show: Whether to print how it ended.
    check: Whether to test first that `A` and `M` are Hermitian.
    """
    flags = ("check_symmetry",) * bool(check)
    x, info = _solve(
        "minres",
        A,
        b,
        x0,
        M,
        rtol=rtol,
        shift=shift,
        maxiter=maxiter,
        callback=callback,
        flags=flags,
    )
    if show:
        print(f"minres: n = {x.size}, info = {info}")
    return x, info


def lsqr(
    A: Any,
    b: Any,
    damp: float = 0.0,
    atol: float = 1e-6,
    btol: float = 1e-6,
    conlim: float = 1e8,
    iter_lim: int | None = None,
    show: bool = False,
    calc_var: bool = False,
    x0: Any = None,
) -> tuple[Any, ...]:
    """Minimises `norm(A x - b)^2 + damp^2 norm(x - x0)^2`, in double precision.

    Gives SciPy's x, istop, itn, r1norm, r2norm, anorm, acond, arnorm, xnorm and var.

    A: A matrix or operator of any shape.
    b: The right-hand side.
    damp: The damping.
    atol: The relative error of `A`.
    btol: The relative error of `b`.
    conlim: The condition number at which to stop, or 0 for none.
    iter_lim: The most steps. By default there are 2 for each column.
    show: Whether to print how it ended.
    calc_var: Whether `var` estimates the diagonal of the normal matrix's inverse, or is zero.
    x0: The first approximation. By default it is zero.
    """
    a = aslinearoperator(A)
    b = vector_for(a, b.ravel() if isinstance(b, Array) else numpy.ravel(b), a.shape[0], "b")
    limit = _limit(None if iter_lim is None else int(iter_lim), "iter_lim")
    with b.device:
        x0 = None if x0 is None else vector_for(a, x0, a.shape[1], "x0")
        numbers = map(float, (damp, atol, btol, conlim))
        *found, var = _core.sparse_lsqr(described(a), b, x0, *numbers, limit, bool(calc_var))
        if show:
            print("lsqr: istop = {}, itn = {}, r1norm = {:g}".format(*found[1:]))
        return (*found, rill.zeros(a.shape[1]) if var is None else var)
