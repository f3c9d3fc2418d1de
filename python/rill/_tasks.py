"""Tasks: the user's own code, ordered by the arrays that it declares."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from . import _core
from ._allocators import Allocator
from ._constants import TASK_ACCESS
from ._devices import current_device, device_value
from ._dtypes import DType
from ._errors import note_task_failure
from ._sharing import array_interface
from ._streams import Stream
from ._task_gate import gate
from ._typing import Array, DeviceLike

_READ, _WRITE, _UPDATE = (TASK_ACCESS[name] for name in ("read", "write", "update"))


class TaskArray:
    """An array's memory within a task, valid until the function returns and for what it queues.

    Element (i, j) is number `offset + i * strides[0] + j * strides[1]` of the memory or cl_mem at
    `buffer`. `numpy.asarray` views it in host code, and `cupy.asarray` in CUDA code.
    """

    buffer: int
    offset: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    dtype: DType

    def __init__(self, fields: tuple[Any, ...], is_writable: bool, place: str) -> None:
        self.buffer, self.offset, self.shape, self.strides, self.dtype = fields
        self._is_writable = is_writable
        self._place: str | None = place

    def _interface(self, place: str) -> dict[str, Any]:
        if self._place is None:
            raise ValueError("the task that this array belongs to has returned")
        if self._place != place:
            raise AttributeError(f"this memory is on {self._place}, not {place}")
        address = self.buffer + self.offset * self.dtype.itemsize
        return array_interface(address, self.shape, self.strides, self.dtype, self._is_writable)

    @property
    def __array_interface__(self) -> dict[str, Any]:
        interface = self._interface("cpu")
        # NumPy takes no null pointer, even for no elements.
        return interface if 0 not in self.shape else interface | {"data": bytearray()}

    @property
    def __cuda_array_interface__(self) -> dict[str, Any]:
        # Work on the frame's stream needs no waiting, and there must be none inside a task.
        return self._interface("cuda") | {"stream": None}


class TaskFrame(NamedTuple):
    """What a task's function works with."""

    reads: list[TaskArray]
    writes: list[TaskArray]
    updates: list[TaskArray]
    stream: int
    """The address of the cudaStream_t or cl_command_queue to queue work on; 0 in host code."""
    workspace: int
    """The address of a buffer of `workspace_bytes`, or 0."""

    def __cuda_stream__(self) -> tuple[int, int]:
        """The CUDA stream protocol, for `cupy.cuda.Stream.from_external(frame)`."""
        return 0, self.stream


def run_code(code: Callable[[], object], arrays: Sequence[TaskArray]) -> tuple[int, str]:
    """Runs a task's code, which may use the arrays until it ends. Gives a status and a message."""
    gate.task_threads.add(threading.get_ident())
    try:
        code()
    except BaseException as error:
        return note_task_failure(error), f"it raised {type(error).__name__}"
    finally:
        gate.task_threads.discard(threading.get_ident())
        for array in arrays:
            array._place = None
    return 0, ""


def submit_task(
    function: Callable[[TaskFrame], object],
    /,
    *,
    reads: Sequence[Array] = (),
    writes: Sequence[Array] = (),
    updates: Sequence[Array] = (),
    name: str | None = None,
    host: bool = False,
    workspace_bytes: int = 0,
    stream: Stream | None = None,
    allocator: Allocator | None = None,
) -> None:
    """Queues `function(frame)` after the work that its arrays depend on, and before later work.

    It must set every element of `writes`, and may both read and write `updates`. Device code is
    called at once and queues its work on `frame.stream`. Host code (`host=True`, and all code on
    the CPU) runs later on another thread, and must not call Rill. An exception becomes the cause of
    a RuntimeError: from this call for device code, else from the next wait for the device. To
    read what it was to write then raises too, until that is overwritten.

    function: Your code, which gets a `TaskFrame`.
    reads: The arrays that it only reads.
    name: What errors, traces and the task graph call it.
    host: Whether it is host code.
    workspace_bytes: The size of the scratch memory that its frame gets.
    """
    if not callable(function):
        raise TypeError(f"function is {function!r}, which cannot be called")
    groups = {_READ: reads, _WRITE: writes, _UPDATE: updates}
    if any(isinstance(group, Array) for group in groups.values()):
        raise TypeError("reads, writes and updates are lists of arrays")
    arguments = tuple((x, access) for access, group in groups.items() for x in group)
    accesses = [access for _, access in arguments]
    placed = next((x for x, _ in arguments if isinstance(x, Array)), stream)
    device = current_device() if placed is None else placed.device
    place = "cpu" if host else device.backend

    def run(native_stream: int, memories: list[tuple[Any, ...]], workspace: int) -> tuple[int, str]:
        frame = TaskFrame([], [], [], native_stream, workspace)
        lists = {_READ: frame.reads, _WRITE: frame.writes, _UPDATE: frame.updates}
        for fields, access in zip(memories, accesses, strict=True):
            lists[access].append(TaskArray(fields, access != _READ, place))
        return run_code(lambda: function(frame), (*frame.reads, *frame.writes, *frame.updates))

    label = name or str(getattr(function, "__name__", "task"))
    options = {"stream": stream, "allocator": allocator}
    with gate.submitting(device):
        _core.task_submit(run, label, arguments, host, workspace_bytes, options)


def task_graph_dot(device: DeviceLike = None) -> str:
    """The device's latest 4096 tasks and their dependencies, as Graphviz DOT.

    device: The device. The default is the current one.
    """
    return _core.task_graph_dot(device_value(device))
