"""Questions about whole arrays, and comparisons within a tolerance."""

from __future__ import annotations

from typing import Unpack

from . import _dtypes
from ._arguments import as_arrays, checked_axis
from ._conversion import convert
from ._elementwise import isfinite, isinf, isnan, signbit
from ._options import elementwise_shorthand
from ._typing import Array, ArrayLike, Options


def promoted(*operands: ArrayLike, at_least: float | bool = False) -> list[Array]:
    """Arrays of one type and device. Python numbers, such as `at_least`, are weak."""
    arrays = as_arrays(*operands)
    kinds = [
        given if type(given) in _dtypes.PYTHON_TYPES else x
        for given, x in zip(operands, arrays, strict=True)
    ]
    dtype = _dtypes.result_type(*kinds, at_least)
    return [convert(kind, x._device, dtype) for kind, x in zip(kinds, arrays, strict=True)]


@elementwise_shorthand
def isclose(
    a: ArrayLike,
    b: ArrayLike,
    /,
    rtol: ArrayLike = 1e-5,
    atol: ArrayLike = 1e-8,
    equal_nan: bool = False,
    **options: Unpack[Options],
) -> Array:
    """Whether abs(a - b) <= atol + rtol * abs(b), or the two are the same infinity."""
    a, b = promoted(a, b, at_least=1.0)
    close = (abs(a - b) <= abs(b) * rtol + atol) & isfinite(b) | (a == b)
    return close | isnan(a) & isnan(b) if equal_nan else close


def allclose(
    a: ArrayLike,
    b: ArrayLike,
    /,
    rtol: ArrayLike = 1e-5,
    atol: ArrayLike = 1e-8,
    equal_nan: bool = False,
) -> bool:
    """Whether `isclose` holds everywhere. Waits."""
    return bool(isclose(a, b, rtol, atol, equal_nan).all())


def array_equal(a: ArrayLike, b: ArrayLike, /, equal_nan: bool = False) -> bool:
    """Whether the shapes and the values are the same. Waits."""
    a, b = as_arrays(a, b)
    if a.shape != b.shape:
        return False
    return bool(((a == b) | isnan(a) & isnan(b) if equal_nan else a == b).all())


@elementwise_shorthand
def isposinf(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """Whether x is the positive infinity."""
    return isinf(x) & ~signbit(x)


@elementwise_shorthand
def isneginf(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """Whether x is the negative infinity."""
    return isinf(x) & signbit(x)


@elementwise_shorthand
def isreal(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """Whether the imaginary part is zero."""
    return convert(x, 0).imag == 0


@elementwise_shorthand
def iscomplex(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """Whether the imaginary part is not zero."""
    return convert(x, 0).imag != 0


def iscomplexobj(x: ArrayLike, /) -> bool:
    """Whether the type is complex."""
    return convert(x, 0).dtype.kind == "c"


def isrealobj(x: ArrayLike, /) -> bool:
    """Whether the type is not complex."""
    return not iscomplexobj(x)


def shape(x: ArrayLike, /) -> tuple[int, ...]:
    """The length of each axis."""
    return convert(x, 0).shape


def ndim(x: ArrayLike, /) -> int:
    """The number of axes."""
    return convert(x, 0).ndim


def size(x: ArrayLike, /, axis: int | None = None) -> int:
    """The number of elements, or the length of one axis."""
    x = convert(x, 0)
    return x.size if axis is None else x.shape[checked_axis(x, axis)]
