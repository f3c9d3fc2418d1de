"""Views, which share their parent's memory, and joining, repeating and rearranging."""

from __future__ import annotations

import itertools
import operator
from collections.abc import Mapping, Sequence
from typing import Any, Literal, Unpack

from . import _core
from ._arguments import along, as_arrays, as_list, checked_axis, weakly_typed
from ._conversion import convert, is_row_major
from ._errors import chosen
from ._generated_rill import moveaxis, permute_dims
from ._typing import Array, ArrayLike, Axes, DTypeLike, Options, Shape

_COPY_MODES = {None: 0, True: 1, False: 2}
_PAD_MODES = {"constant": 0, "edge": 1, "reflect": 2, "symmetric": 3, "wrap": 4}


def reshape(
    x: ArrayLike, /, shape: Shape, *, copy: bool | None = None, **options: Unpack[Options]
) -> Array:
    """The same elements in another shape, where one length may be -1: a view if that can be."""
    return _core.reshape(x, shape, chosen("copy", copy, _COPY_MODES), options)


def ravel(
    x: ArrayLike, /, order: Literal["C", "F", "A", "K"] | None = "C", **options: Unpack[Options]
) -> Array:
    """The elements along one axis: a view if they lie side by side in that order, else a copy.

    The order is row-major ("C"), column-major ("F"), that of the two in which x lies ("A"), or that
    of its strides ("K").
    """
    (x,) = as_arrays(x, options=options)
    chosen("order", order, dict.fromkeys(("C", "F", "A", "K", None), 0))
    if order == "F" or (order == "A" and not is_row_major(x) and is_row_major(x.T)):
        x = x.T
    elif order == "K":
        x = permute_dims(x, _axes_by_stride(x))
    return reshape(x, -1, copy=None if is_row_major(x) else True, **options)


def _axes_by_stride(x: Array) -> list[int]:
    """From the longest stride to the shortest. Axes that have none keep their places."""
    steps = [abs(step) * (length > 1) for step, length in zip(x._strides, x.shape, strict=True)]
    moving = iter(sorted(filter(steps.__getitem__, range(x.ndim)), key=lambda axis: -steps[axis]))
    return [next(moving) if step else axis for axis, step in enumerate(steps)]


def swapaxes(x: ArrayLike, axis1: int, axis2: int, /) -> Array:
    """A view with two axes swapped."""
    x = convert(x, 0)
    order = list(range(x.ndim))
    first, second = checked_axis(x, axis1), checked_axis(x, axis2)
    order[first], order[second] = second, first
    return permute_dims(x, order)


def flip(x: ArrayLike, /, axis: Axes = None) -> Array:
    """A view that runs backward along those axes, or along all."""
    flipped = _core.flip(x, axis, None)
    return flipped if flipped.ndim > 0 else flipped[()]


def diagonal(x: ArrayLike, /, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Array:
    """A read-only view of a diagonal, which replaces both axes as the last one."""
    return _core.read_only_view(_core.diagonal(x, offset, axis1, axis2, None), None)


def broadcast_arrays(*arrays: ArrayLike) -> tuple[Array, ...]:
    """Views of the arrays, all of one shape."""
    return _core.broadcast_arrays(arrays, None)


def broadcast_shapes(*shapes: int | Sequence[int | None]) -> tuple[int | None, ...]:
    """The shape that these broadcast to. None is a length that is not known."""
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
    return tuple(moveaxis(x, axis, 0))


def may_share_memory(a: Array, b: Array, /) -> bool:
    """False only if the two have no element in common."""
    a, b = as_arrays(a, b)
    return _core.may_share_memory(a._handle_value, b._handle_value)


def concat(
    arrays: Sequence[ArrayLike],
    /,
    axis: int | None = 0,
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The arrays joined along an axis that they have."""
    if axis is None:
        arrays = [along(x, None, options)[0] for x in weakly_typed(arrays, options)]
    return _core.concat(arrays, axis or 0, dtype, options)


def stack(
    arrays: Sequence[ArrayLike],
    /,
    axis: int = 0,
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The arrays joined along a new axis."""
    if isinstance(arrays, int | float | complex) or getattr(arrays, "ndim", None) == 0:
        raise TypeError("arrays is one number, not a sequence")
    return _core.stack(arrays, axis, dtype, options)


def tile(x: ArrayLike, repetitions: int | Sequence[int], /, **options: Unpack[Options]) -> Array:
    """The whole of x, that many times along each axis."""
    return _core.tile(x, as_list(repetitions), options)


def repeat(
    x: ArrayLike, repeats: ArrayLike, /, axis: int | None = None, **options: Unpack[Options]
) -> Array:
    """Each position along the axis, that many times. An array of counts waits for their sum."""
    x, axis = along(x, axis, options)
    return _core.repeat(x, repeats, axis, options)


def roll(
    x: ArrayLike, /, shift: int | Sequence[int], axis: Axes = None, **options: Unpack[Options]
) -> Array:
    """Moves elements forward along the axes and around the end, or in row-major order."""
    shifts = as_list(shift)
    if axis is None:
        return _core.roll(x, shifts, None, options)
    axes = as_list(axis)
    if len(shifts) == 1:
        shifts *= len(axes)
    elif len(axes) == 1:
        axes *= len(shifts)
    if len(shifts) != len(axes):
        raise ValueError(f"shift {shift} and axis {axis} differ in length")
    return _core.roll(x, shifts, axes, options)


def pad(
    x: ArrayLike,
    /,
    pad_width: int | Sequence[int] | Sequence[Sequence[int]] | Mapping[int, int | Sequence[int]],
    mode: Literal["constant", "edge", "reflect", "symmetric", "wrap"] = "constant",
    *,
    constant_values: ArrayLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """x with a border: one width, one (before, after) pair, or such a pair for each axis.

    A dict gives a width or a pair for some of the axes.
    """
    widths: Any = pad_width
    if isinstance(widths, Mapping):
        (x,) = as_arrays(x, options=options)
        by_axis = {checked_axis(x, axis): as_list(width) for axis, width in widths.items()}
        widths = [by_axis.get(axis, [0]) for axis in range(x.ndim)]
    if hasattr(widths, "__iter__") and all(hasattr(pair, "__iter__") for pair in widths):
        pairs = [pair * 2 if len(pair) == 1 else pair for pair in map(as_list, widths)]
        widths = [width for before, after in pairs for width in (before, after)]
    elif len(as_list(widths)) > 2:
        raise ValueError(f"pad_width is {pad_width}, not a width, a pair or a list of pairs")
    return _core.pad(x, as_list(widths), chosen("mode", mode, _PAD_MODES), constant_values, options)


def diff(
    x: ArrayLike,
    /,
    n: int = 1,
    axis: int = -1,
    prepend: ArrayLike | None = None,
    append: ArrayLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The n-th difference along the axis, after joining `prepend` and `append` to x."""
    if n == 0 and prepend is None and append is None and not options:
        return convert(x, 0)
    return _core.diff(x, axis, n, prepend, append, options)
