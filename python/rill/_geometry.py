"""The adapters of the geometric transforms of `rill.ndimage`."""

from __future__ import annotations

import operator
from collections.abc import Sequence

import numpy

from ._arguments import Call, as_arrays, checked_axes
from ._dtypes import DType, as_dtype
from ._filters import filtered, flattened, per_axis
from ._readers import whole
from ._typing import Array


def _axes_of_image(call: Call) -> list[int]:
    (call.x,) = as_arrays(call.x, options=call.options)
    return list(range(call.x.ndim))


def sampled(call: Call, mode: str) -> Array:
    """The modes "constant" and "wrap" do not interpolate beyond the ends, and their "grid-" forms
    do."""
    if hasattr(call, "coordinates"):
        call.x, call.coordinates = as_arrays(call.x, call.coordinates, options=call.options)
    _axes_of_image(call)
    call.grid = isinstance(mode, str) and mode.startswith("grid-")
    if call.x.dtype.kind == "c" and isinstance(call.output, DType | type):
        call.output = numpy.promote_types(as_dtype(call.output), numpy.complex64)
    return filtered(call)


def coefficients(call: Call, mode: str) -> Array:
    if call.order < 2:
        raise ValueError(f"order is {call.order}, and must be from 2 to 5")
    return sampled(call, mode)


def shifted(call: Call, mode: str) -> Array:
    call.shifts = per_axis("shift", call.shifts, _axes_of_image(call))
    return sampled(call, mode)


def zoomed(call: Call, mode: str) -> Array:
    call.factors = per_axis("zoom", call.factors, _axes_of_image(call))
    return sampled(call, mode)


def rotated(call: Call, axes: Sequence[int], mode: str) -> Array:
    _axes_of_image(call)
    if len(axes) != 2:
        raise ValueError(f"axes is {axes}, and a plane has two")
    call.axis1, call.axis2 = checked_axes(call.x, [operator.index(whole(axis)) for axis in axes])
    return sampled(call, mode)


def affine(call: Call, mode: str) -> Array:
    axes = _axes_of_image(call)
    rank = len(axes)
    if call.shape is None:
        call.shape = (call.output if isinstance(call.output, Array) else call.x).shape
    shape, values = flattened(call.matrix)
    matrix = numpy.array(values, float).reshape(shape)
    if shape in ([rank, rank + 1], [rank + 1, rank + 1]):
        if matrix[rank:].tolist() not in ([], [[0] * rank + [1]]):
            raise ValueError(f"the last row of a homogeneous matrix must be {[0] * rank + [1]}")
        matrix, call.offsets = matrix[:rank, :rank], matrix[:rank, rank]
    if matrix.shape not in ((rank,), (rank, len(call.shape))):
        raise ValueError(
            f"matrix has shape {tuple(shape)}, for an input of shape {call.x.shape} and a result "
            f"of shape {tuple(call.shape)}"
        )
    call.matrix = matrix.ravel().tolist()
    call.offsets = per_axis("offset", call.offsets, axes)
    return sampled(call, mode)
