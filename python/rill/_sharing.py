"""Sharing memory with other libraries: DLPack and the CUDA array interface."""

from __future__ import annotations

import sys
from typing import Any

from . import _conversion, _core
from ._devices import Device, device_for, device_value
from ._dtypes import DTYPES, DType, is_bfloat16
from ._errors import UnavailableError
from ._foreign_streams import (
    LEGACY,
    knows_stream_of,
    legacy_stream,
    owner_at,
    side_streams,
    stream_at,
)
from ._streams import Stream, current_stream
from ._typing import Array, DeviceLike

_VERSION = (1, 0)
_HOST = (1, 0)  # DLPack's type and id
# As a `stream` argument, it asks for no order.
_UNORDERED = -1
_BYTE_ORDER = "<" if sys.byteorder == "little" else ">"


def _stream_at(address: int, device: Device) -> Stream:
    """The stream that another library names."""
    current = current_stream(device)
    return current if address in (_UNORDERED, current.native) else stream_at(address, device)


def _tie_to_libraries(x: Array) -> Array:
    """Also orders x's memory with the streams that no exchange names and yet may use it.

    An import names none of the producer's, and a reader of the CUDA array interface names none.
    """
    for stream in side_streams(x.device).values():
        _core.borrow_buffer(x, stream)
    return x


def _consumers_stream(stream: int | Stream | None, device: Device) -> Stream:
    if isinstance(stream, Stream):
        return stream
    if stream is None:
        return legacy_stream(device) if device.backend == "cuda" else current_stream(device)
    if device.backend == "cpu" and stream != _UNORDERED:
        raise ValueError(f"stream is {stream!r}; on the CPU it must be None")
    return _stream_at(stream, device)


def _named_device(name: tuple[int, int]) -> Device:
    try:
        return device_for(_core.device_from_dlpack(int(name[0]), int(name[1])))
    except UnavailableError as error:
        raise BufferError(str(error)) from None


def dlpack_device(x: Array, /) -> tuple[int, int]:
    """DLPack's type and id for the array's device."""
    return _core.device_to_dlpack(x._device)


def to_capsule(
    x: Array,
    /,
    *,
    stream: int | Stream | None = None,
    max_version: tuple[int, int] | None = None,
    dl_device: tuple[int, int] | None = None,
    copy: bool | None = None,
) -> Any:
    """A DLPack capsule of the array, ready for work that is queued on `stream` from now on.

    Unless `copy` is False, what the capsule cannot describe is copied.
    """
    device = x.device if dl_device is None else _named_device(dl_device)
    consumer = _consumers_stream(stream, device)
    is_versioned = max_version is not None and max_version[0] >= _VERSION[0]
    capsule, lent = None, x
    if device is not x.device:
        obstacle = f"the array is on {x.device}, not {device}"
    elif not is_versioned and not x.writable:
        obstacle = "DLPack before 1.0 cannot mark an array read-only"
    elif not copy:
        try:
            capsule = _core.to_dlpack(x, consumer, is_versioned, False)
        except ValueError as error:  # a conjugated view
            obstacle = str(error)
    if capsule is None:
        if copy is False:
            raise BufferError(f"copy is False, and {obstacle}")
        lent = _conversion.convert(x, device._value, copy=True)
        capsule = _core.to_dlpack(lent, consumer, is_versioned, True)
    if device.backend == "cuda" and isinstance(stream, int) and stream != LEGACY:
        # The consumer's array outlives the `with` block of the stream that it names.
        _core.borrow_buffer(lent, legacy_stream(device))
    if stream is None and device.backend == "opencl":  # which has no default queue to order
        consumer.synchronize()
    return capsule


def _import_dlpack(obj: Any, **wishes: Any) -> tuple[Array, bool]:
    """An array over the object's memory, and whether that is a copy that the producer made."""
    device = _named_device(wishes.get("dl_device") or obj.__dlpack_device__())
    address = None
    if knows_stream_of(obj, device):
        # Rill orders it. The producer would draw Rill's stream into a capture of its own.
        address = _UNORDERED
    elif device.backend == "cuda":
        address = current_stream(device).native or LEGACY
    try:
        capsule = obj.__dlpack__(stream=address, max_version=_VERSION, **wishes)
    except TypeError:
        if "dl_device" in wishes:
            raise BufferError(f"this {type(obj).__name__} cannot move to {device}") from None
        capsule = obj.__dlpack__(stream=address)
    try:
        shared, is_copied = _core.from_dlpack(capsule, None)
    except (TypeError, ValueError) as error:
        raise BufferError(str(error)) from None
    return _tie_to_libraries(shared), is_copied


def from_dlpack(x: Any, /, *, device: DeviceLike = None, copy: bool | None = None) -> Array:
    """An array over the memory of another library's array, on the device that holds it.

    The two libraries' work on that memory runs in program order. There is a copy if `copy` is True
    or, unless it is False, if `device` is another or the memory cannot be shared. Memory that the
    producer marks read-only, or offers in a capsule from before DLPack 1.0, is read-only.

    x: An object with `__dlpack__`.
    """
    target = device_value(device)
    if isinstance(x, Array):
        return _conversion.convert(x, target, copy=copy)
    try:
        shared, is_copied = _import_dlpack(x, **({"copy": False} if copy is False else {}))
    except BufferError:
        if copy is False:
            raise
        # The producer may still make a copy that suits. Any of them can make one on the host.
        place = {"dl_device": _HOST} if target else {}
        shared, is_copied = _import_dlpack(x, copy=True, **place)
    result = _conversion.convert(shared, target, copy=None if copy and is_copied else copy)
    return result if result is shared else _conversion.detached(result)


def borrow_buffer(x: Array, /, *, stream: Stream | None = None) -> tuple[int, int]:
    """The address of x's memory, or of its cl_mem, and the first element's offset in elements.

    It is valid while x lives. Rill's work on x and yours on the stream run in program order. With
    no stream, that holds for the current one and for CUDA's legacy stream.

    x: The array.
    stream: The stream that your own work on it goes to.
    """
    return _core.borrow_buffer(x, stream)


def array_interface(
    address: int, shape: tuple[int, ...], strides: tuple[int, ...], dtype: DType, is_writable: bool
) -> dict[str, Any]:
    """What NumPy's and CUDA's array interfaces have in common. The strides count elements."""
    if is_bfloat16(dtype):
        raise AttributeError("the array interfaces have no name for bfloat16; DLPack has")
    return {
        "version": 3,
        "shape": shape,
        "typestr": f"{'|' if dtype.itemsize == 1 else _BYTE_ORDER}{dtype.kind}{dtype.itemsize}",
        "data": (0 if 0 in shape else address, not is_writable),
        "strides": tuple(stride * dtype.itemsize for stride in strides),
    }


def cuda_array_interface(x: Array, /) -> dict[str, Any]:
    """Version 3 of the CUDA array interface, which only arrays on CUDA have."""
    if x.device.backend != "cuda":
        raise AttributeError(f"an array on {x.device} has no __cuda_array_interface__")
    # On the default stream, it is also right for consumers that ignore the `stream` entry.
    buffer, offset = borrow_buffer(x, stream=legacy_stream(x.device))
    _tie_to_libraries(x)
    interface = array_interface(
        buffer + offset * x.itemsize, x.shape, x._strides, x.dtype, x.writable
    )
    return interface | {"stream": LEGACY}


def _device_holding(address: int) -> Device:
    if _core.device_count("cuda") == 1 or address == 0:
        return Device("cuda")
    import ctypes

    index, device_ordinal = ctypes.c_int(), 9
    ask = ctypes.CDLL("libcuda.so.1").cuPointerGetAttribute
    if ask(ctypes.byref(index), device_ordinal, ctypes.c_uint64(address)) != 0:
        raise ValueError(f"no CUDA device holds the address {address:#x}")
    return Device(f"cuda:{index.value}")


def _interface_dtype(typestr: str) -> DType:
    for dtype in DTYPES.values():
        is_same = typestr[1:] == f"{dtype.kind}{dtype.itemsize}"
        if is_same and typestr[0] in f"|={_BYTE_ORDER}":
            return dtype
    raise TypeError(f"Rill has no type for {typestr!r}")


def view_interface(interface: dict[str, Any], owner: object, stream: Stream) -> Array:
    """An array over the memory that an array interface describes, on the stream's device."""
    if interface.get("mask") is not None:
        raise ValueError("Rill has no masked arrays")
    dtype = _interface_dtype(interface["typestr"])
    (address, is_read_only), shape = interface["data"], tuple(interface["shape"])
    strides, before = None, 0
    if (steps := interface.get("strides")) is not None and 0 not in shape:
        if any(step % dtype.itemsize for step in steps):
            raise ValueError(f"strides {steps} are not whole elements of {dtype}")
        strides = [step // dtype.itemsize for step in steps]
        before = sum(-min(step, 0) * (n - 1) for step, n in zip(strides, shape, strict=True))
    start = (address or 0) - before * dtype.itemsize
    return _core.from_buffer(
        start, before, shape, strides, dtype, bool(is_read_only), owner, stream
    )


class _Offer:
    """Keeps an interface's object and its stream, and gives the stream back first."""

    def __init__(self, obj: object, stream: Stream) -> None:
        self.obj, self.stream = obj, stream

    def __del__(self) -> None:
        del self.stream


def _import_any(obj: Any) -> Array | None:
    if hasattr(obj, "__dlpack__"):
        return _import_dlpack(obj)[0]
    interface = getattr(obj, "__cuda_array_interface__", None)
    if interface is None:
        return None
    device = _device_holding(interface["data"][0] or 0)
    # Before version 3 there was no entry, and producers used the default stream.
    address = interface.get("stream", LEGACY)
    stream = _stream_at(address or LEGACY, device)
    # The interface binds its producer to keep the stream while the object lives. CuPy does not.
    shared = view_interface(interface, _Offer((obj, owner_at(address, device)), stream), stream)
    _core.borrow_buffer(shared, legacy_stream(device))
    return _tie_to_libraries(shared)


_conversion.importers.append(_import_any)
