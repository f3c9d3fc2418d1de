"""NumPy's spellings of views, and of joining and rearranging."""

from __future__ import annotations

import itertools
import operator
from collections.abc import Mapping, Sequence
from typing import Any, Literal, Unpack

from . import _core
from ._arguments import along, as_arrays, as_list, checked_axis, weakly_typed
from ._constants import PAD_MODE
from ._conversion import convert
from ._errors import chosen
from ._generated_rill import moveaxis
from ._typing import Array, ArrayLike, Axes, DTypeLike, Options, Shape

_COPY_MODES = {None: 0, True: 1, False: 2}


def reshape(
    x: ArrayLike, /, shape: Shape, *, copy: bool | None = None, **options: Unpack[Options]
) -> Array:
    """The same elements in another shape, where one length may be -1: a view if that can be."""
    return _core.reshape(x, shape, chosen("copy", copy, _COPY_MODES), options)


def flip(x: ArrayLike, /, axis: Axes = None) -> Array:
    """A view that runs backward along those axes, or along all."""
    flipped = _core.flip(x, axis, None)
    return flipped if flipped.ndim > 0 else flipped[()]


def diagonal(x: ArrayLike, /, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Array:
    """A read-only view of a diagonal, which replaces both axes as the last one."""
    return _core.read_only_view(_core.diagonal(x, offset, axis1, axis2, None), None)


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
    return _core.pad(x, as_list(widths), chosen("mode", mode, PAD_MODE), constant_values, options)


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
