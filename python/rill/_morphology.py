"""The adapters of the morphology of `rill.ndimage`."""

from __future__ import annotations

from typing import Any

import numpy

from . import _core
from ._arguments import Call
from ._conversion import convert
from ._filters import flattened, given_array, per_axis, picking, read_axes, read_footprint
from ._typing import Array, DTypeLike, Ints


def grey(call: Call) -> Array:
    if call.heights is not None:
        shape, call.heights = flattened(call.heights)
        if call.footprint is None:
            call.footprint = numpy.ones(shape, bool)
        elif (other := flattened(call.footprint)[0]) != shape:
            raise ValueError(f"structure has shape {tuple(shape)}, and footprint {tuple(other)}")
    return picking(call)


def grey_difference(call: Call) -> Array:
    call.options, call.output = given_array(call.output, call.options), None
    return grey(call)


def binary(call: Call, output: Array | DTypeLike | None) -> Array:
    read_axes(call)
    if call.footprint is not None:
        read_footprint(call)
    call.options = given_array(output, call.options)
    return call()


def filled(call: Call, output: Array | DTypeLike | None) -> Any:
    """As in SciPy, it returns None if `output` is an array."""
    result = binary(call, output)
    return None if isinstance(output, Array) else result


def matched(call: Call, output: Array | DTypeLike | None) -> Any:
    """As in SciPy, it returns None if `output` is an array."""
    read_axes(call)
    if call.miss_footprint is not None:
        call.miss_sizes, call.miss_footprint = flattened(call.miss_footprint)
        if len(call.miss_sizes) != len(call.axes):
            shape = tuple(call.miss_sizes)
            raise ValueError(f"structure2 has shape {shape}, for {len(call.axes)} axes")
    if call.miss_origins is not None:
        call.miss_origins = per_axis("origin2", call.miss_origins, call.axes)
    return filled(call, output)


def iterated(call: Call, origin: Ints | None) -> Any:
    """With fewer than 2 iterations the result is a copy, of the structure's own type."""
    if isinstance(call.footprint, Array) and not call.device and not call.options.get("stream"):
        call.device = call.footprint._device
    if call.iterations < 2:
        return _core.copy(convert(call.footprint, call.device), None, call.options)
    call.shape, call.footprint = flattened(call.footprint)
    if origin is None:
        return call()
    return call(), [call.iterations * each for each in per_axis("origin", origin, call.shape)]
