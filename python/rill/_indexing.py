"""NumPy's spellings of writing, choosing, deleting and inserting elements."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, Unpack

import numpy

from . import _core
from ._arguments import as_arrays, checked_axis
from ._constants import INDEX_MODE
from ._conversion import convert
from ._dtypes import PYTHON_TYPES, kind_of, result_type
from ._errors import chosen
from ._manipulation import reshape
from ._options import placement
from ._typing import Array, ArrayLike, Options

_KINDS = "buifc"


def copyto(
    destination: Array,
    source: ArrayLike,
    /,
    casting: Literal["same_kind", "unsafe"] = "same_kind",
    **options: Unpack[Options],
) -> None:
    """`destination[...] = source`, with a choice of stream and allocator.

    Unless `casting` is "unsafe", the source may not be of a higher kind, as floats are to integers.
    """
    if chosen("casting", casting, {"same_kind": 1, "unsafe": 0}) and isinstance(destination, Array):
        is_weak = type(source) in PYTHON_TYPES
        if not is_weak:
            source = as_arrays(destination, source)[1]
        given: Any = source
        dtype = result_type(destination, given) if is_weak else given.dtype
        if _KINDS.index(kind_of(dtype)) > _KINDS.index(kind_of(destination.dtype)):
            raise TypeError(
                f'{dtype} does not cast to {destination.dtype} without casting="unsafe"'
            )
    _core.assign(destination, source, options)


def choose(
    index: ArrayLike,
    choices: Sequence[ArrayLike] | Array,
    /,
    *,
    mode: Literal["raise", "wrap", "clip"] = "raise",
    **options: Unpack[Options],
) -> Array:
    """Each element from the choice that `index` names there. All of them broadcast together."""
    code = chosen("mode", mode, INDEX_MODE)
    if isinstance(choices, list | tuple):
        return _core.choose(index, choices, code, options)
    return _core.choose_stacked(index, choices, code, options)


def _to_edit(x: ArrayLike, obj: Any, axis: int | None, options: Options) -> tuple[Array, int]:
    """x, flattened if there is no axis, and the axis counted from the first."""
    x = as_arrays(x, *[obj] * isinstance(obj, Array), options=options)[0]
    if axis is None:
        return reshape(x, -1, **placement(options)), 0
    return x, checked_axis(x, axis)


def delete(
    x: ArrayLike, /, obj: ArrayLike | slice, axis: int | None = None, **options: Unpack[Options]
) -> Array:
    """x without those positions along the axis, or of its elements in one row. May wait."""
    x, axis = _to_edit(x, obj, axis, options)
    if not isinstance(obj, slice):
        return _core.delete_at(x, obj, axis, options)
    length = x.shape[axis]
    *ends, step = obj.indices(length)
    # Here -1 lies before the first position, where the library would count it from the end.
    start, stop = (end if end >= 0 else -length - 1 for end in ends)
    return _core.delete_slice(x, axis, start, stop, step, options)


def insert(
    x: ArrayLike,
    /,
    obj: ArrayLike | slice,
    values: ArrayLike,
    axis: int | None = None,
    **options: Unpack[Options],
) -> Array:
    """x with values put before one position or before each of several. May wait."""
    x, axis = _to_edit(x, obj, axis, options)
    if isinstance(obj, slice):
        obj = numpy.arange(*obj.indices(x.shape[axis]))
    values = convert(values, x._device, x.dtype, None, placement(options))
    return _core.insert(x, obj, values, axis, options)
