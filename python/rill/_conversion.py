"""From Python's lists and buffers to arrays, and back."""

from __future__ import annotations

import array as packed_array
import itertools
import struct
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Unpack

from . import _core, _dtypes
from ._devices import device_for, device_value
from ._dtypes import DTYPES, PYTHON_TYPES, DType, as_dtype
from ._options import check_unused
from ._streams import Stream
from ._typing import Array, ArrayLike, DeviceLike, DTypeLike, HasHandle, Options

if TYPE_CHECKING:
    import numpy

MAX_RANK = 32
_SEQUENCES = (list, tuple, range)
_FORMAT_KINDS = {"b": ["?"], "i": [*"bhilqn"], "u": [*"BHILQN"], "f": [*"efd"], "c": ["Zf", "Zd"]}
_BUFFER_TYPES = {
    (code, dtype.itemsize): dtype
    for dtype in DTYPES.values()
    for code in _FORMAT_KINDS[dtype.kind]
    if dtype is not _dtypes.bfloat16
}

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
    """
    target = None if dtype is None else as_dtype(dtype)
    return convert(obj, device_value(device), target, copy, options)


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
    """`asarray`, but a copy by default, and with leading axes of length 1 up to rank `ndmin`."""
    x = asarray(obj, dtype, device=device, copy=copy, **options)
    return x if x.ndim >= ndmin else x[(None,) * (ndmin - x.ndim)]


def convert(
    obj: Any,
    device: int,
    dtype: DType | None = None,
    copy: bool | None = None,
    options: Options | None = None,
) -> Array:
    """`asarray` with its arguments read."""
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
    x: Array, device: int, dtype: DType | None, copy: bool | None, options: Options | None
) -> Array:
    stays = device in (0, x._device)
    has_out = options is not None and options.get("out") is not None
    if stays and (dtype is None or dtype is x.dtype) and not copy and not has_out:
        if options:
            check_unused(x._device, options)
        return x
    if copy is False:
        raise ValueError("copy is False, and a change of type or device needs a copy")
    return _core.copy(x, dtype, options) if stays else _core.to_device(x, device, dtype, options)


def _from_foreign(
    obj: Any, device: int, dtype: DType | None, copy: bool | None, options: Options | None
) -> Array:
    # GPU libraries refuse the buffer protocol, each with an exception of its own.
    may_be_buffer = not (isinstance(obj, bytes) or hasattr(type(obj), "__cuda_array_interface__"))
    if may_be_buffer and (host := _host_buffer(obj)):
        return _from_buffer(*host, device, dtype, copy, options)
    for importer in importers:
        if (shared := importer(obj)) is not None:
            if copy is False:
                return _from_array(shared, device, dtype, copy, options)
            device = device or default_device(options or {})
            return detached(_from_array(shared, device, dtype, True, options), options)
    python_type: Any
    for python_type in (int, float, complex):
        if isinstance(obj, python_type):
            return convert(python_type(obj), device, dtype, copy, options)
    if hasattr(obj, "__array__") and (host := _host_buffer(obj.__array__())):
        return _from_buffer(*host, device, dtype, copy, options)
    raise TypeError(f"cannot make an array of a {type(obj).__name__}")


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


def _host_buffer(obj: Any) -> tuple[memoryview, DType] | None:
    try:
        view = memoryview(obj)
    except (TypeError, BufferError):
        return None
    except ValueError:
        # The buffer protocol has no format for some of NumPy's types.
        return memoryview(obj.view("uint16")), _only_bfloat16(obj.dtype)
    dtype = _BUFFER_TYPES.get((view.format.lstrip("@=<>!"), view.itemsize))
    # NumPy's dates and texts give their bytes.
    if dtype is None or getattr(getattr(obj, "dtype", None), "kind", dtype.kind) != dtype.kind:
        raise TypeError(f"Rill has no type for {getattr(obj, 'dtype', view.format)!r}")
    return view, dtype


def _only_bfloat16(dtype: object) -> DType:
    if str(dtype) != "bfloat16":
        raise TypeError(f"Rill has no type for {dtype!r}")
    return _dtypes.bfloat16


def _from_buffer(
    view: memoryview,
    source: DType,
    device: int,
    dtype: DType | None,
    copy: bool | None,
    options: Options | None,
) -> Array:
    is_swapped = view.format[0] in (">!" if sys.byteorder == "little" else "<")
    if copy is False:
        target = device_for(device or default_device(options or {}))
        if target.backend != "cpu" or is_swapped:
            reason = "in another byte order" if is_swapped else f"on the host, not on {target}"
            raise ValueError(f"copy is False, and the buffer is {reason}")
        return _from_array(_core.share_buffer(view, source, target._value), 0, dtype, copy, options)
    data: Any = view if view.c_contiguous else view.tobytes()
    if is_swapped:
        data = swapped(view.tobytes(), source)
    return _core.from_host(data, source, view.shape or (), dtype, device, options)


def swapped(data: bytes | bytearray, dtype: DType) -> bytes:
    """The same values in the other byte order."""
    width = dtype.itemsize // 2 if dtype.kind == "c" else dtype.itemsize
    words = packed_array.array({1: "B", 2: "H", 4: "I", 8: "Q"}[width], data)
    words.byteswap()
    return words.tobytes()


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


def _from_sequence(nested: Any, device: int, dtype: DType | None, options: Options | None) -> Array:
    shape, items, types = _flatten(nested)
    scalar_types = [PYTHON_TYPES.get(kind) or _numpy_scalar_type(kind) for kind in types]
    if None in scalar_types:
        device = device or next((x._device for x in items if isinstance(x, Array)), 0)
        parts = [convert(item, device, dtype) for item in items]
        if options or len(shape) > 1:
            whole = _core.stack(parts, 0, None, None)
            return _core.reshape(whole, (*shape, *parts[0].shape), 1, options)
        return _core.stack(parts, 0, None, None)
    if dtype is None:
        dtype = _dtypes.result_type(*scalar_types) if types else _dtypes.float64
        if dtype is _dtypes.int64 and max(items) >= 2**63:
            dtype = _dtypes.uint64 if min(items) >= 0 else _dtypes.float64
    # float64 holds each value on its way to a half, which is then rounded once.
    packed = _dtypes.float64 if dtype.kind == "f" and dtype.itemsize == 2 else dtype
    return _core.from_host(_pack(items, packed), packed, shape, dtype, device, options)


def _numpy_scalar_type(kind: type) -> DType | None:
    return DTYPES.get(kind.__name__) if kind.__module__ == "numpy" else None


def _pack(values: list[Any], dtype: DType) -> bytes:
    if dtype.kind == "b":
        return bytes(map(bool, values))
    if dtype.kind == "c":
        values = [part for z in map(complex, values) for part in (z.real, z.imag)]
    try:
        return packed_array.array(
            dtype._format, map(int, values) if dtype.kind in "iu" else values
        ).tobytes()
    except OverflowError as error:
        raise OverflowError(f"the list holds a value that does not fit {dtype}") from error


def astype(
    x: Array,
    /,
    dtype: DTypeLike,
    *,
    copy: bool = True,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Array:
    """x in another type. Floats become integers by truncation, saturating, with NaN as 0."""
    return convert(x, device_value(device), as_dtype(dtype), copy or None, options)


def copy(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """A row-major copy."""
    return _core.copy(x, None, options)


def ascontiguousarray(
    x: ArrayLike, /, dtype: DTypeLike | None = None, **options: Unpack[Options]
) -> Array:
    """x's own memory if it is row-major already, else a copy."""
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
    """x if it is on that device, else a copy there. `stream` and `allocator` are the target's."""
    is_plain = out is None and stream is None and allocator is None
    options = None if is_plain else Options(out=out, stream=stream, allocator=allocator)
    return convert(x, device_value(device) or _core.current_device(), None, None, options)


def to_numpy(x: Array, /, **options: Unpack[Options]) -> numpy.ndarray[Any, Any]:
    """Waits for x and copies it to a NumPy array. bfloat16, which NumPy lacks, becomes float32."""
    import numpy

    x = convert(x, 0)
    dtype = _dtypes.float32 if x.dtype is _dtypes.bfloat16 else x.dtype
    result = numpy.empty(x.shape, dtype.name)
    _core.to_host(result, x, dtype, options)
    return result


def to_bytes(x: Array, dtype: DType | None = None) -> bytearray:
    """x's elements, row-major."""
    data = bytearray(x.size * (dtype or x.dtype).itemsize)
    _core.to_host(data, x, dtype, None)
    return data


def tolist(x: Array, /) -> Any:
    """Nested lists of Python numbers, or one number if there are no axes."""
    dtype = _dtypes.float32 if x.dtype is _dtypes.bfloat16 else x.dtype
    count = x.size * (2 if dtype.kind == "c" else 1)
    values: list[Any] = list(struct.unpack(f"{count}{dtype._format}", to_bytes(x, dtype)))
    if dtype.kind == "c":
        values = list(map(complex, values[::2], values[1::2]))
    counts = list(itertools.accumulate(x.shape, int.__mul__, initial=1))
    for length, lists in zip(reversed(x.shape), reversed(counts[:-1]), strict=True):
        values = [values[i * length : (i + 1) * length] for i in range(lists)]
    return values[0]
