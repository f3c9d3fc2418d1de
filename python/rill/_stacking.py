"""NumPy's shorthands for joining and splitting arrays."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Unpack

from . import _core
from ._arguments import Call, along_each, as_arrays, checked_axis
from ._conversion import convert
from ._typing import Array, ArrayLike, Options


def raised(call: Call) -> Any:
    """Of several arrays, the result is a tuple."""
    pairs = ((x, call.function(x, None)) for x in as_arrays(*call.x))
    views = [x if view.ndim == x.ndim else view for x, view in pairs]
    return views[0] if len(views) == 1 else tuple(views)


def append(
    x: ArrayLike, /, values: ArrayLike, axis: int | None = None, **options: Unpack[Options]
) -> Array:
    """x and then the values, along the axis or with both flattened.

    x: The array.
    values: What comes after it.
    axis: The axis to join along, or None to flatten both.
    """
    both = as_arrays(x, values, options=options)
    return _core.concat(*along_each(both, axis, options), None, options)


def parts(call: Call) -> list[Array]:
    if isinstance(call.sections, Sequence) or getattr(call.sections, "ndim", 0) > 0:
        call.function = _core.split_at
    return list(call())


def columns(call: Call) -> list[Array]:
    """The axis is the second, or the only one."""
    call.x = convert(call.x, 0)
    call.axis = 1 if call.x.ndim > 1 else 0
    return parts(call)


def rows(call: Call) -> list[Array]:
    """The axis is the first of two or more."""
    call.x = convert(call.x, 0)
    checked_axis(call.x, 1)
    return parts(call)
