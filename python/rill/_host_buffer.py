"""Pinned host memory, which a device copies to and from while it computes."""

from __future__ import annotations

import math
from types import SimpleNamespace
from typing import Any, Unpack

import numpy

from . import _core
from ._arguments import as_list
from ._devices import device_value
from ._dtypes import as_dtype
from ._typing import Array, DeviceLike, DTypeLike, Options, Shape


class HostBuffer:
    """A host array for copies that are only queued. It may be dropped with copies under way.

    Leave its values alone until the stream of such a copy has passed it.

    shape: The length of each axis.
    dtype: The type of the elements.
    device: The device that it is copied to and from. The default is the current one.
    """

    def __init__(self, shape: Shape, dtype: DTypeLike, *, device: DeviceLike = None) -> None:
        self._shape = tuple(as_list(shape))
        self._dtype = as_dtype(dtype)
        self._device = device_value(device) or _core.current_device()
        nbytes = math.prod(self._shape) * self._dtype.itemsize
        if min(self._shape, default=0) < 0 or nbytes >= 2**63:
            raise ValueError(f"no array has shape {self._shape}")
        self._handle = _core.host_buffer_create(self._device, nbytes)

    def numpy(self) -> numpy.ndarray[Any, Any]:
        """A NumPy array over this memory, which it keeps alive."""
        interface = {
            "version": 3,
            "shape": self._shape,
            "typestr": f"V{self._dtype.itemsize}",
            "data": (_core.host_buffer_address(self._handle.value), False),
        }
        memory = numpy.asarray(SimpleNamespace(__array_interface__=interface, owner=self))
        return memory.view(self._dtype)

    def upload(self, **options: Unpack[Options]) -> Array:
        """Queues a copy to a new array on the buffer's device."""
        return _core.from_host_async(self, self._dtype, self._shape, self._device, options)

    def download(self, x: Array, /, **options: Unpack[Options]) -> None:
        """Queues a copy of x, converted to the buffer's type, into the buffer."""
        if x.shape != self._shape:
            raise ValueError(f"x has shape {x.shape}, and the buffer has {self._shape}")
        _core.to_host_async(self, x, self._dtype, options)
