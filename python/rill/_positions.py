"""NumPy's shorthands for finding, converting and ordering positions."""

from __future__ import annotations

import math
import operator
from collections.abc import Sequence
from typing import Any, Unpack, overload

from . import _dtypes, _elementwise
from ._arguments import along, as_arrays, as_list, checked_axis
from ._conversion import convert
from ._creation import arange
from ._generated_rill import stack, tri
from ._indexing import take_along_axis
from ._options import placement, shorthand
from ._searching import nonzero, searchsorted
from ._sorting import argsort, sort
from ._typing import Array, ArrayLike, Axes, DeviceLike, DTypeLike, Options, Shape


@overload
def where(condition: ArrayLike, /, **options: Unpack[Options]) -> tuple[Array, ...]: ...
@overload
def where(
    condition: ArrayLike,
    x1: ArrayLike,
    x2: ArrayLike,
    /,
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array: ...
def where(condition: Any, x1: Any = None, x2: Any = None, /, **options: Any) -> Any:
    """where(condition, x1, x2) is x1 where the condition is true, else x2, element by element.

    where(condition) is `nonzero`.
    """
    if x1 is None and x2 is None:
        return nonzero(condition, **options)
    if x1 is None or x2 is None:
        raise ValueError("where takes both x1 and x2, or neither")
    return _elementwise.where(condition, x1, x2, **options)


def flatnonzero(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The row-major positions of the nonzero elements. Waits for their count."""
    return nonzero(along(x, None, options)[0], **options)[0]


@shorthand
def argwhere(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """A row of coordinates for each nonzero element. Waits for their count."""
    x = convert(x, 0)
    return stack(nonzero(x if x.ndim else x[None], **options), 1)[:, : x.ndim]


def compress(
    condition: ArrayLike, x: ArrayLike, /, axis: int | None = None, **options: Unpack[Options]
) -> Array:
    """The slices along the axis, or the elements, at which a vector is nonzero. Waits."""
    condition, x = as_arrays(condition, x, options=options)
    if condition.ndim != 1:
        raise ValueError(f"condition has shape {condition.shape}, and is not a vector")
    return x.take(flatnonzero(condition, **placement(options)), axis, **options)


def extract(condition: ArrayLike, x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The elements at which the condition is nonzero, in row-major order. Waits."""
    condition, x = as_arrays(condition, x, options=options)
    return x.take(flatnonzero(condition, **placement(options)), **options)


@shorthand
def digitize(
    x: ArrayLike, /, bins: ArrayLike, right: bool = False, **options: Unpack[Options]
) -> Array:
    """Which bin each value is in. `right` closes bins on that side. Waits to check the edges."""
    x, bins = as_arrays(x, bins)
    if bins.ndim != 1:
        raise ValueError(f"bins has shape {bins.shape}, and is not a vector")
    if not (bins[1:] < bins[:-1]).any():
        return searchsorted(bins, x, "left" if right else "right", **options)
    if (bins[1:] > bins[:-1]).any():
        raise ValueError("bins neither rises nor falls")
    return len(bins) - searchsorted(bins[::-1], x, "left" if right else "right", **options)


def _checked_lengths(shape: Shape) -> list[int]:
    lengths = as_list(shape)
    if math.prod(lengths) >= 2**63:
        raise ValueError(f"shape {tuple(lengths)} has more positions than int64 holds")
    return lengths


def _checked_index(index: Array, length: int, shape: list[int]) -> Array:
    if index.dtype.kind not in "iub":
        raise TypeError(f"an index is {index.dtype}, not an integer type")
    if ((index < 0) | (index >= length)).any():
        raise ValueError(f"an index is out of range for shape {tuple(shape)}")
    return index.astype(_dtypes.int64)


@shorthand
def unravel_index(
    indices: ArrayLike, /, shape: Shape, **options: Unpack[Options]
) -> tuple[Array, ...]:
    """The coordinates of row-major positions. Waits to check them."""
    lengths = _checked_lengths(shape)
    flat = _checked_index(convert(indices, 0), math.prod(lengths), lengths)
    if flat.ndim > 0 and not lengths:
        raise ValueError(f"indices has shape {flat.shape}, and shape () takes only one index")
    return tuple(flat // math.prod(lengths[axis + 1 :]) % n for axis, n in enumerate(lengths))


@shorthand
def ravel_multi_index(
    multi_index: Sequence[ArrayLike], /, dims: Shape, **options: Unpack[Options]
) -> Array:
    """The row-major positions of coordinates. Waits to check them."""
    lengths, coordinates = _checked_lengths(dims), as_arrays(*multi_index)
    if len(coordinates) != len(lengths) or not lengths:
        raise ValueError(f"there are {len(coordinates)} indices for shape {tuple(lengths)}")
    position = _checked_index(coordinates[0], lengths[0], lengths)
    for index, length in zip(coordinates[1:], lengths[1:], strict=True):
        position = position * length + _checked_index(index, length, lengths)
    return position


@shorthand
def diag_indices(
    n: int, ndim: int = 2, *, device: DeviceLike = None, **options: Unpack[Options]
) -> tuple[Array, ...]:
    """The coordinates of the main diagonal."""
    return (arange(n, device=device, **options),) * ndim


def tril_indices(
    n: int,
    k: int = 0,
    m: int | None = None,
    *,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> tuple[Array, ...]:
    """The coordinates on and below diagonal k of an n by m matrix."""
    return nonzero(tri(n, m, k, bool, device=device, **placement(options)), **options)


def triu_indices(
    n: int,
    k: int = 0,
    m: int | None = None,
    *,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> tuple[Array, ...]:
    """The coordinates on and above diagonal k of an n by m matrix."""
    steps_at = placement(options)
    below = tri(n, m, operator.index(k) - 1, bool, device=device, **steps_at)
    return nonzero(_elementwise.logical_not(below, **steps_at), **options)


@shorthand
def lexsort(
    keys: Sequence[ArrayLike] | Array, /, axis: int = -1, **options: Unpack[Options]
) -> Array:
    """The indices that sort by the last key, with ties broken by the one before, and so on."""
    arrays = as_arrays(*keys)
    if len({key.shape for key in arrays}) != 1:
        raise ValueError(f"the keys have shapes {[key.shape for key in arrays]}, and not one shape")
    order = argsort(arrays[0], axis, **options)
    for key in arrays[1:]:
        refined = argsort(take_along_axis(key, order, axis=axis), axis, **options)
        order = take_along_axis(order, refined, axis=axis)
    return order


def _to_partition(x: ArrayLike, kth: Axes, axis: int | None, options: Options) -> tuple[Array, int]:
    x, axis = along(x, axis, options)
    (x,) = as_arrays(x, options=options)
    length = x.shape[checked_axis(x, axis)]
    for place in as_list(kth):
        if not -length <= place < length:
            raise ValueError(f"kth has {place}, which is out of range for a length of {length}")
    return x, axis


def partition(
    x: ArrayLike, /, kth: int | Sequence[int], axis: int | None = -1, **options: Unpack[Options]
) -> Array:
    """x with those places filled as a sort fills them. It is a whole sort; `top_k` does less."""
    return sort(*_to_partition(x, kth, axis, options), **options)


def argpartition(
    x: ArrayLike, /, kth: int | Sequence[int], axis: int | None = -1, **options: Unpack[Options]
) -> Array:
    """The indices that `partition` takes."""
    return argsort(*_to_partition(x, kth, axis, options), **options)
