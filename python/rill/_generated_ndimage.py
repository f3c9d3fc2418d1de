"""Generated from spec/ by tools/generate. Do not edit."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, Unpack

from . import _arguments, _constants, _core, _readers
from ._devices import device_value
from ._errors import chosen
from ._typing import Array, ArrayLike, Axes, DeviceLike, DTypeLike, HasHandle, Options, Shape

__all__ = ["generate_binary_structure"]


def generate_binary_structure(rank: int, connectivity: int, *, device: DeviceLike = None,
    **options: Unpack[Options]) -> Array:
    """The bool footprint of an element and its neighbours, which has length 3 along each axis.

    rank: The number of axes.
    connectivity: The most axes along which a neighbour may differ. Anything less than 1 counts
        as 1.
    device: Where the result goes. The default is the current device.
    """
    return _core.generate_binary_structure(rank, connectivity, device_value(device), options)
