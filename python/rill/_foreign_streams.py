"""The CUDA streams that other libraries work on, as streams of Rill's.

CUDA cannot tell whether a stream still exists, and to use a destroyed one can crash. So Rill goes
on using only a stream that it can keep alive, or that is never destroyed.
"""

from __future__ import annotations

import functools
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from . import _core
from ._devices import Device
from ._streams import Stream

LEGACY = 1
# NULL, the legacy stream, and the per-thread one, which CUDA orders with the legacy stream.
DEFAULT_ADDRESSES = (0, LEGACY, 2)


class _Current(NamedTuple):
    """A library's current stream."""

    array_type: type
    address: int
    is_lasting: bool
    owner: object  # whose end destroys the stream, or None


@dataclass
class _Kept:
    stream: Stream
    owner: object

    def is_abandoned(self) -> bool:
        """Whether only this refers to the owner, so that no more work can come to its stream."""
        return self.owner is not None and sys.getrefcount(self.owner) <= 2


_kept: dict[tuple[Device, int], _Kept] = {}


@functools.cache
def legacy_stream(device: Device) -> Stream:
    """CUDA's legacy default stream."""
    return Stream.wrap(0, device)


def _current_streams(device: Device) -> Iterator[_Current]:
    if device.backend != "cuda":
        return
    index = _core.device_to_dlpack(device._value)[1]
    if (cupy := sys.modules.get("cupy")) is not None:
        stream = cupy.cuda.get_current_stream(index)
        yield _Current(cupy.ndarray, stream.ptr, isinstance(stream, cupy.cuda.Stream), stream)
    if (torch := sys.modules.get("torch")) is not None and torch.cuda.is_initialized():
        stream = torch.cuda.current_stream(index)
        # PyTorch never destroys its own streams. An external one has its address for an id.
        is_own = stream.stream_id != stream.cuda_stream
        yield _Current(torch.Tensor, stream.cuda_stream, is_own, None)


def _release_abandoned() -> None:
    for key, kept in list(_kept.items()):
        if kept.is_abandoned() and _kept.pop(key, None) is kept:
            del kept.stream  # given back before its owner destroys it


def _keep(current: _Current, device: Device) -> Stream:
    key = (device, current.address)
    if key not in _kept:
        _release_abandoned()
        _kept.setdefault(key, _Kept(Stream.wrap(current.address, device), current.owner))
    return _kept[key].stream


def side_streams(device: Device) -> dict[int, Stream]:
    """By address, the streams other than the default that CuPy and PyTorch are using here."""
    return {
        current.address: _keep(current, device)
        for current in _current_streams(device)
        if current.is_lasting and current.address not in DEFAULT_ADDRESSES
    }


def knows_stream_of(array: object, device: Device) -> bool:
    """Whether the array's library is working on the default stream or one of `side_streams`."""
    return any(
        isinstance(array, current.array_type)
        and (current.is_lasting or current.address in DEFAULT_ADDRESSES)
        for current in _current_streams(device)
    )


def owner_at(address: int, device: Device) -> object:
    """What must outlive the result of `stream_at`, if Rill is keeping that stream alive."""
    kept = _kept.get((device, address))
    return None if kept is None else kept.owner


def stream_at(address: int, device: Device) -> Stream:
    """The stream that another library names. An unknown one is used only while the result lives."""
    if device.backend == "cuda" and address in DEFAULT_ADDRESSES:
        return legacy_stream(device)
    side_streams(device)
    kept = _kept.get((device, address))
    return Stream.wrap(address, device) if kept is None else kept.stream
