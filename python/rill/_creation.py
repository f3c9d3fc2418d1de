"""The adapters of the functions that make new arrays."""

from __future__ import annotations

from typing import Any

from . import _core
from ._arguments import Call
from ._conversion import convert
from ._devices import device_value
from ._dtypes import as_dtype, result_type
from ._readers import inexact, weak
from ._typing import Array, DeviceLike, DTypeLike, Shape

_MAKERS = {
    _core.empty_like: _core.empty,
    _core.zeros_like: _core.zeros,
    _core.ones_like: _core.ones,
}


def like(call: Call, shape: Shape | None, device: DeviceLike) -> Array:
    x = convert(call.x, 0)
    dtype = x.dtype if call.dtype is None else as_dtype(call.dtype)
    rest = (
        dtype,
        x.shape if shape is None else shape,
        device_value(device) or x._device,
        call.options,
    )
    make = _MAKERS.get(call.function)
    return make(*rest) if make else _core.full(call.value, *rest)


def arange(call: Call) -> Array:
    """With only one bound, that is `stop`, and the values start at 0."""
    start, stop = (0, call.start) if call.stop is None else (call.start, call.stop)
    return _core.arange(
        weak(start), weak(stop), weak(call.step), call.dtype, call.device, call.options
    )


def _type_of_ends(dtype: DTypeLike | None, start: Any, stop: Any, other: Any = 1.0) -> Any:
    """The library takes weak ends, and NumPy's scalars have a say in the default type."""
    has_say = dtype is None and (hasattr(start, "dtype") or hasattr(stop, "dtype"))
    return result_type(start, stop, other, 1.0) if has_say else dtype


def linspace(call: Call) -> Array:
    call.dtype = _type_of_ends(call.dtype, call.start, call.stop)
    is_whole = call.dtype is not None and as_dtype(call.dtype).kind in "iu"
    call.start, call.stop = map(weak if is_whole else inexact, (call.start, call.stop))
    return call()


def logspace(call: Call) -> Array:
    call.dtype = _type_of_ends(call.dtype, call.start, call.stop, call.base)
    call.start, call.stop = inexact(call.start), inexact(call.stop)
    return call()


def indices(call: Call, sparse: bool) -> Any:
    call.function = _core.sparse_indices if sparse else _core.indices
    return call()
