"""Rill arrays as the chunks of a Dask array. Importing this tells Dask about them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import dask.array
import dask.sizeof
import distributed
import numpy

import rill

from ._names import publish

__all__ = ["from_array", "local_cluster", "to_numpy"]

dask.array.register_chunk_type(rill.Array)
dask.sizeof.sizeof.register(rill.Array, lambda x: x.nbytes)
# Dask's other method, which it would choose for a large rechunk, sends only host buffers.
if dask.config.get("array.rechunk.method", None) is None:
    dask.config.set({"array.rechunk.method": "tasks"})


class _TakeDevice(distributed.WorkerPlugin):
    """Gives each worker of a local cluster the device with its number, also after a restart."""

    def __init__(self, devices: list[str]) -> None:
        self.devices = devices

    def setup(self, worker: Any) -> None:
        rill.set_backend(self.devices[worker.name % len(self.devices)])


def local_cluster(devices: Sequence[rill.Device | str] | None = None, **options: Any) -> Any:
    """A `distributed.LocalCluster` with one worker process for each device.

    The default is every device of the current backend. The options are LocalCluster's.

    devices: The devices for the workers.
    """
    chosen = rill.devices(rill.current_device().backend) if devices is None else devices
    names = [str(rill.Device(str(device))) for device in chosen]
    if not names:
        raise ValueError("devices is empty")
    plugins = {_TakeDevice(names), *options.pop("plugins", ())}
    options.setdefault("threads_per_worker", 1)
    return distributed.LocalCluster(
        n_workers=len(names), processes=True, plugins=plugins, **options
    )


def from_array(x: Any, chunks: Any = "auto") -> Any:
    """A Dask array with Rill chunks, each made on the device of the worker that first needs it.

    x is a Dask array, which keeps its chunks, or what `dask.array.from_array` takes.

    x: The values.
    chunks: The chunks' shapes, as Dask takes them.
    """
    if not isinstance(x, dask.array.Array):
        x = dask.array.from_array(rill.to_numpy(x) if isinstance(x, rill.Array) else x, chunks)
    return x.map_blocks(rill.asarray, meta=rill.empty((0,) * x.ndim, x.dtype))


def to_numpy(x: Any) -> Any:
    """The Dask array with NumPy chunks, so that computing it uses no device of the client's.

    x: A Dask array with Rill chunks.
    """
    return x.map_blocks(rill.to_numpy, meta=numpy.empty((0,) * x.ndim, x.dtype))


publish(__name__)
