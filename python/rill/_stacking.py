"""NumPy's shorthands for joining, splitting and turning arrays."""

from __future__ import annotations

import itertools
import operator
from collections.abc import Sequence
from typing import Any, Unpack

from . import _core
from ._conversion import convert
from ._creation import arange
from ._manipulation import (
    as_arrays,
    as_list,
    broadcast_to,
    checked_axis,
    concat,
    flip,
    moveaxis,
    swapaxes,
)
from ._options import shorthand
from ._typing import Array, ArrayLike, DTypeLike, Options

# For an array of each lower rank, the subscript that raises it.
_TO_1D = [None]
_TO_2D = [(None, None), None]
_TO_COLUMNS = [(None, None), (..., None)]
_TO_3D = [(None, None, None), (None, ..., None), (..., None)]


def _raised(
    arrays: Sequence[ArrayLike], subscripts: Sequence[Any], options: Options | None = None
) -> list[Array]:
    parts = as_arrays(*arrays, options=options)
    return [x[subscripts[x.ndim]] if x.ndim < len(subscripts) else x for x in parts]


def _one_or_all(arrays: list[Array]) -> Any:
    return arrays[0] if len(arrays) == 1 else tuple(arrays)


def atleast_1d(*arrays: ArrayLike) -> Any:
    """A view of each with one axis or more; a tuple of those if there are several."""
    return _one_or_all(_raised(arrays, _TO_1D))


def atleast_2d(*arrays: ArrayLike) -> Any:
    """A view of each with two axes or more. A vector becomes a row."""
    return _one_or_all(_raised(arrays, _TO_2D))


def atleast_3d(*arrays: ArrayLike) -> Any:
    """A view of each with three axes or more: (1, n, 1) for a vector, (m, n, 1) for a matrix."""
    return _one_or_all(_raised(arrays, _TO_3D))


def hstack(
    arrays: Sequence[ArrayLike], /, *, dtype: DTypeLike | None = None, **options: Unpack[Options]
) -> Array:
    """The arrays joined along their second axis, or along their only one."""
    parts = _raised(arrays, _TO_1D, options)
    return concat(parts, 1 if parts and parts[0].ndim > 1 else 0, dtype=dtype, **options)


def vstack(
    arrays: Sequence[ArrayLike], /, *, dtype: DTypeLike | None = None, **options: Unpack[Options]
) -> Array:
    """The arrays joined along their first axis, with vectors as rows."""
    return concat(_raised(arrays, _TO_2D, options), 0, dtype=dtype, **options)


def dstack(arrays: Sequence[ArrayLike], /, **options: Unpack[Options]) -> Array:
    """The arrays joined along their third axis, as `atleast_3d` gives them."""
    return concat(_raised(arrays, _TO_3D, options), 2, **options)


def column_stack(arrays: Sequence[ArrayLike], /, **options: Unpack[Options]) -> Array:
    """The arrays joined along their second axis, with vectors as columns."""
    return concat(_raised(arrays, _TO_COLUMNS, options), 1, **options)


def append(
    x: ArrayLike, /, values: ArrayLike, axis: int | None = None, **options: Unpack[Options]
) -> Array:
    """x and then the values, along the axis or with both flattened."""
    return concat([x, values], axis, **options)


@shorthand
def delete(
    x: ArrayLike, /, obj: ArrayLike | slice, axis: int | None = None, **options: Unpack[Options]
) -> Array:
    """x without those positions along the axis, or of its elements in one row. Waits."""
    x = convert(x, 0)
    x, axis = (x.reshape(-1), 0) if axis is None else (x, checked_axis(x, axis))
    if isinstance(obj, bool):
        raise ValueError(f"obj is {obj}, and a mask needs a value for each position")
    is_kept = _core.ones(bool, x.shape[axis], x._device, options)
    is_kept[list(obj) if isinstance(obj, tuple) else obj] = False
    return x[(*[slice(None)] * axis, is_kept)]


@shorthand
def insert(
    x: ArrayLike,
    /,
    obj: ArrayLike,
    values: ArrayLike,
    axis: int | None = None,
    **options: Unpack[Options],
) -> Array:
    """x with values put before one position or before each of several. Waits."""
    x, places = as_arrays(x, obj)
    x, axis = (x.reshape(-1), 0) if axis is None else (x, checked_axis(x, axis))
    length = x.shape[axis]
    if places.ndim > 1 or (places.size > 0 and places.dtype.kind not in "iu"):
        raise TypeError(f"obj is {places.dtype} of shape {places.shape}, not integers in a row")
    if ((places < -length) | (places > length)).any(**options):
        raise IndexError(f"obj has a position that is out of range for a length of {length}")
    added = convert(values, x._device, x.dtype)
    added = added[(None,) * max(x.ndim - added.ndim, 0)]
    if places.ndim == 0:
        added = moveaxis(added, 0, axis)
    count = added.shape[axis] if places.size == 1 else places.size
    places = broadcast_to(places.astype(int) + length * (places < 0), count)
    added = broadcast_to(added, (*x.shape[:axis], count, *x.shape[axis + 1 :]))
    # The sort is stable, so the new values come before the old one that shares their place.
    order = concat([places, arange(length, device=x.device)], **options).argsort()
    return concat([added, x], axis, **options).take(order, axis)


def array_split(
    x: ArrayLike, /, indices_or_sections: int | ArrayLike, axis: int = 0
) -> list[Array]:
    """Views of x cut at those indices, or in that many parts whose lengths differ by at most 1."""
    x = convert(x, 0)
    axis = checked_axis(x, axis)
    if _is_list(indices_or_sections):
        cuts = as_list(indices_or_sections)
    else:
        [sections] = as_list(indices_or_sections)
        if sections < 1:
            raise ValueError(f"the number of sections is {sections}, which is not positive")
        length, longer = divmod(x.shape[axis], sections)
        cuts = [i * length + min(i, longer) for i in range(1, sections)]
    bounds = itertools.pairwise([0, *cuts, None])
    return [x[(*[slice(None)] * axis, slice(start, stop))] for start, stop in bounds]


def _is_list(value: object) -> bool:
    return isinstance(value, Sequence) or getattr(value, "ndim", 0) > 0


def split(x: ArrayLike, /, indices_or_sections: int | ArrayLike, axis: int = 0) -> list[Array]:
    """`array_split`, but a number of sections must divide the length."""
    parts = array_split(x, indices_or_sections, axis)
    if not _is_list(indices_or_sections) and parts[0].shape[axis] != parts[-1].shape[axis]:
        length = sum(part.shape[axis] for part in parts)
        raise ValueError(f"a length of {length} does not split into {len(parts)} equal sections")
    return parts


def hsplit(x: ArrayLike, /, indices_or_sections: int | ArrayLike) -> list[Array]:
    """`split` along the second axis, or along the only one."""
    x = convert(x, 0)
    return split(x, indices_or_sections, 1 if x.ndim > 1 else 0)


def vsplit(x: ArrayLike, /, indices_or_sections: int | ArrayLike) -> list[Array]:
    """`split` along the first of two or more axes."""
    x = convert(x, 0)
    checked_axis(x, 1)
    return split(x, indices_or_sections, 0)


def flipud(x: ArrayLike, /) -> Array:
    """A view that runs backward along the first axis."""
    return flip(x, 0)


def fliplr(x: ArrayLike, /) -> Array:
    """A view that runs backward along the second axis."""
    return flip(x, 1)


def rot90(x: ArrayLike, /, k: int = 1, axes: Sequence[int] = (0, 1)) -> Array:
    """A view turned k quarters, from the first of the two axes toward the second."""
    first, second = axes
    turned = flip(flip(x, axes), axes)  # which checks the axes
    for _ in range(operator.index(k) % 4):
        turned = swapaxes(flip(turned, second), first, second)
    return turned
