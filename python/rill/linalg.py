"""Linear algebra on the matrices in an array's last two axes. Leading axes are batches.

Results keep a float or complex type; halves give float32, and bool and integers float64. As in
NumPy, they are computed in double precision and rounded, unless `dtype` names the type to compute
and answer in. The `lu` functions and `solve_triangular` are SciPy's, and compute in the least
precision that holds their inputs.

A matrix that is singular, indefinite or not finite, where that matters, raises LinAlgError with its
place in the batch. On OpenCL the CPU backend computes the factorisations.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from numbers import Real
from types import EllipsisType
from typing import Literal, NamedTuple, TypeAlias, Unpack, overload

from . import _core, _dtypes, _elementwise, _generated_rill, _manipulation
from ._arguments import as_arrays, as_list
from ._arithmetic import tensordot
from ._constants import MATRIX_NORM_ORDER, SYSTEM
from ._errors import LinAlgError, chosen
from ._generated_linalg import (
    cholesky,
    cross,
    det,
    eigvals,
    inv,
    outer,
    solve,
    svdvals,
    trace,
    vector_norm,
)
from ._generated_rill import matmul, matrix_transpose, vecdot
from ._options import delivered, placement
from ._typing import Array, ArrayLike, Axes, DTypeLike, Options

__all__ = [
    "EigResult",
    "EighResult",
    "LinAlgError",
    "QRResult",
    "SVDResult",
    "SlogdetResult",
    "cholesky",
    "cross",
    "det",
    "diagonal",
    "eig",
    "eigh",
    "eigvals",
    "eigvalsh",
    "inv",
    "lstsq",
    "lu",
    "lu_factor",
    "lu_solve",
    "matmul",
    "matrix_norm",
    "matrix_power",
    "matrix_rank",
    "matrix_transpose",
    "norm",
    "outer",
    "pinv",
    "qr",
    "slogdet",
    "solve",
    "solve_triangular",
    "svd",
    "svdvals",
    "tensordot",
    "trace",
    "vecdot",
    "vector_norm",
]

_Triangle: TypeAlias = Literal["L", "U"]
_System: TypeAlias = Literal[0, 1, 2, "N", "T", "C"]
_MatrixOrder: TypeAlias = float | Literal["fro", "f", "nuc"] | None
_TRIANGLES: dict[str, int] = {"L": 0, "U": 1}
_SYSTEMS: dict[_System, int] = {
    0: SYSTEM["plain"],
    1: SYSTEM["transposed"],
    2: SYSTEM["adjoint"],
    "N": SYSTEM["plain"],
    "T": SYSTEM["transposed"],
    "C": SYSTEM["adjoint"],
}
_MATRIX_ORDERS: dict[_MatrixOrder, int] = {
    None: MATRIX_NORM_ORDER["frobenius"],
    "fro": MATRIX_NORM_ORDER["frobenius"],
    "f": MATRIX_NORM_ORDER["frobenius"],
    "nuc": MATRIX_NORM_ORDER["nuclear"],
    1: MATRIX_NORM_ORDER["max_column_sum"],
    -1: MATRIX_NORM_ORDER["min_column_sum"],
    inf: MATRIX_NORM_ORDER["max_row_sum"],
    -inf: MATRIX_NORM_ORDER["min_row_sum"],
    2: MATRIX_NORM_ORDER["max_singular"],
    -2: MATRIX_NORM_ORDER["min_singular"],
}


class EigResult(NamedTuple):
    """The vectors are columns."""

    eigenvalues: Array
    eigenvectors: Array


class EighResult(NamedTuple):
    """The values are real and ascend, and the vectors are columns."""

    eigenvalues: Array
    eigenvectors: Array


class QRResult(NamedTuple):
    """x = Q @ R."""

    Q: Array
    R: Array


class SlogdetResult(NamedTuple):
    """The determinant is sign * exp(logabsdet)."""

    sign: Array
    logabsdet: Array


class SVDResult(NamedTuple):
    """x = U @ diag(S) @ Vh."""

    U: Array
    S: Array
    Vh: Array


def _inputs(check_finite: bool, options: Options, *given: ArrayLike) -> list[Array]:
    """The arrays for one of SciPy's functions. Checking them waits for the device."""
    arrays, where = as_arrays(*given, options=options), placement(options)
    for x in arrays if check_finite else ():
        if not _generated_rill.all(_elementwise.isfinite(x, **where), **where):
            raise ValueError("check_finite is True, and an input has an infinity or a NaN")
    return arrays


def lu(
    x: ArrayLike,
    /,
    permute_l: bool = False,
    *,
    p_indices: bool = False,
    check_finite: bool = False,
    **options: Unpack[Options],
) -> tuple[Array, ...]:
    """(P, L, U) with x = P @ L @ U, as in SciPy.

    With `p_indices`, P is the rows of L @ U that make x. With `permute_l`, returns (P @ L, U).
    `check_finite` waits, and raises ValueError for an infinity or a NaN.
    """
    (x,) = _inputs(check_finite, options, x)
    if permute_l:
        return _core.lu_permuted(x, None, options)
    if not p_indices:
        return _core.lu(x, None, (True, True, True, False), options)[:3]
    _, lower, upper, rows = _core.lu(x, None, (False, True, True, True), placement(options))
    return delivered(rows, options), lower, upper


def lu_factor(
    x: ArrayLike, /, *, check_finite: bool = False, **options: Unpack[Options]
) -> tuple[Array, ...]:
    """L and U in one matrix, and the row that each row was exchanged with, for `lu_solve`.

    `check_finite` is as in `lu`.
    """
    return _core.lu_factor(*_inputs(check_finite, options, x), None, options)


def slogdet(
    x: ArrayLike, /, *, dtype: DTypeLike | None = None, **options: Unpack[Options]
) -> SlogdetResult:
    """The determinant's sign, and the logarithm of its magnitude."""
    return SlogdetResult(*_core.slogdet(x, dtype, options))


@overload
def qr(
    x: ArrayLike,
    /,
    mode: Literal["reduced", "complete"] = "reduced",
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> QRResult: ...
@overload
def qr(
    x: ArrayLike,
    /,
    mode: Literal["r"],
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array: ...
def qr(
    x: ArrayLike,
    /,
    mode: str = "reduced",
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> QRResult | Array:
    """Orthonormal columns Q, square if the mode is "complete", and triangular R; "r" is R alone."""
    is_complete = chosen("mode", mode, {"reduced": 0, "complete": 1, "r": 0})
    if mode == "r":
        return delivered(_core.qr(x, False, dtype, (False, True), placement(options))[1], options)
    return QRResult(*_core.qr(x, is_complete, dtype, None, options))


def eigh(
    x: ArrayLike,
    /,
    UPLO: _Triangle = "L",
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> EighResult:
    """The ascending eigenvalues of a Hermitian x and their vectors, from one of its triangles."""
    return EighResult(*_core.eigh(x, chosen("UPLO", UPLO.upper(), _TRIANGLES), dtype, options))


def eigvalsh(
    x: ArrayLike,
    /,
    UPLO: _Triangle = "L",
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The eigenvalues of `eigh` alone."""
    return _core.eigvalsh(x, chosen("UPLO", UPLO.upper(), _TRIANGLES), dtype, options)


def eig(
    x: ArrayLike, /, *, dtype: DTypeLike | None = None, **options: Unpack[Options]
) -> EigResult:
    """The eigenvalues, in no set order, and right vectors of length 1. Both are always complex."""
    return EigResult(*_core.eig(x, dtype, options))


@overload
def svd(
    x: ArrayLike,
    /,
    full_matrices: bool = True,
    compute_uv: Literal[True] = True,
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> SVDResult: ...
@overload
def svd(
    x: ArrayLike,
    /,
    full_matrices: bool = True,
    *,
    compute_uv: Literal[False],
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array: ...
def svd(
    x: ArrayLike,
    /,
    full_matrices: bool = True,
    compute_uv: bool = True,
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> SVDResult | Array:
    """The singular value decomposition. U and Vh are square if `full_matrices`."""
    if not compute_uv:
        return svdvals(x, dtype=dtype, **options)
    return SVDResult(*_core.svd(x, full_matrices, dtype, options))


def solve_triangular(
    a: ArrayLike,
    b: ArrayLike,
    /,
    trans: _System = 0,
    lower: bool = False,
    unit_diagonal: bool = False,
    *,
    check_finite: bool = False,
    **options: Unpack[Options],
) -> Array:
    """`solve` with one triangle of a, or its transpose (trans "T") or adjoint ("C").

    `check_finite` is as in `lu`.
    """
    a, b = _inputs(check_finite, options, a, b)
    system = chosen("trans", trans, _SYSTEMS)
    return _core.solve_triangular(a, b, not lower, unit_diagonal, system, None, options)


def lu_solve(
    lu_and_piv: Sequence[ArrayLike],
    b: ArrayLike,
    /,
    trans: _System = 0,
    *,
    check_finite: bool = False,
    **options: Unpack[Options],
) -> Array:
    """`solve` with what `lu_factor` gave for a matrix, or with its transpose or adjoint.

    `check_finite` is as in `lu`, and as in SciPy it looks only at b.
    """
    factors, pivots, b = as_arrays(*lu_and_piv, b, options=options)
    (b,) = _inputs(check_finite, options, b)
    return _core.lu_solve(factors, pivots, b, chosen("trans", trans, _SYSTEMS), None, options)


def matrix_rank(
    x: ArrayLike,
    /,
    tol: ArrayLike | None = None,
    *,
    rtol: ArrayLike | None = None,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """How many singular values are above `tol`, or else above `rtol` times the largest.

    With neither, `rtol` is the type's epsilon times the longer side. A vector or a number has rank
    1 unless it is all zero.
    """
    if tol is not None and rtol is not None:
        raise ValueError("give tol or rtol, not both")
    return _core.matrix_rank(x, tol, rtol, dtype, options)


def _epsilon(dtype: DTypeLike) -> float:
    """Of the results for an input of that type."""
    is_inexact = _dtypes.isdtype(dtype, ("real floating", "complex floating"))
    return _dtypes.finfo(_dtypes.promote_types(dtype, "float32" if is_inexact else "float64")).eps


def pinv(
    x: ArrayLike,
    /,
    rcond: ArrayLike | None = None,
    *,
    rtol: ArrayLike | EllipsisType | None = ...,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The pseudo-inverse, from the singular values above `rtol` or `rcond` times the largest.

    With neither, that share is NumPy's 1e-15. With `rtol=None`, or where it computes in single
    precision, it is the type's epsilon times the longer side, as the standard says.
    """
    if rcond is not None:
        if rtol is not None and rtol is not ...:
            raise ValueError("give rtol or rcond, not both")
        rtol = rcond
    elif rtol is None:
        (x,) = as_arrays(x, options=options)
        rtol = _epsilon(x.dtype if dtype is None else dtype) * max(x.shape[-2:], default=1)
    return _core.pinv(x, None, None if rtol is ... else rtol, dtype, options)


def lstsq(
    a: ArrayLike,
    b: ArrayLike,
    /,
    rcond: ArrayLike | None = None,
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> tuple[Array, Array, Array, Array]:
    """The shortest x that makes |a @ x - b| least, the squared residuals, and a's rank and singular
    values. `rcond` is `matrix_rank`'s `rtol`, and a number outside (0, 1) is the unit roundoff.

    As in NumPy, the rank is int32, and the residuals are empty unless every matrix is tall and of
    full rank.
    """
    a, b = as_arrays(a, b, options=options)
    widest = _dtypes.float64 if a.device.has_float64 else _dtypes.float32
    where, roundoff = placement(options), _epsilon(widest if dtype is None else dtype) / 2
    if isinstance(rcond, Real):
        rcond = roundoff if rcond <= 0 or float(rcond) >= 1 else rcond
    elif rcond is not None:
        rcond = as_arrays(a, rcond, options=options)[1]
        ends = (
            _elementwise.less_equal(rcond, 0, **where),
            _elementwise.greater_equal(rcond, 1, **where),
        )
        rcond = _elementwise.where(
            _elementwise.logical_or(*ends, **where), roundoff, rcond, **where
        )
    x, residuals, rank, values = _core.lstsq(a, b, None, rcond, dtype, options)
    rows, columns = a.shape[-2:]
    if rows <= columns or _generated_rill.any(_elementwise.less(rank, columns, **where), **where):
        residuals = _manipulation.reshape(residuals[..., :0], (0,))
    return x, residuals, _core.copy(rank, _dtypes.int32, where)[()], values


def matrix_norm(
    x: ArrayLike,
    /,
    *,
    keepdims: bool = False,
    ord: _MatrixOrder = "fro",
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The Frobenius or nuclear norm, or the largest column sum (1), row sum (inf) or singular value
    (2). The negatives of those three give the least."""
    return norm(x, ord, (-2, -1), keepdims, dtype=dtype, **options)


def norm(
    x: ArrayLike,
    /,
    ord: _MatrixOrder = None,
    axis: Axes = None,
    keepdims: bool = False,
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """NumPy's: `vector_norm` over one axis and `matrix_norm` over two."""
    if axis is None and ord is None:
        return vector_norm(x, keepdims=keepdims, dtype=dtype, **options)
    (x,) = as_arrays(x, options=options)
    axes = list(range(x.ndim)) if axis is None else as_list(axis)
    if len(axes) == 2:
        return _core.matrix_norm(
            x, *axes, keepdims, chosen("ord", ord, _MATRIX_ORDERS), dtype, options
        )
    if len(axes) != 1 or isinstance(ord, str):
        raise ValueError(f"there is no norm of order {ord!r} over axes {axes}")
    return _core.vector_norm(x, axes, keepdims, 2 if ord is None else ord, dtype, options)


def matrix_power(
    x: ArrayLike, n: int, /, *, dtype: DTypeLike | None = None, **options: Unpack[Options]
) -> Array:
    """x @ x @ ..., n times over. A negative n raises the inverse.

    As in NumPy, the first power of an array is that array, unless an option is given.
    """
    result = _core.matrix_power(x, n, dtype, options)  # which checks, and copies only if read
    has_options = any(value is not None for value in (dtype, *options.values()))
    return x if isinstance(x, Array) and n == 1 and not has_options else result


def diagonal(x: ArrayLike, /, *, offset: int = 0) -> Array:
    """A view of each matrix's diagonal, or of one above it if `offset` is positive."""
    return _manipulation.diagonal(x, offset, -2, -1)
