"""NumPy's spellings of views, and the adapters that rearrange arrays."""

from __future__ import annotations

import itertools
import math
import operator
from collections.abc import Sequence
from typing import Any

from . import _core
from ._arguments import Call, as_arrays, as_list, checked_axes, checked_axis
from ._conversion import convert
from ._layout import counts_by_columns, read_only, read_order, restored
from ._typing import Array, ArrayLike, Axes, Order


def flip(m: ArrayLike, axis: Axes = None) -> Array:
    """A view that runs backward along those axes, or along all."""
    flipped = _core.flip(m, axis, None)
    return flipped if flipped.ndim > 0 else flipped[()]


def diagonal(a: ArrayLike, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Array:
    """A read-only view of a diagonal, which replaces both axes as the last one."""
    return read_only(_core.diagonal(a, offset, axis1, axis2, None))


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


def rollaxis(a: ArrayLike, axis: int, start: int = 0) -> Array:
    """A view with one axis moved, and the others in their old order.

    a: The array.
    axis: The axis to move.
    start: The axis that it is to come before, or the rank to make it the last.
    """
    x = convert(a, 0)
    axis = checked_axis(x, axis)
    place = x.ndim if start == x.ndim else checked_axis(x, start)
    return _core.moveaxis(x, axis, place - (axis < place), None)


def trim_zeros(filt: ArrayLike, trim: str = "fb", axis: Axes = None) -> Any:
    """A view without the slices at the ends that are all zero. It waits for their number.

    filt: The array. Of a list of numbers the result is a list too, as in NumPy.
    trim: Whether to trim the front (f), the back (b) or both.
    axis: The axes to trim. None is all of them.
    """
    x, ends = convert(filt, 0), trim.lower()
    if ends not in ("f", "b", "fb", "bf"):
        raise ValueError(f"trim is {trim!r}, not 'f', 'b' or 'fb'")
    kept = [slice(None)] * x.ndim
    for along in checked_axes(x, axis):
        used = _core.flatnonzero(x.any(tuple(n for n in range(x.ndim) if n != along)), None)
        if used.size == 0:
            kept[along] = slice(0)
        else:
            first, last = int(used[0]), int(used[-1])
            kept[along] = slice(first if "f" in ends else None, last + 1 if "b" in ends else None)
    if isinstance(filt, list | tuple) and x.ndim == 1:
        return filt[kept[0]]
    return x[tuple(kept)]


def resize_in_place(x: Array, shape: Any, is_shared: bool) -> None:
    lengths = as_list(shape)
    if min(lengths, default=0) < 0:
        raise ValueError(f"shape {shape} has a negative length")
    if not x.flags.forc:
        raise ValueError("only an array whose elements lie side by side can be resized")
    order: Order = "F" if x.flags.fnc else "C"
    elements, size = x.ravel(order), math.prod(lengths)
    if size != x.size:
        if x.base is not None or not x.writable:
            raise ValueError("a view or a read-only array cannot change its size; use rill.resize")
        if is_shared:
            raise ValueError(
                "something else refers to the array; use rill.resize or refcheck=False"
            )
        resized = _core.zeros(x.dtype, size, x._device, None)
        resized[: x.size] = elements[:size]
        elements = resized
    _core.exchange(x, elements.reshape(lengths, order=order))


def reshape(call: Call, order: Order) -> Array:
    (x,) = (call.x,) = as_arrays(call.x, options=call.options)
    if not counts_by_columns(x, read_order(order, "C", "CFA")):
        return call()
    call.x, call.shape = x.T, as_list(call.shape)[::-1]
    turned = call()
    return restored(turned) if turned.base is None else turned.T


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
    if any(abs(shift) >= 2**63 for shift in call.shifts):
        size = convert(call.x, 0).size or 1  # which every length divides
        call.shifts = [shift % size for shift in call.shifts]
    return call()


def diff(call: Call) -> Array:
    """As in NumPy, an `n` of 0 with no ends and no options gives `x` itself."""
    if call.n == 0 and call.prepend is None and call.append is None and not call.options:
        return convert(call.x, 0)
    return call()
