"""The adapters of the functions that make new arrays."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from math import nan
from typing import Any

from . import _core, _elementwise
from ._arguments import Call, as_list
from ._conversion import convert, convert_in_order
from ._devices import device_value
from ._dtypes import PYTHON_TYPES, as_dtype, result_type
from ._errors import axis_error
from ._layout import axes_in_order, read_order, restored
from ._options import delivered, placement
from ._readers import inexact, weak
from ._typing import Array, DeviceLike, DTypeLike, Order, Shape

_MAKERS = {
    _core.empty_like: _core.empty,
    _core.zeros_like: _core.zeros,
    _core.ones_like: _core.ones,
    _core.full_like: _core.full,
}


def _filled(call: Call, axes: Sequence[int] | None) -> Array:
    """Runs `empty`, `zeros`, `ones` or `full`, with the axes lying in that order."""
    shape, value = call.shape, [call.value] if call.function is _core.full else []
    if call.options.get("out") is not None:
        axes = None
    if axes is not None:
        if value and type(value[0]) not in PYTHON_TYPES:
            spread = _core.broadcast_to(convert(value[0], call.device), shape, None)
            value = [_core.permute_dims(spread, axes, None)]
        lengths = as_list(shape)
        shape = [lengths[axis] for axis in axes]
    made: Array = call.function(*value, call.dtype, shape, call.device, call.options)
    return made if axes is None else restored(made, axes)


def _reversed_axes(shape: Shape) -> range:
    return range(len(as_list(shape)))[::-1]


def ordered(call: Call, order: Order) -> Array:
    is_by_columns = read_order(order, "C", "CF") == "F"
    return _filled(call, _reversed_axes(call.shape) if is_by_columns else None)


def like(call: Call, order: Order, shape: Shape | None, device: DeviceLike) -> Array:
    x, letter = convert(call.x, 0), read_order(order, "K")
    call.function, call.device = _MAKERS[call.function], device_value(device) or x._device
    call.dtype = x.dtype if call.dtype is None else as_dtype(call.dtype)
    call.shape = x.shape if shape is None else shape
    axes: Sequence[int] | None = axes_in_order(x, letter)
    if shape is not None and len(as_list(shape)) != x.ndim:
        axes = _reversed_axes(shape) if letter == "F" or (letter == "A" and axes) else None
    return _filled(call, axes)


def eye(call: Call, order: Order) -> Array:
    if read_order(order, "C", "CF") == "C" or call.options.get("out") is not None:
        return call()
    call.rows, call.columns, call.k = call.columns, call.rows, -call.k
    return restored(call())


def copy(call: Call, order: Order) -> Array:
    return convert_in_order(call.x, 0, None, True, order, call.options)


def arange(call: Call) -> Array:
    """With only one bound, that is `stop`, and the values start at 0."""
    start, stop = (None, call.start) if call.stop is None else (call.start, call.stop)
    if stop is None:
        raise TypeError("arange needs a stop")
    start, step = 0 if start is None else start, 1 if call.step is None else call.step
    return _core.arange(weak(start), weak(stop), weak(step), call.dtype, call.device, call.options)


def _has_axes(*ends: Any) -> bool:
    return any(isinstance(end, Sequence) or getattr(end, "ndim", 0) > 0 for end in ends)


def _type_of_ends(dtype: DTypeLike | None, start: Any, stop: Any, other: Any = 1.0) -> Any:
    """The library takes weak ends, and NumPy's scalars have a say in the default type."""
    has_say = dtype is None and (hasattr(start, "dtype") or hasattr(stop, "dtype"))
    return result_type(start, stop, other, 1.0) if has_say else dtype


def _counted_along(call: Call, axis: int) -> Array:
    """The library counts the values along the first axis."""
    if axis == 0:
        return call()
    options = call.options
    call.options = placement(options)
    values = call()
    if not -values.ndim <= operator.index(axis) < values.ndim:
        raise axis_error(axis, values.ndim)
    return delivered(_core.moveaxis(values, 0, axis, None), options)


def _step_between(start: Any, stop: Any, intervals: int, values: Array, call: Call) -> Any:
    if intervals <= 0:
        return nan
    where = placement(call.options)
    ends = [x if type(x) in PYTHON_TYPES else convert(x, values._device) for x in (start, stop)]
    dtype = result_type(*ends, 1.0)
    first, last = (convert(x, values._device, dtype, None, where) for x in ends)
    return _elementwise.divide(_elementwise.subtract(last, first, **where), intervals, **where)


def linspace(call: Call, retstep: bool, axis: int) -> Any:
    start, stop = call.start, call.stop
    if not _has_axes(start, stop):
        call.dtype = _type_of_ends(call.dtype, start, stop)
        is_whole = call.dtype is not None and as_dtype(call.dtype).kind in "iu"
        call.start, call.stop = map(weak if is_whole else inexact, (start, stop))
    values = _counted_along(call, axis)
    if not retstep:
        return values
    intervals = operator.index(call.count) - bool(call.endpoint)
    return values, _step_between(start, stop, intervals, values, call)


def logspace(call: Call, axis: int) -> Array:
    if not _has_axes(call.start, call.stop):
        if not _has_axes(call.base):
            call.dtype = _type_of_ends(call.dtype, call.start, call.stop, call.base)
        call.start, call.stop = inexact(call.start), inexact(call.stop)
    return _counted_along(call, axis)


def geomspace(call: Call, axis: int) -> Array:
    if not _has_axes(call.start, call.stop):
        call.start, call.stop = inexact(call.start), inexact(call.stop)
    return _counted_along(call, axis)


def indices(call: Call, sparse: bool) -> Any:
    call.function = _core.sparse_indices if sparse else _core.indices
    return call()
