"""Questions about whole arrays."""

from __future__ import annotations

import math

from . import _core
from ._arguments import as_arrays, checked_axes
from ._conversion import convert
from ._typing import ArrayLike, Axes


def allclose(
    a: ArrayLike,
    b: ArrayLike,
    rtol: ArrayLike = 1e-5,
    atol: ArrayLike = 1e-8,
    equal_nan: bool = False,
) -> bool:
    """Whether `isclose` holds everywhere. Waits."""
    return bool(_core.allclose(a, b, rtol, atol, equal_nan, None))


def array_equal(a1: ArrayLike, a2: ArrayLike, equal_nan: bool = False) -> bool:
    """Whether the shapes and the values are the same. Waits."""
    a1, a2 = as_arrays(a1, a2)
    return a1.shape == a2.shape and bool(_core.array_equal(a1, a2, equal_nan, None))


def array_equiv(a1: ArrayLike, a2: ArrayLike) -> bool:
    """Whether the shapes broadcast together, and the values are then the same. Waits.

    a1: One array.
    a2: The other.
    """
    a1, a2 = as_arrays(a1, a2)
    lengths = zip(a1.shape[::-1], a2.shape[::-1], strict=False)
    return all(m == n or 1 in (m, n) for m, n in lengths) and bool((a1 == a2).all())


def iscomplexobj(x: ArrayLike) -> bool:
    """Whether the type is complex.

    x: An array, a number or nested lists.
    """
    return convert(x, 0).dtype.kind == "c"


def isrealobj(x: ArrayLike) -> bool:
    """Whether the type is not complex.

    x: An array, a number or nested lists.
    """
    return not iscomplexobj(x)


def shape(a: ArrayLike) -> tuple[int, ...]:
    """The length of each axis.

    a: An array, a number or nested lists.
    """
    return convert(a, 0).shape


def ndim(a: ArrayLike) -> int:
    """The number of axes.

    a: An array, a number or nested lists.
    """
    return convert(a, 0).ndim


def size(a: ArrayLike, axis: Axes = None) -> int:
    """The number of elements, in all or along some axes.

    a: An array, a number or nested lists.
    axis: The axes, or None for all of them.
    """
    x = convert(a, 0)
    return x.size if axis is None else math.prod(x.shape[n] for n in checked_axes(x, axis))
