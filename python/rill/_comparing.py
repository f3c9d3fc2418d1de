"""Questions about whole arrays."""

from __future__ import annotations

from . import _core
from ._arguments import as_arrays, checked_axis
from ._conversion import convert
from ._typing import ArrayLike


def allclose(
    a: ArrayLike,
    b: ArrayLike,
    /,
    rtol: ArrayLike = 1e-5,
    atol: ArrayLike = 1e-8,
    equal_nan: bool = False,
) -> bool:
    """Whether `isclose` holds everywhere. Waits."""
    return bool(_core.allclose(a, b, rtol, atol, equal_nan, None))


def array_equal(a: ArrayLike, b: ArrayLike, /, equal_nan: bool = False) -> bool:
    """Whether the shapes and the values are the same. Waits."""
    a, b = as_arrays(a, b)
    return a.shape == b.shape and bool(_core.array_equal(a, b, equal_nan, None))


def iscomplexobj(x: ArrayLike, /) -> bool:
    """Whether the type is complex.

    x: An array, a number or nested lists.
    """
    return convert(x, 0).dtype.kind == "c"


def isrealobj(x: ArrayLike, /) -> bool:
    """Whether the type is not complex.

    x: An array, a number or nested lists.
    """
    return not iscomplexobj(x)


def shape(x: ArrayLike, /) -> tuple[int, ...]:
    """The length of each axis.

    x: An array, a number or nested lists.
    """
    return convert(x, 0).shape


def ndim(x: ArrayLike, /) -> int:
    """The number of axes.

    x: An array, a number or nested lists.
    """
    return convert(x, 0).ndim


def size(x: ArrayLike, /, axis: int | None = None) -> int:
    """The number of elements, or the length of one axis.

    x: An array, a number or nested lists.
    axis: The axis, or None for all the elements.
    """
    x = convert(x, 0)
    return x.size if axis is None else x.shape[checked_axis(x, axis)]
