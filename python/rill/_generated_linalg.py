"""Generated from spec/ by tools/generate. Do not edit."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import EllipsisType
from typing import Any, Literal, NamedTuple, Unpack, overload

from . import _arguments, _constants, _core, _readers
from ._devices import device_value
from ._errors import chosen
from ._typing import *
from . import _linalg

__all__ = ["EigResult", "EighResult", "QRResult", "SVDResult", "SlogdetResult", "cholesky", "cross",
    "det", "eig", "eigh", "eigvals", "eigvalsh", "inv", "lstsq", "lu", "lu_factor", "lu_solve",
    "matrix_norm", "matrix_power", "matrix_rank", "outer", "pinv", "qr", "slogdet", "solve",
    "solve_triangular", "svd", "svdvals", "trace", "vector_norm"]


class _lu_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.dtype, self.wanted, self.options)


class _lu_factor_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.dtype, self.options)


class SlogdetResult(NamedTuple):
    """The results of `slogdet`.

    sign: Its sign, which is 0 for a singular matrix.
    logabsdet: The logarithm of its magnitude, which is minus infinity for a singular matrix.
    """

    sign: Array
    logabsdet: Array


class QRResult(NamedTuple):
    """The results of `qr`.

    Q: The factor with orthonormal columns.
    R: The upper triangular factor.
    """

    Q: Array
    R: Array


class _qr_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.complete, self.dtype, self.wanted, self.options)


class EighResult(NamedTuple):
    """The results of `eigh`.

    eigenvalues: The eigenvalues, which are real and ascend.
    eigenvectors: The eigenvectors, as columns.
    """

    eigenvalues: Array
    eigenvectors: Array


class EigResult(NamedTuple):
    """The results of `eig`.

    eigenvalues: The eigenvalues, in no set order.
    eigenvectors: The eigenvectors, as columns of length 1.
    """

    eigenvalues: Array
    eigenvectors: Array


class SVDResult(NamedTuple):
    """The results of `svd`.

    U: The left singular vectors, as columns.
    S: The singular values, which are real and descend.
    Vh: The conjugates of the right singular vectors, as rows.
    """

    U: Array
    S: Array
    Vh: Array


class _svd_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.full_matrices, self.dtype, self.options)


class _matrix_power_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.power, self.dtype, self.options)


class _solve_triangular_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.a, self.b, self.upper, self.unit_diagonal, self.system,
            self.dtype, self.options)


class _lu_solve_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.lu, self.pivots, self.b, self.system, self.dtype, self.options)


class _matrix_rank_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.atol, self.rtol, self.dtype, self.options)


class _pinv_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.atol, self.rtol, self.dtype, self.options)


class _lstsq_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.a, self.b, self.atol, self.rtol, self.dtype, self.options)


def cholesky(x: ArrayLike, /, *, upper: bool = False, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The lower L of `x = L @ L^H`, or the upper U of `x = U^H @ U`. It fails unless `x` is
    positive definite.

    x: Hermitian matrices, of which only the factor's triangle is read.
    upper: Whether the result is the upper factor.
    dtype: The type to compute in.
    """
    return _core.cholesky(x, upper, dtype, options)


def lu(x: ArrayLike, /, permute_l: bool = False, *, p_indices: bool = False,
    check_finite: bool = False, **options: Unpack[Options]) -> tuple[Array, ...]:
    """The factors of `x = p @ l @ u`. A singular matrix is no error.

    As in SciPy, the result is (P, L, U).

    x: Matrices of m rows and n columns. The lesser of those is r.
    permute_l: Whether the result is (P @ L, U) instead.
    p_indices: Whether P is the rows of L @ U that make `x`, and not a matrix.
    check_finite: Whether to wait, and raise ValueError if an input has an infinity or a NaN.
    """
    call = _lu_call()
    call.function = _core.lu
    call.x = x
    call.dtype = None
    call.wanted = None
    call.options = options
    return _linalg.lu(call, permute_l=permute_l, p_indices=p_indices, check_finite=check_finite)


def lu_factor(x: ArrayLike, /, *, check_finite: bool = False,
    **options: Unpack[Options]) -> tuple[Array, ...]:
    """The factors of `lu`, in the form that `lu_solve` takes.

    The result is L and U in one matrix, and the row that each row was exchanged with.

    x: The matrices.
    check_finite: Whether to wait, and raise ValueError if an input has an infinity or a NaN.
    """
    call = _lu_factor_call()
    call.function = _core.lu_factor
    call.x = x
    call.dtype = None
    call.options = options
    return _linalg.lu_factor(call, check_finite=check_finite)


def det(x: ArrayLike, /, *, dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """The determinant.

    x: Square matrices.
    dtype: The type to compute in.
    """
    return _core.det(x, dtype, options)


def slogdet(x: ArrayLike, /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> SlogdetResult:
    """The determinant as `sign * exp(logabsdet)`.

    x: Square matrices.
    dtype: The type to compute in.
    Result sign: Its sign, which is 0 for a singular matrix.
    Result logabsdet: The logarithm of its magnitude, which is minus infinity for a singular
        matrix.
    """
    found = _core.slogdet(x, dtype, options)
    return SlogdetResult(found[0], found[1])


@overload
def qr(x: ArrayLike, /, mode: Literal['reduced', 'complete'] = "reduced", *,
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> QRResult: ...


@overload
def qr(x: ArrayLike, /, mode: Literal['r'], *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array: ...


def qr(x: ArrayLike, /, mode: str = "reduced", *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Any:
    """The factors of `x = q @ r`.

    The result is (Q, R), where Q has orthonormal columns and R is upper triangular.

    x: The matrices.
    mode: Q is square if this is complete, and with r the result is R alone.
    dtype: The type to compute in.
    """
    call = _qr_call()
    call.function = _core.qr
    call.x = x
    call.complete = False
    call.dtype = dtype
    call.wanted = None
    call.options = options
    return _linalg.qr(call, mode=mode)


def eigh(x: ArrayLike, /, UPLO: Literal['L', 'U'] = "L", *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> EighResult:
    """The eigenvalues and eigenvectors of Hermitian matrices.

    x: The matrices, of which only one triangle is read.
    UPLO: Whether that is the lower or the upper triangle.
    dtype: The type to compute in.
    Result eigenvalues: The eigenvalues, which are real and ascend.
    Result eigenvectors: The eigenvectors, as columns.
    """
    UPLO = _readers.is_upper(UPLO)
    found = _core.eigh(x, UPLO, dtype, options)
    return EighResult(found[0], found[1])


def eigvalsh(x: ArrayLike, /, UPLO: Literal['L', 'U'] = "L", *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The eigenvalues of Hermitian matrices, which are real and ascend.

    x: The matrices, of which only one triangle is read.
    UPLO: Whether that is the lower or the upper triangle.
    dtype: The type to compute in.
    """
    UPLO = _readers.is_upper(UPLO)
    return _core.eigvalsh(x, UPLO, dtype, options)


def eig(x: ArrayLike, /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> EigResult:
    """The eigenvalues and right eigenvectors of any square matrices. Both are always complex.

    x: Square matrices.
    dtype: The type to compute in.
    Result eigenvalues: The eigenvalues, in no set order.
    Result eigenvectors: The eigenvectors, as columns of length 1.
    """
    found = _core.eig(x, dtype, options)
    return EigResult(found[0], found[1])


def eigvals(x: ArrayLike, /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The eigenvalues of any square matrices. They are always complex, and in no set order.

    x: Square matrices.
    dtype: The type to compute in.
    """
    return _core.eigvals(x, dtype, options)


@overload
def svd(x: ArrayLike, /, full_matrices: bool = True, compute_uv: Literal[True] = True, *,
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> SVDResult: ...


@overload
def svd(x: ArrayLike, /, full_matrices: bool = True, *, compute_uv: Literal[False],
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array: ...


def svd(x: ArrayLike, /, full_matrices: bool = True, compute_uv: bool = True, *,
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Any:
    """The singular value decomposition, `x = u @ diag(s) @ vh`.

    x: The matrices.
    full_matrices: Whether `u` and `vh` are square. Otherwise they have one vector for each
        value.
    compute_uv: Whether the result has the vectors too, or is the singular values alone.
    dtype: The type to compute in.
    """
    call = _svd_call()
    call.function = _core.svd
    call.x = x
    call.full_matrices = full_matrices
    call.dtype = dtype
    call.options = options
    return _linalg.svd(call, compute_uv=compute_uv)


def svdvals(x: ArrayLike, /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The singular values, which are real and descend.

    x: The matrices.
    dtype: The type to compute in.
    """
    return _core.svdvals(x, dtype, options)


def outer(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The matrix of each element of one vector times each element of another.

    x1: The vector with an element for each row.
    x2: The vector with an element for each column.
    """
    return _core.outer(x1, x2, None, options)


def cross(x1: ArrayLike, x2: ArrayLike, /, *, axis: int = -1, **options: Unpack[Options]) -> Array:
    """The cross product of vectors of length 3. The other axes broadcast.

    x1: The vectors on the left.
    x2: The vectors on the right.
    axis: The axis of the vectors. A positive one counts within each input and the result, as in
        NumPy.
    """
    return _core.cross(x1, x2, axis, None, options)


def trace(x: ArrayLike, /, *, offset: int = 0, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The `sum` of each matrix's `diagonal`.

    x: The matrices.
    offset: The diagonal, which is above the main one if positive.
    dtype: The type to compute in.
    """
    return _core.trace(x, offset, -2, -1, dtype, options)


def matrix_power(x: ArrayLike, n: int, /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """Each matrix multiplied by itself. A negative power starts from `inv`, and has its type and
    errors.

    As in NumPy, the first power of an array is that array, unless an option is given.

    x: Square matrices, in the last two axes.
    n: The number of factors. With 0 the result is the identity.
    dtype: The type to compute in.
    """
    call = _matrix_power_call()
    call.function = _core.matrix_power
    call.x = x
    call.power = n
    call.dtype = dtype
    call.options = options
    return _linalg.matrix_power(call)


def vector_norm(x: ArrayLike, /, *, axis: Axes = None, keepdims: bool = False, ord: float = 2,
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """`sum(abs(x) ** order) ** (1 / order)`, which overflows or underflows only if its value
    does.

    x: The values.
    axis: The axes to reduce. None is all of them.
    keepdims: Whether the result keeps those axes, with length 1.
    ord: The order. 0 counts the nonzero elements, and the infinities give the largest and the
        least magnitude.
    dtype: The type to compute in.
    """
    return _core.vector_norm(x, axis, keepdims, ord, dtype, options)


def matrix_norm(x: ArrayLike, /, *, keepdims: bool = False,
    ord: float | Literal['fro', 'f', 'nuc'] | None = "fro", dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """A norm of each matrix.

    x: The matrices.
    keepdims: Whether the result keeps the matrices' axes, with length 1.
    ord: The Frobenius or nuclear norm, or the largest column sum (1), row sum (inf) or singular
        value (2). The negatives of those three give the least.
    dtype: The type to compute in.
    """
    ord = _readers.matrix_order(ord)
    return _core.matrix_norm(x, -2, -1, keepdims, ord, dtype, options)


def solve(x1: ArrayLike, x2: ArrayLike, /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The x of `a @ x = b`. It fails if a pivot is exactly zero.

    x1: Square matrices.
    x2: The right sides, as matrices whose batch broadcasts with that of `x1`, or as one vector.
    dtype: The type to compute in.
    """
    return _core.solve(x1, x2, dtype, options)


def inv(x: ArrayLike, /, *, dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """The inverse. It fails if a pivot is exactly zero.

    x: Square matrices.
    dtype: The type to compute in.
    """
    return _core.inv(x, dtype, options)


def solve_triangular(a: ArrayLike, b: ArrayLike, /, trans: Literal[0, 1, 2, 'N', 'T', 'C'] = 0,
    lower: bool = False, unit_diagonal: bool = False, *, check_finite: bool = False,
    **options: Unpack[Options]) -> Array:
    """`solve` for triangular matrices, in the precision of `lu`.

    a: Square matrices, of which only one triangle is read.
    b: The right sides, as matrices whose batch broadcasts with that of `a`, or as one vector.
    trans: Whether to solve with the matrices, their transposes or their adjoints.
    lower: Whether the lower triangle is read, or the upper one.
    unit_diagonal: Whether the diagonal is taken to be ones.
    check_finite: Whether to wait, and raise ValueError if an input has an infinity or a NaN.
    """
    call = _solve_triangular_call()
    call.function = _core.solve_triangular
    call.a = a
    call.b = b
    call.upper = None
    call.unit_diagonal = unit_diagonal
    call.system = trans
    call.dtype = None
    call.options = options
    return _linalg.solve_triangular(call, lower=lower, check_finite=check_finite)


def lu_solve(lu_and_piv: Sequence[ArrayLike], b: ArrayLike, /,
    trans: Literal[0, 1, 2, 'N', 'T', 'C'] = 0, *, check_finite: bool = False,
    **options: Unpack[Options]) -> Array:
    """`solve` from what `lu_factor` gave for square matrices.

    As in SciPy, `check_finite` looks only at `b`.

    lu_and_piv: The factors and the pivots.
    b: The right sides, as matrices whose batch broadcasts with that of the factors, or as one
        vector.
    trans: Whether to solve with the matrices, their transposes or their adjoints.
    check_finite: Whether to wait, and raise ValueError if an input has an infinity or a NaN.
    """
    call = _lu_solve_call()
    call.function = _core.lu_solve
    call.lu = None
    call.pivots = None
    call.b = b
    call.system = trans
    call.dtype = None
    call.options = options
    return _linalg.lu_solve(call, lu_and_piv=lu_and_piv, check_finite=check_finite)


def matrix_rank(x: ArrayLike, /, tol: ArrayLike | None = None, *, rtol: ArrayLike | None = None,
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """How many singular values do not count as zero, as int64. With neither tolerance, `rtol` is
    the longer side times the epsilon of the type that `svdvals` would give. A vector or a number
    has rank 1 unless it is all zero.

    x: The matrices.
    tol: A singular value counts as zero unless it is above this. It is real, and broadcasts with
        the batch.
    rtol: The same, as a share of the largest singular value.
    dtype: The type to compute in.
    """
    call = _matrix_rank_call()
    call.function = _core.matrix_rank
    call.x = x
    call.atol = tol
    call.rtol = rtol
    call.dtype = dtype
    call.options = options
    return _linalg.matrix_rank(call)


def pinv(x: ArrayLike, /, rcond: ArrayLike | None = None, *,
    rtol: ArrayLike | EllipsisType | None = ..., dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The pseudo-inverse. With neither tolerance, `rtol` is 1e-15, or the longer side times
    float32's epsilon if it computes in single precision.

    x: The matrices.
    rcond: A singular value counts as zero unless it is above this share of the largest.
    rtol: The same, but None is the standard's share, the type's epsilon times the longer side.
    dtype: The type to compute in.
    """
    call = _pinv_call()
    call.function = _core.pinv
    call.x = x
    call.atol = None
    call.rtol = rtol
    call.dtype = dtype
    call.options = options
    return _linalg.pinv(call, rcond=rcond, rtol=rtol)


def lstsq(a: ArrayLike, b: ArrayLike, /, rcond: ArrayLike | None = None, *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> tuple[Array, Array, Array, Array]:
    """Solves by least squares. With neither tolerance, `rcond` is the longer side times the
    epsilon of the type that it computes in.

    The results are the shortest x that makes the norm of `a @ x - b` least, the squared
    residuals, and the rank and singular values of `a`. As in NumPy, the rank is int32, and the
    residuals are empty unless every matrix is tall and of full rank.

    a: The matrices.
    b: The right sides, as matrices whose batch broadcasts with that of `a`, or as one vector.
    rcond: A singular value counts as zero unless it is above this share of the largest. A number
        that is not between 0 and 1 stands for the unit roundoff.
    dtype: The type to compute in.
    """
    call = _lstsq_call()
    call.function = _core.lstsq
    call.a = a
    call.b = b
    call.atol = None
    call.rtol = rcond
    call.dtype = dtype
    call.options = options
    return _linalg.lstsq(call, rcond=rcond)
