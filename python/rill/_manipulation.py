"""NumPy's spellings of views, and the adapters that rearrange arrays."""

from __future__ import annotations

import itertools
import operator
from collections.abc import Mapping, Sequence
from typing import Any

from . import _core
from ._arguments import Call, as_arrays, as_list, checked_axis
from ._conversion import convert
from ._typing import Array, ArrayLike, Axes


def flip(x: ArrayLike, /, axis: Axes = None) -> Array:
    """A view that runs backward along those axes, or along all."""
    flipped = _core.flip(x, axis, None)
    return flipped if flipped.ndim > 0 else flipped[()]


def diagonal(x: ArrayLike, /, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Array:
    """A read-only view of a diagonal, which replaces both axes as the last one."""
    return _core.read_only_view(_core.diagonal(x, offset, axis1, axis2, None), None)


def broadcast_shapes(*shapes: int | Sequence[int | None]) -> tuple[int | None, ...]:
    """The shape that these broadcast to. None is a length that is not known.

    shapes: The shapes, of which an integer is one with one axis.
    """
    result: list[int | None] = []
    backward = [reversed(shape if isinstance(shape, Sequence) else [shape]) for shape in shapes]
    for lengths in itertools.zip_longest(*backward, fillvalue=1):
        known = {operator.index(length) for length in lengths if length is not None} - {1}
        if len(known) > 1 or min(known, default=0) < 0:
            raise ValueError(f"shapes {', '.join(map(str, shapes))} do not broadcast")
        result.append(None if None in lengths else max(known, default=1))
    return tuple(reversed(result))


def unstack(x: ArrayLike, /, *, axis: int = 0) -> tuple[Array, ...]:
    """One view for each position along the axis or, of a vector, one scalar."""
    return tuple(_core.moveaxis(x, axis, 0, None))


def may_share_memory(a: Array, b: Array, /) -> bool:
    """False only if the two have no element in common.

    a: One array.
    b: The other.
    """
    a, b = as_arrays(a, b)
    return _core.may_share_memory(a._handle_value, b._handle_value)


def roll(call: Call, shift: object, axis: Axes) -> Array:
    call.shifts = as_list(shift)
    if axis is not None:
        call.axes = as_list(axis)
        if len(call.shifts) == 1:
            call.shifts *= len(call.axes)
        elif len(call.axes) == 1:
            call.axes *= len(call.shifts)
        if len(call.shifts) != len(call.axes):
            raise ValueError(f"shift {shift} and axis {axis} differ in length")
    return call()


def pad(call: Call, pad_width: object) -> Array:
    widths: Any = pad_width
    if isinstance(widths, Mapping):
        (x,) = (call.x,) = as_arrays(call.x, options=call.options)
        by_axis = {checked_axis(x, axis): as_list(width) for axis, width in widths.items()}
        widths = [by_axis.get(axis, [0]) for axis in range(x.ndim)]
    if hasattr(widths, "__iter__") and all(hasattr(pair, "__iter__") for pair in widths):
        pairs = [pair * 2 if len(pair) == 1 else pair for pair in map(as_list, widths)]
        widths = [width for before, after in pairs for width in (before, after)]
    elif len(as_list(widths)) > 2:
        raise ValueError(f"pad_width is {pad_width}, not a width, a pair or a list of pairs")
    call.widths = as_list(widths)
    return call()


def diff(call: Call) -> Array:
    """As in NumPy, an `n` of 0 with no ends and no options gives `x` itself."""
    if call.n == 0 and call.prepend is None and call.append is None and not call.options:
        return convert(call.x, 0)
    return call()
