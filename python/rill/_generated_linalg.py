"""Generated from spec/ by tools/generate. Do not edit."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, Unpack

from . import _arguments, _constants, _core, _readers
from ._devices import device_value
from ._errors import chosen
from ._typing import Array, ArrayLike, Axes, DeviceLike, DTypeLike, HasHandle, Options, Shape

__all__ = ["cholesky", "cross", "det", "eigvals", "inv", "outer", "solve", "svdvals", "trace",
    "vector_norm"]


def cholesky(x: ArrayLike, /, *, upper: bool = False, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The lower L of `x = L @ L^H`, or the upper U of `x = U^H @ U`. It fails unless `x` is
    positive definite.

    x: Hermitian matrices, of which only the factor's triangle is read.
    upper: Whether the result is the upper factor.
    dtype: The type to compute in.
    """
    return _core.cholesky(x, upper, dtype, options)


def det(x: ArrayLike, /, *, dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """The determinant.

    x: Square matrices.
    dtype: The type to compute in.
    """
    return _core.det(x, dtype, options)


def eigvals(x: ArrayLike, /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The eigenvalues of any square matrices. They are always complex, and in no set order.

    x: Square matrices.
    dtype: The type to compute in.
    """
    return _core.eigvals(x, dtype, options)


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


def solve(x1: ArrayLike, x2: ArrayLike, /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The x of `a @ x = b`. It fails if a pivot is exactly zero.

    x1: Square matrices.
    x2: The right sides, as matrices whose batch broadcasts with that of `a`, or as one vector.
    dtype: The type to compute in.
    """
    return _core.solve(x1, x2, dtype, options)


def inv(x: ArrayLike, /, *, dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """The inverse. It fails if a pivot is exactly zero.

    x: Square matrices.
    dtype: The type to compute in.
    """
    return _core.inv(x, dtype, options)
