"""The adapters that write, choose, delete and insert elements."""

from __future__ import annotations

from typing import Any

import numpy

from . import _core
from ._arguments import Call, along, as_arrays, checked_axis
from ._conversion import convert
from ._dtypes import PYTHON_TYPES, kind_of, result_type
from ._errors import chosen
from ._options import placement
from ._typing import Array

_KINDS = "buifc"


def copyto(call: Call, destination: Array, source: Any, casting: str) -> None:
    if chosen("casting", casting, {"same_kind": 1, "unsafe": 0}) and isinstance(destination, Array):
        is_weak = type(source) in PYTHON_TYPES
        if not is_weak:
            source = call.source = as_arrays(destination, source)[1]
        dtype = result_type(destination, source) if is_weak else source.dtype
        if _KINDS.index(kind_of(dtype)) > _KINDS.index(kind_of(destination.dtype)):
            raise TypeError(
                f'{dtype} does not cast to {destination.dtype} without casting="unsafe"'
            )
    call()


def choose(call: Call) -> Array:
    call.function = _core.choose if isinstance(call.choices, list | tuple) else _core.choose_stacked
    return call()


def _read_axis(call: Call, obj: Any) -> int:
    """Flattens x if there is no axis, and gives the axis's length."""
    x = as_arrays(call.x, *[obj] * isinstance(obj, Array), options=call.options)[0]
    call.x, axis = along(x, call.axis, call.options)
    call.axis = checked_axis(call.x, axis)
    return int(call.x.shape[call.axis])


def delete(call: Call, obj: Any) -> Array:
    length = _read_axis(call, obj)
    if not isinstance(obj, slice):
        return call()
    *ends, step = obj.indices(length)
    # Here -1 lies before the first position, where the library would count it from the end.
    start, stop = (end if end >= 0 else -length - 1 for end in ends)
    return _core.delete_slice(call.x, call.axis, start, stop, step, call.options)


def insert(call: Call, obj: Any) -> Array:
    length = _read_axis(call, obj)
    if isinstance(obj, slice):
        call.positions = numpy.arange(*obj.indices(length))
    call.values = convert(call.values, call.x._device, call.x.dtype, None, placement(call.options))
    return call()
