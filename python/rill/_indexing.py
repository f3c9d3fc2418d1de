"""The adapters that write, choose, delete and insert elements."""

from __future__ import annotations

from typing import Any

import numpy

from . import _core, _elementwise
from ._arguments import Call, along, as_arrays, checked_axis
from ._constants import INDEX_MODE
from ._conversion import astype, convert
from ._dtypes import PYTHON_TYPES, check_cast, result_type
from ._options import delivered, placement
from ._typing import Array, Casting


def copyto(call: Call, casting: Casting, where: Any) -> None:
    destination, source, options = call.destination, call.source, call.options
    if isinstance(destination, Array):  # or the call refuses it
        if type(source) in PYTHON_TYPES:
            check_cast(result_type(destination, source), destination.dtype, casting)
        else:
            source = as_arrays(destination, source)[1]
            check_cast(source.dtype, destination.dtype, casting)
            call.source = astype(source, destination.dtype, copy=False, **placement(options))
        if where is not True:
            call.source = _where_chosen(where, call.source, destination, options)
    call()


def _where_chosen(where: Any, source: Any, destination: Array, options: Any) -> Array:
    mask = convert(where, destination._device, None if hasattr(where, "dtype") else bool)
    check_cast(mask.dtype, bool, "safe")
    source = convert(source, destination._device, destination.dtype)
    mask = _core.broadcast_to(mask, destination.shape, None)
    return _elementwise.where(mask, source, destination, **placement(options))


def fill_diagonal(call: Call) -> None:
    x = call.x
    if not (isinstance(x, Array) and x.ndim == 2 and x.shape[0] > x.shape[1]):
        call()
        return
    positions = _core.arange(0, x.size, x.shape[1] + 1, None, x._device, call.options)
    _core.put(x, positions, call.values, INDEX_MODE["raise"], call.options)


def put(call: Call) -> None:
    """With no values, nothing is written."""
    values = call.values
    if getattr(values, "size", None) == 0 or (isinstance(values, list | tuple) and not values):
        call.indices = []
    if getattr(call.indices, "dtype", None) == numpy.bool:  # which NumPy reads as 0 and 1
        call.indices = call.indices.astype(int)
    call()


def put_along_axis(call: Call) -> None:
    """An `axis` of None counts all the elements in row-major order."""
    if call.axis is not None:
        call()
        return
    indices = as_arrays(call.destination, call.indices)[1]
    if indices.ndim != 1:
        raise ValueError(f"axis is None, and indices has shape {indices.shape}, not one axis")
    values = _core.broadcast_to(as_arrays(indices, call.values)[1], indices.shape, None)
    _core.put(call.destination, indices, values, INDEX_MODE["raise"], call.options)


def choose(call: Call) -> Array:
    call.function = _core.choose if isinstance(call.choices, list | tuple) else _core.choose_stacked
    options = call.options
    if not isinstance(out := options.get("out"), Array):
        return call()
    choices = call.choices if call.function is _core.choose else [call.choices]
    if all(getattr(x, "dtype", None) == out.dtype for x in choices):
        return call()
    call.options = where = placement(options)  # NumPy casts to `out` whatever its type
    return delivered(astype(call(), out.dtype, copy=False, **where), options)


def _read_axis(call: Call, obj: Any) -> int:
    """Flattens x if there is no axis, and gives the axis's length."""
    if hasattr(obj, "dtype") and obj.dtype.kind not in "biu":
        raise IndexError(f"obj is {obj.dtype}, not bool or an integer type")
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
