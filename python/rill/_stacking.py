"""NumPy's shorthands for joining and splitting arrays."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Unpack

import numpy

from . import _core
from ._arguments import as_arrays, checked_axis
from ._conversion import convert
from ._generated_rill import broadcast_to, moveaxis
from ._indexing import take
from ._manipulation import concat
from ._options import shorthand
from ._typing import Array, ArrayLike, Options


def _raised(arrays: Sequence[ArrayLike], rank: int, raise_one: Callable[..., Array]) -> Any:
    raised = [x if x.ndim >= rank else raise_one(x, None) for x in as_arrays(*arrays)]
    return raised[0] if len(raised) == 1 else tuple(raised)


def atleast_1d(*arrays: ArrayLike) -> Any:
    """A view of each with one axis or more; a tuple of those if there are several."""
    return _raised(arrays, 1, _core.atleast_1d)


def atleast_2d(*arrays: ArrayLike) -> Any:
    """A view of each with two axes or more. A vector becomes a row."""
    return _raised(arrays, 2, _core.atleast_2d)


def atleast_3d(*arrays: ArrayLike) -> Any:
    """A view of each with three axes or more: (1, n, 1) for a vector, (m, n, 1) for a matrix."""
    return _raised(arrays, 3, _core.atleast_3d)


def append(
    x: ArrayLike, /, values: ArrayLike, axis: int | None = None, **options: Unpack[Options]
) -> Array:
    """x and then the values, along the axis or with both flattened."""
    return concat(as_arrays(x, values, options=options), axis, **options)


def _along(axis: int, subscript: Any) -> tuple[Any, ...]:
    return (*[slice(None)] * axis, subscript)


def _spliced(x: Array, axis: int, start: int, stop: int, *added: Array, **options: Any) -> Array:
    """x with the added parts in place of a range of positions."""
    before, after = x[_along(axis, slice(start))], x[_along(axis, slice(stop, None))]
    return concat([before, *added, after], axis, **options)


def _one_position(obj: Any, length: int, last: int) -> int | None:
    """The position counted from the first, if `obj` holds one integer and no more."""
    held = obj if isinstance(obj, Array) else numpy.asarray(obj)
    if held.size != 1 or held.dtype.kind not in "iu":
        return None
    place = int(held.item())
    if not -length <= place <= last:
        raise IndexError(f"index {place} is out of range for an axis of length {length}")
    return place + length if place < 0 else place


@shorthand
def delete(
    x: ArrayLike, /, obj: ArrayLike | slice, axis: int | None = None, **options: Unpack[Options]
) -> Array:
    """x without those positions along the axis, or of its elements in one row. May wait."""
    x = convert(x, 0)
    x, axis = (x.reshape(-1), 0) if axis is None else (x, checked_axis(x, axis))
    length = x.shape[axis]
    if isinstance(obj, slice):
        gone = range(length)[obj]
        if len(gone) <= 1 or abs(gone.step) == 1:
            start = min(gone[0], gone[-1]) if gone else 0
            return _spliced(x, axis, start, start + len(gone), **options)
    elif (place := _one_position(obj, length, length - 1)) is not None:
        return _spliced(x, axis, place, place + 1, **options)
    else:
        obj = as_arrays(x, obj)[1]
        if obj.dtype == bool and obj.shape != (length,):
            raise ValueError(f"obj has shape {obj.shape}, and a mask needs {length} values")
        if obj.size == 0:
            return _spliced(x, axis, 0, 0, **options)
    is_kept = _core.ones(bool, length, x._device, options)
    is_kept[obj] = False
    return x[_along(axis, is_kept)]


def _places_to_insert(obj: ArrayLike | slice, length: int) -> Any:
    """Integers, which stay on the host if they are there."""
    if isinstance(obj, slice):
        return numpy.arange(*obj.indices(length))
    places = obj if isinstance(obj, Array) else numpy.asarray(obj)
    if places.ndim > 1 or (places.dtype == bool and places.ndim == 0):
        raise ValueError(f"obj has shape {places.shape}, not one position or a row of them")
    if places.dtype == bool:
        return places.nonzero()[0]
    if places.size > 0 and places.dtype.kind not in "iu":
        raise TypeError(f"obj is {places.dtype}, not integers")
    return places


@shorthand
def insert(
    x: ArrayLike,
    /,
    obj: ArrayLike | slice,
    values: ArrayLike,
    axis: int | None = None,
    **options: Unpack[Options],
) -> Array:
    """x with values put before one position or before each of several. May wait."""
    x = convert(x, obj._device if isinstance(obj, Array) and not isinstance(x, Array) else 0)
    x, axis = (x.reshape(-1), 0) if axis is None else (x, checked_axis(x, axis))
    length = x.shape[axis]
    places = _places_to_insert(obj, length)
    added = convert(values, x._device, x.dtype)
    added = added[(None,) * max(x.ndim - added.ndim, 0) + (...,)]
    if places.ndim == 0:
        added = moveaxis(added, 0, axis)

    def with_length(count: int) -> tuple[int, ...]:
        return (*x.shape[:axis], count, *x.shape[axis + 1 :])

    if (place := _one_position(places, length, length)) is not None:
        added = broadcast_to(added, with_length(added.shape[axis]))
        return _spliced(x, axis, place, place, added, **options)
    places = convert(places, x._device, numpy.dtype(int))
    if ((places < -length) | (places > length)).any(**options):
        raise IndexError(f"obj has a position that is out of range for a length of {length}")
    places = places + length * (places < 0)
    # Each moves past the values that go before it. The sort is stable, so ties keep their order.
    places = places + places.argsort().argsort()
    is_old = _core.ones(bool, length + places.size, x._device, options)
    is_old[places] = False
    if length > 0:
        result = take(x, is_old.cumsum() - 1, axis, mode="clip", **options)
    else:
        result = _core.empty(x.dtype, with_length(places.size), x._device, options)
    result[_along(axis, places)] = added
    return result


def _parts(
    x: ArrayLike, cuts: int | ArrayLike, axis: int, in_sections: Callable[..., tuple[Array, ...]]
) -> list[Array]:
    are_positions = isinstance(cuts, Sequence) or getattr(cuts, "ndim", 0) > 0
    return list((_core.split_at if are_positions else in_sections)(x, cuts, axis, None))


def array_split(
    x: ArrayLike, /, indices_or_sections: int | ArrayLike, axis: int = 0
) -> list[Array]:
    """Views of x cut at those indices, or in that many parts whose lengths differ by at most 1."""
    return _parts(x, indices_or_sections, axis, _core.array_split)


def split(x: ArrayLike, /, indices_or_sections: int | ArrayLike, axis: int = 0) -> list[Array]:
    """`array_split`, but a number of sections must divide the length."""
    return _parts(x, indices_or_sections, axis, _core.split)


def hsplit(x: ArrayLike, /, indices_or_sections: int | ArrayLike) -> list[Array]:
    """`split` along the second axis, or along the only one."""
    x = convert(x, 0)
    return split(x, indices_or_sections, 1 if x.ndim > 1 else 0)


def vsplit(x: ArrayLike, /, indices_or_sections: int | ArrayLike) -> list[Array]:
    """`split` along the first of two or more axes."""
    x = convert(x, 0)
    checked_axis(x, 1)
    return split(x, indices_or_sections, 0)
