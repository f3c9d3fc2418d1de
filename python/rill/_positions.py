"""NumPy's shorthands for finding, converting and ordering positions."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, Unpack, overload

from . import _dtypes, _elementwise
from ._conversion import convert
from ._creation import arange
from ._indexing import take_along_axis
from ._manipulation import along, as_arrays, as_list, stack
from ._patterns import tri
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


def argwhere(x: ArrayLike, /) -> Array:
    """A row of coordinates for each nonzero element. Waits for their count."""
    x = convert(x, 0)
    return stack(nonzero(x), 1) if x.ndim else stack(nonzero(x[None]), 1)[:, :0]


def compress(condition: ArrayLike, x: ArrayLike, /, axis: int | None = None) -> Array:
    """The slices along the axis, or the elements, at which a vector is nonzero. Waits."""
    condition, x = as_arrays(condition, x)
    if condition.ndim != 1:
        raise ValueError(f"condition has shape {condition.shape}, and is not a vector")
    return x.take(flatnonzero(condition), axis) if axis is not None else extract(condition, x)


def extract(condition: ArrayLike, x: ArrayLike, /) -> Array:
    """The elements at which the condition is nonzero, in row-major order. Waits."""
    condition, x = as_arrays(condition, x)
    return x.ravel().take(flatnonzero(condition))


def digitize(x: ArrayLike, /, bins: ArrayLike, right: bool = False) -> Array:
    """Which bin each value is in. `right` closes bins on that side. Waits to check the edges."""
    x, bins = as_arrays(x, bins)
    if bins.ndim != 1:
        raise ValueError(f"bins has shape {bins.shape}, and is not a vector")
    if not (bins[1:] < bins[:-1]).any():
        return searchsorted(bins, x, "left" if right else "right")
    if (bins[1:] > bins[:-1]).any():
        raise ValueError("bins neither rises nor falls")
    return len(bins) - searchsorted(bins[::-1], x, "left" if right else "right")


def _checked_index(index: Array, length: int, shape: list[int]) -> Array:
    if index.dtype.kind not in "iub":
        raise TypeError(f"an index is {index.dtype}, not an integer type")
    if ((index < 0) | (index >= length)).any():
        raise ValueError(f"an index is out of range for shape {tuple(shape)}")
    return index.astype(_dtypes.int64)


def unravel_index(indices: ArrayLike, /, shape: Shape) -> tuple[Array, ...]:
    """The coordinates of row-major positions. Waits to check them."""
    lengths = as_list(shape)
    flat = _checked_index(convert(indices, 0), math.prod(lengths), lengths)
    return tuple(flat // math.prod(lengths[axis + 1 :]) % n for axis, n in enumerate(lengths))


def ravel_multi_index(multi_index: Sequence[ArrayLike], /, dims: Shape) -> Array:
    """The row-major positions of coordinates. Waits to check them."""
    lengths, coordinates = as_list(dims), as_arrays(*multi_index)
    if len(coordinates) != len(lengths) or not lengths:
        raise ValueError(f"there are {len(coordinates)} indices for shape {tuple(lengths)}")
    position = _checked_index(coordinates[0], lengths[0], lengths)
    for index, length in zip(coordinates[1:], lengths[1:], strict=True):
        position = position * length + _checked_index(index, length, lengths)
    return position


def diag_indices(n: int, ndim: int = 2, *, device: DeviceLike = None) -> tuple[Array, ...]:
    """The coordinates of the main diagonal."""
    return (arange(n, device=device),) * ndim


def tril_indices(
    n: int, k: int = 0, m: int | None = None, *, device: DeviceLike = None
) -> tuple[Array, ...]:
    """The coordinates on and below diagonal k of an n by m matrix."""
    return nonzero(tri(n, m, k, bool, device=device))


def triu_indices(
    n: int, k: int = 0, m: int | None = None, *, device: DeviceLike = None
) -> tuple[Array, ...]:
    """The coordinates on and above diagonal k of an n by m matrix."""
    return nonzero(~tri(n, m, k - 1, bool, device=device))


def lexsort(keys: Sequence[ArrayLike] | Array, /, axis: int = -1) -> Array:
    """The indices that sort by the last key, with ties broken by the one before, and so on."""
    arrays = as_arrays(*keys)
    if len({key.shape for key in arrays}) != 1:
        raise ValueError(f"the keys have shapes {[key.shape for key in arrays]}, and not one shape")
    order = argsort(arrays[0], axis)
    for key in arrays[1:]:
        refined = argsort(take_along_axis(key, order, axis=axis), axis)
        order = take_along_axis(order, refined, axis=axis)
    return order


def _check_kth(kth: Axes, ordered: Array, axis: int) -> Array:
    length = ordered.shape[axis]
    for place in as_list(kth):
        if not -length <= place < length:
            raise ValueError(f"kth has {place}, which is out of range for a length of {length}")
    return ordered


def partition(x: ArrayLike, /, kth: int | Sequence[int], axis: int | None = -1) -> Array:
    """x with those places filled as a sort fills them. It is a whole sort; `top_k` does less."""
    x, axis = along(x, axis, {})
    return _check_kth(kth, sort(x, axis), axis)


def argpartition(x: ArrayLike, /, kth: int | Sequence[int], axis: int | None = -1) -> Array:
    """The indices that `partition` takes."""
    x, axis = along(x, axis, {})
    return _check_kth(kth, argsort(x, axis), axis)
