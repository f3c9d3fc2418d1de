"""Generated from spec/ by tools/generate. Do not edit."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, Unpack

from . import _arguments, _constants, _core
from ._devices import device_value
from ._errors import chosen
from ._typing import Array, ArrayLike, Axes, DeviceLike, DTypeLike, HasHandle, Options, Shape

__all__ = ["adjoint", "broadcast_to", "conj_view", "expand_dims", "imag", "matrix_transpose",
    "moveaxis", "mul_add", "permute_dims", "real", "squeeze"]


def mul_add(a: ArrayLike, x: ArrayLike, b: ArrayLike, y: ArrayLike, /, *,
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """`a * x + b * y` in one pass, with the types and the rounding of those three steps.

    a: The factor of `x`.
    x: The first term's values.
    b: The factor of `y`.
    y: The second term's values.
    dtype: The type to compute in.
    """
    return _core.mul_add(a, x, b, y, dtype, options)


def permute_dims(x: ArrayLike, /, axes: Axes = None) -> Array:
    """A view with the axes in another order.

    x: The array.
    axes: Each axis of `x`, in the result's order. If they are left out, the order is reversed.
        None is all of them.
    """
    return _core.permute_dims(x, axes, None)


def moveaxis(x: ArrayLike, source: Axes, destination: Axes, /) -> Array:
    """A view with some axes moved, and the others in their old order.

    x: The array.
    source: The axes to move.
    destination: Their places in the result.
    """
    return _core.moveaxis(x, source, destination, None)


def matrix_transpose(x: ArrayLike, /) -> Array:
    """A view with the last two axes swapped.

    x: The matrices.
    """
    return _core.matrix_transpose(x, None)


def broadcast_to(x: ArrayLike, /, shape: Shape) -> Array:
    """A view of a shape that `x` broadcasts to. It is read-only if it repeats elements.

    x: The array.
    shape: The result's shape.
    """
    return _core.broadcast_to(x, shape, None)


def squeeze(x: ArrayLike, /, axis: Axes = None) -> Array:
    """A view without axes of length 1.

    x: The array.
    axis: The axes to drop, each of length 1. If they are left out, every such axis goes. None is
        all of them.
    """
    return _core.squeeze(x, axis, None)


def expand_dims(x: ArrayLike, /, axis: Axes = 0) -> Array:
    """A view with new axes of length 1.

    x: The array.
    axis: The places of the new axes in the result.
    """
    return _core.expand_dims(x, axis, None)


def real(x: ArrayLike, /) -> Array:
    """A view of the real parts, which is all of an array that is not complex.

    x: The array.
    """
    return _core.real(x, None)


def imag(x: ArrayLike, /) -> Array:
    """A view of the imaginary parts, or read-only zeros for an array that is not complex.

    x: The array.
    """
    return _core.imag(x, None)


def conj_view(x: ArrayLike, /) -> Array:
    """A view that conjugates as it is read and written, where `conj` gives an array of its own.

    x: The array.
    """
    return _core.conj_view(x, None)


def adjoint(x: ArrayLike, /) -> Array:
    """A view that conjugates, with the last two axes swapped.

    x: The array.
    """
    return _core.adjoint(x, None)
