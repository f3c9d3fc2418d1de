"""Arrays from Python's numbers and lists, from other libraries' arrays, and from arrays."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from typing import Any, Unpack

import numpy

from . import _core, _dtypes, _missing
from ._devices import device_for, device_value
from ._dtypes import PYTHON_TYPES, as_dtype, is_bfloat16
from ._options import check_unused, placement
from ._streams import Stream
from ._typing import Array, ArrayLike, DeviceLike, DTypeLike, HasHandle, Number, Options

MAX_RANK = 32
_SEQUENCES = (list, tuple, range)
_HOST_VALUES = (int, float, complex, numpy.generic, numpy.ndarray)

# Each takes an object that is no host buffer, and gives an array over its memory, or None.
importers: list[Callable[[Any], Array | None]] = []


def asarray(
    obj: ArrayLike,
    /,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike = None,
    copy: bool | None = None,
    **options: Unpack[Options],
) -> Array:
    """An array of a number, nested lists, a buffer or another library's array.

    A Rill array is returned as it is unless something must change. Other memory is copied, unless
    `copy` is False: it is then shared, or ValueError says why it cannot be.

    obj: The values.
    dtype: The type. By default it is the one that NumPy would choose.
    device: Where the result goes. By default an array stays, and other values go to the current
        device.
    """
    if type(obj) is _core.ScalarBase:
        obj = _core.read_only_view(obj, None) if copy is False else obj[...]
    elif _has_own_meaning(obj):
        obj = numpy.asarray(obj)
    return asanyarray(obj, dtype, device=device, copy=copy, **options)


def asanyarray(
    obj: ArrayLike,
    /,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike = None,
    copy: bool | None = None,
    **options: Unpack[Options],
) -> Array:
    """`asarray`, but it refuses a masked array, a matrix or a quantity, as operations do.

    obj: The values.
    dtype: The type. By default it is the one that NumPy would choose.
    device: Where the result goes. By default an array stays, and other values go to the current
        device.
    copy: True always copies, False never does, and None copies only if it must.
    """
    if isinstance(copy, str):
        raise ValueError(f"copy is {copy!r}, not True, False or None")
    copy = None if copy is None else bool(copy)
    if copy is False and isinstance(obj, numpy.generic):
        raise ValueError("copy is False, and a NumPy scalar has no memory to share")
    if type(obj) is _core.ScalarBase:
        obj = obj[...]
    target = None if dtype is None else as_dtype(dtype)
    return convert(obj, device_value(device), target, copy, options)


def _has_own_meaning(obj: object) -> bool:
    """Whether NumPy's functions would make more of the object than its plain elements."""
    kind = type(obj)
    if issubclass(kind, numpy.ndarray):
        return kind is not numpy.ndarray and (
            issubclass(kind, numpy.matrix | numpy.ma.MaskedArray)
            or kind.__array_ufunc__ is not numpy.ndarray.__array_ufunc__
        )
    return hasattr(kind, "__array_ufunc__") and hasattr(kind, "units")


def as_kind_of(x: Array, result: Array, options: Options) -> Array:
    """A result of x's shape, as a scalar if x is one."""
    return result[()] if type(x) is _core.ScalarBase and options.get("out") is None else result


def array(
    obj: ArrayLike,
    /,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike = None,
    copy: bool | None = True,
    ndmin: int = 0,
    **options: Unpack[Options],
) -> Array:
    """`asarray`, but a copy by default, and with leading axes of length 1 up to rank `ndmin`.

    obj: The values.
    dtype: The type. By default it is the one that NumPy would choose.
    device: Where the result goes. By default an array stays, and other values go to the current
        device.
    copy: True always copies, False never does, and None copies only if it must.
    """
    x = asarray(obj, dtype, device=device, copy=copy, **options)
    return x if x.ndim >= ndmin else x[(None,) * (ndmin - x.ndim)]


def convert(
    obj: Any,
    device: int,
    dtype: DTypeLike | None = None,
    copy: bool | None = None,
    options: Options | None = None,
) -> Array:
    """`asanyarray` with its arguments read. A scalar that need not change stays one."""
    if isinstance(obj, Array):
        return _from_array(obj, device, dtype, copy, options)
    if type(obj) not in PYTHON_TYPES and not isinstance(obj, _SEQUENCES):
        return _from_foreign(obj, device, dtype, copy, options)
    if copy is False:
        raise ValueError(f"copy is False, and a {type(obj).__name__} has no memory to share")
    if isinstance(obj, _SEQUENCES):
        return _from_sequence(obj, device, dtype, options)
    return _core.full(obj, dtype, (), device, options)


def _from_array(
    x: Array, device: int, dtype: DTypeLike | None, copy: bool | None, options: Options | None
) -> Array:
    stays = device in (0, x._device)
    has_out = options is not None and options.get("out") is not None
    if stays and (dtype is None or x.dtype == dtype) and not copy and not has_out:
        if options:
            check_unused(x._device, options)
        return x
    if copy is False:
        raise ValueError("copy is False, and a change of type or device needs a copy")
    return _core.copy(x, dtype, options) if stays else _core.to_device(x, device, dtype, options)


def _from_foreign(
    obj: Any, device: int, dtype: DTypeLike | None, copy: bool | None, options: Options | None
) -> Array:
    if _has_own_meaning(obj):
        raise _missing.subclass_error(obj)
    if (host := _host_buffer(obj)) is not None:
        return _from_host(host, device, dtype, copy, options)
    for importer in importers:
        if (shared := importer(obj)) is not None:
            if copy is False:
                return _from_array(shared, device, dtype, copy, options)
            device = device or default_device(options or {})
            return detached(_from_array(shared, device, dtype, True, options), options)
    # Only a type can make numbers of texts and of other objects, such as fractions.
    host = numpy.asarray(obj, copy=False if copy is False else None)
    if host.dtype.kind in "OSU" and dtype is None:
        reason = _missing.type_error(host.dtype)
        raise TypeError(f"cannot make an array of a {type(obj).__name__}. {reason}")
    return _from_host(host, device, dtype, copy, options)


def detached(copied: Array, options: Options | None = None) -> Array:
    """Waits for a copy of another library's memory, which its owner may write next."""
    stream = (options or {}).get("stream")
    handle = _core.current_stream(copied._device) if stream is None else stream._handle
    _core.stream_synchronize(handle.value)
    return copied


def default_device(options: Options) -> int:
    """That of the stream or of `out`, else the current one. The call itself refuses a bad one."""
    placed = options.get("stream") or options.get("out")
    return getattr(getattr(placed, "device", None), "_value", 0) or _core.current_device()


def _host_buffer(obj: Any) -> numpy.ndarray[Any, Any] | None:
    if isinstance(obj, numpy.ndarray | numpy.generic):
        return numpy.asarray(obj)
    # GPU libraries refuse the buffer protocol, each with an exception of its own.
    if not (isinstance(obj, bytes) or hasattr(type(obj), "__cuda_array_interface__")):
        with contextlib.suppress(TypeError, BufferError):
            return numpy.asarray(memoryview(obj))
    return None


def _from_host(
    host: numpy.ndarray[Any, Any],
    device: int,
    dtype: DTypeLike | None,
    copy: bool | None,
    options: Options | None,
) -> Array:
    source = host.dtype if is_bfloat16(host.dtype) else _dtypes.DTYPES.get(host.dtype.name)
    if source is None:
        if dtype is None or copy is False:
            raise _missing.type_error(host.dtype)
        host = host.astype(source := as_dtype(dtype))
    if copy is False:
        target = device_for(device or default_device(options or {}))
        if not host.dtype.isnative:
            raise ValueError("copy is False, and the buffer is in another byte order")
        if target.backend != "cpu":
            raise ValueError(f"copy is False, and the buffer is on the host, not on {target}")
        shared = _core.share_buffer(as_buffer(host), source, target._value)
        return _from_array(shared, 0, dtype, copy, options)
    dense = numpy.asarray(host, source, order="C")
    return _core.from_host(as_buffer(dense), source, host.shape, dtype, device, options)


def as_buffer(host: numpy.ndarray[Any, Any]) -> numpy.ndarray[Any, Any]:
    """The same memory, for the buffer protocol, which has no format for bfloat16."""
    return host.view("u2") if is_bfloat16(host.dtype) else host


def _flatten(nested: Any) -> tuple[list[int], list[Any], set[type]]:
    """The shape of the regular levels, what lies below them, and its types."""
    shape: list[int] = []
    items = [nested]
    while True:
        types = set(map(type, items))
        if not types or not all(issubclass(kind, _SEQUENCES) for kind in types):
            return shape, items, types
        lengths = set(map(len, items))
        if len(lengths) > 1:
            raise ValueError(f"the lists along axis {len(shape)} have lengths {sorted(lengths)}")
        if len(shape) == MAX_RANK:
            raise ValueError(f"the lists are nested more than {MAX_RANK} deep")
        shape.append(lengths.pop())
        level: list[Any] = []
        for item in items:
            level.extend(item)  # asks for all its room at once, so a vast range fails early
        items = level


def _from_sequence(
    nested: Any, device: int, dtype: DTypeLike | None, options: Options | None
) -> Array:
    shape, items, types = _flatten(nested)
    if all(issubclass(kind, _HOST_VALUES) or not _is_array_type(kind) for kind in types):
        # float64 holds each value on its way to bfloat16, which is then rounded once.
        host = numpy.array(items, float if is_bfloat16(dtype) else dtype)
        if host.dtype == object and types <= set(PYTHON_TYPES):
            raise OverflowError("the list holds an integer that fits no integer type")
        return _from_host(host.reshape(*shape, *host.shape[1:]), device, dtype, None, options)
    device = device or next((x._device for x in items if isinstance(x, Array)), 0)
    parts = [convert(item, device, dtype) for item in items]
    whole = _core.stack(parts, 0, None, None)
    if options or len(shape) > 1:
        return _core.reshape(whole, (*shape, *parts[0].shape), 1, options)
    return whole


def _is_array_type(kind: type) -> bool:
    return hasattr(kind, "__dlpack__") or hasattr(kind, "__cuda_array_interface__")


def astype(
    x: Array,
    /,
    dtype: DTypeLike,
    *,
    copy: bool = True,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Array:
    """x in another type. Floats truncate to integers and then wrap as those do; NaN gives 0.

    copy: If it is False, `x` itself may be the result.
    """
    result = convert(x, device_value(device), as_dtype(dtype), copy or None, options)
    return as_kind_of(x, result, options)


def is_row_major(x: Array) -> bool:
    """Whether the elements lie side by side, the last axis fastest."""
    expected = 1
    for step, length in zip(reversed(x._strides), reversed(x.shape), strict=True):
        if length > 1 and step != expected:
            return False
        expected *= length
    return True


def ascontiguousarray(
    x: ArrayLike, /, dtype: DTypeLike | None = None, **options: Unpack[Options]
) -> Array:
    """x's own memory if it is row-major already, else a copy. It has one axis at least."""
    if isinstance(x, Number) or getattr(x, "ndim", None) == 0:
        x = asanyarray(x, dtype, **placement(options))[None]
    return _core.ascontiguousarray(x, dtype, options)


def to_device(
    x: Array,
    device: DeviceLike,
    /,
    *,
    out: Array | None = None,
    stream: Stream | None = None,
    allocator: HasHandle | None = None,
) -> Array:
    """x if it is on that device, else a copy there. `stream` and `allocator` are the target's.

    x: The array.
    device: Where it is to be.
    """
    is_plain = out is None and stream is None and allocator is None
    options = None if is_plain else Options(out=out, stream=stream, allocator=allocator)
    result = convert(x, device_value(device) or _core.current_device(), None, None, options)
    return as_kind_of(x, result, options or {})
