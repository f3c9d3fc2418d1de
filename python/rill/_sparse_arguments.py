"""Reads the arguments of `rill.sparse` as SciPy does."""

from __future__ import annotations

import math
import operator
import sys
from typing import Any, TypeAlias

import numpy

import rill

from ._typing import Array, DTypeLike

Sides: TypeAlias = tuple[int, ...]
# The arguments of the library: data, indices, indptr and columns; data, row, col, rows and columns.
Compressed: TypeAlias = tuple[Array, Array, Array, int]
Triplets: TypeAlias = tuple[Array, Array, Array, int, int]

_MOST_NARROW = 2**31 - 1


class SparseEfficiencyWarning(Warning):
    """An operation takes far longer than it looks, or makes a sparse array dense."""


def is_scipys(x: object) -> bool:
    """Whether it is one of SciPy's sparse arrays or matrices. It imports nothing."""
    theirs = sys.modules.get("scipy.sparse")
    return theirs is not None and bool(theirs.issparse(x))


def is_number(x: object) -> bool:
    return x.ndim == 0 if isinstance(x, Array | numpy.ndarray) else numpy.isscalar(x)


def is_integer(x: Any) -> bool:
    try:
        operator.index(x)
    except TypeError:
        return False
    return getattr(x, "ndim", 0) == 0


def beside(x: Any, neighbour: Array) -> Array:
    """x as an array. Values from the host go to the neighbour's device."""
    return x if isinstance(x, Array) else rill.asarray(x, device=neighbour.device)


def entry_type(dtype: DTypeLike) -> numpy.dtype[Any]:
    found: numpy.dtype[Any] = numpy.dtype(dtype)
    if found.kind not in "biufc" or found == numpy.float16:
        raise ValueError(f"rill.sparse does not support dtype {found}")
    return found


def index_type(largest: int, *arrays: Array) -> numpy.dtype[Any]:
    """int32, unless the number or one of the arrays' types needs more."""
    is_narrow = largest <= _MOST_NARROW and all(numpy.can_cast(x.dtype, "int32") for x in arrays)
    return numpy.dtype("int32" if is_narrow else "int64")


def index_array(x: Any, neighbour: Array, name: str) -> Array:
    found = beside(x, neighbour)
    if found.ndim != 1:
        raise ValueError(f"{name} should be 1-D")
    if found.dtype.kind in "iu":
        return found
    whole = found.astype("int64")
    if not (whole == found).all():
        raise ValueError(f"{name} has values that are not integers")
    return whole


def shape_of(given: Any, ranks: Sides, size: int | None = None) -> Sides:
    """With a size, the shape must have it, and one length may be negative to stand for the rest."""
    shape = tuple(map(operator.index, [given] if is_integer(given) else given))
    if size is not None and (unknown := sum(n < 0 for n in shape)):
        if unknown > 1:
            raise ValueError("can only specify one unknown dimension")
        rest = size // max(math.prod(n for n in shape if n >= 0), 1)
        shape = tuple(rest if n < 0 else n for n in shape)
    if size is not None and math.prod(shape) != size:
        raise ValueError(f"cannot reshape array of size {size} into shape {shape}")
    if len(shape) not in ranks:
        raise ValueError(f"shape must have length in {ranks}. Got {shape}")
    if min(shape) < 0:
        raise ValueError("'shape' elements cannot be negative")
    return shape


def axis_of(axis: Any, rank: int) -> int | None:
    """From 0 up, or None for all the axes."""
    if axis is None:
        return None
    axes = axis if isinstance(axis, tuple) else (axis,)
    if not axes:
        raise ValueError("sparse does not accept 0D axis ()")
    if not all(map(is_integer, axes)):
        raise TypeError(f"axis must be an integer/tuple of ints, not {type(axis)}")
    if not all(-rank <= x < rank for x in axes):
        raise ValueError("axis out of range for ndim")
    if len({int(x) % rank for x in axes}) < len(axes):
        raise ValueError("duplicate value in axis")
    return None if len(axes) == rank else int(axes[0]) % rank
