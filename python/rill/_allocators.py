"""Where arrays and workspace get their memory."""

from __future__ import annotations

from collections.abc import Callable

from . import _core
from ._devices import device_value
from ._typing import DeviceLike


class Allocator:
    """Memory from the user's own functions, for `allocator=` and `set_allocator`.

    `allocate(size, stream)` returns the address of a buffer aligned to 16 bytes (on OpenCL, of a
    cl_mem), or raises MemoryError. `deallocate(address, size, stream)` takes it back. Both are
    ordered on the native stream at the address `stream`, as cudaMallocAsync and cudaFreeAsync are;
    on the CPU that is 0, and `deallocate` comes after the last use. Any thread may call them.

    allocate: Your function that gives memory.
    deallocate: Your function that takes it back.
    device: The device. The default is the current one.
    """

    def __init__(
        self,
        allocate: Callable[[int, int], int],
        deallocate: Callable[[int, int, int], object],
        device: DeviceLike = None,
    ) -> None:
        if not (callable(allocate) and callable(deallocate)):
            raise TypeError(f"allocate and deallocate are {allocate!r} and {deallocate!r}")

        def allocate_or_refuse(size: int, stream: int) -> int:
            try:
                return allocate(size, stream) or 0
            except MemoryError:
                return 0

        functions = (allocate_or_refuse, deallocate)
        self._handle = _core.allocator_create(device_value(device), functions)


def pool_allocator(device: DeviceLike = None) -> Allocator:
    """The device's own stream-ordered pool.

    device: The device. The default is the current one.
    """
    allocator = Allocator.__new__(Allocator)
    allocator._handle = _core.pool_allocator(device_value(device))
    return allocator


def set_allocator(allocator: Allocator | None, device: DeviceLike = None) -> None:
    """Sets the allocator of its device's new arrays. None goes back to the device's pool.

    allocator: The allocator, or None.
    device: The device that None applies to, which by default is the current one.
    """
    if not isinstance(allocator, Allocator | None):
        raise TypeError(f"allocator is {allocator!r}, not a rill.Allocator or None")
    _core.set_allocator(0 if allocator is None else allocator._handle.value, device_value(device))
