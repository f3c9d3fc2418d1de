"""Streams and events. Rill orders work on shared arrays across streams by itself."""

from __future__ import annotations

import threading

from . import _core
from ._devices import Device, device_for, device_value
from ._typing import DeviceLike

_blocks = threading.local()


class Event:
    """A point on a stream, from `Stream.record`."""

    def __init__(self, stream: Stream) -> None:
        self._handle = _core.event_record(stream._handle.value)

    def synchronize(self) -> None:
        """Waits for the work before the event."""
        _core.event_synchronize(self._handle.value)

    def done(self) -> bool:
        """Whether that work has ended."""
        return _core.event_query(self._handle.value)

    def milliseconds_since(self, start: Event) -> float:
        """The device's time from `start` to this event. Waits for both."""
        return _core.event_elapsed(start._handle.value, self._handle.value)


class Stream:
    """A queue of work on one device. In a `with` block, this thread's calls there use it.

    device: The device. The default is the current one.
    """

    def __init__(self, device: DeviceLike = None) -> None:
        self._handle = _core.stream_create(device_value(device))

    @classmethod
    def _from_handle(cls, handle: _core.Handle) -> Stream:
        stream = cls.__new__(cls)
        stream._handle = handle
        return stream

    @classmethod
    def wrap(cls, native: int, device: DeviceLike = None) -> Stream:
        """Runs Rill's work on the cudaStream_t or in-order cl_command_queue at that address."""
        return cls._from_handle(_core.stream_wrap(device_value(device), native))

    @property
    def device(self) -> Device:
        """The device that the stream belongs to."""
        return device_for(_core.stream_device(self._handle.value))

    @property
    def native(self) -> int:
        """The address of the cudaStream_t or cl_command_queue; 0 on the CPU."""
        return _core.stream_native(self._handle.value)

    def synchronize(self) -> None:
        """Runs what is pending on the stream and waits for it."""
        _core.stream_synchronize(self._handle.value)

    def done(self) -> bool:
        """Runs what is pending on the stream, and says whether all its work has ended."""
        return _core.stream_query(self._handle.value)

    def record(self) -> Event:
        """Runs what is pending on the stream, and marks the point after it."""
        return Event(self)

    def wait(self, event: Event) -> None:
        """Makes later work on this stream start after the event."""
        _core.stream_wait_event(self._handle.value, event._handle.value)

    def __cuda_stream__(self) -> tuple[int, int]:
        """The CUDA stream protocol, for `cupy.cuda.Stream.from_external(stream)`."""
        if self.device.backend != "cuda":
            raise TypeError(f"a stream on {self.device} is no CUDA stream")
        return 0, self.native

    def __enter__(self) -> Stream:
        _core.set_current_stream(self._handle.value, 0)
        self._entered().append(self)
        return self

    def __exit__(self, *_: object) -> None:
        entered = self._entered()
        entered.pop()
        _core.set_current_stream(entered[-1]._handle.value if entered else 0, self.device._value)

    def _entered(self) -> list[Stream]:
        """The streams of this device whose blocks this thread is in."""
        entered: list[Stream] = vars(_blocks).setdefault(str(self.device), [])
        return entered

    def __repr__(self) -> str:
        return f"<rill.Stream on {self.device}>"


def current_stream(device: DeviceLike = None) -> Stream:
    """The stream that this thread's calls on the device use by default.

    device: The device. The default is the current one.
    """
    return Stream._from_handle(_core.current_stream(device_value(device)))
