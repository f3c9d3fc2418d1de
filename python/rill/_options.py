"""`out`, `stream` and `allocator` for the functions that are several calls of the C API."""

from __future__ import annotations

from . import _core, _dtypes
from ._typing import Array, Options, Placement

_NAMES = ("out", "stream", "allocator")


def placement(options: Placement) -> Options:
    """The options for the steps before the one that writes `out`."""
    return {**options, "out": None}


def checked_device(device: int, options: Options) -> int:
    """That device, or for 0 the options' own. Refuses what any operation there would."""
    return _core.zeros(_dtypes.DTYPES["bool"], (0,), device, placement(options))._device


def check_unused(device: int, options: Options) -> None:
    """For a call that has nothing to do."""
    if any(value is not None or name not in _NAMES for name, value in options.items()):
        checked_device(device, options)


def delivered(result: Array, options: Options) -> Array:
    """The result, or `out` once it holds that."""
    out = options.get("out")
    if out is None:
        return result
    if isinstance(out, Array) and out.shape != result.shape:
        raise ValueError(f"out has shape {out.shape}, and the result has {result.shape}")
    return _core.copy(result, None, options)
