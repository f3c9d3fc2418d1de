"""New arrays. They go to `device`, else to that of their options, else to the current one."""

from __future__ import annotations

import operator
from typing import Any, Literal, Unpack

from . import _core
from ._conversion import convert
from ._devices import device_value
from ._dtypes import as_dtype, result_type
from ._errors import chosen
from ._typing import Array, ArrayLike, DeviceLike, DTypeLike, Number, Options, Shape


def weak(number: Any) -> Any:
    """A Python number for a NumPy scalar or a 0-d array."""
    return number.item() if getattr(number, "ndim", None) == 0 else number


def _diagonal(k: int) -> int:
    """A diagonal beyond any array is as good as any other that is."""
    return max(-(2**62), min(operator.index(k), 2**62))


def _like(
    x: ArrayLike, dtype: DTypeLike | None, shape: Shape | None, device: DeviceLike
) -> tuple[DTypeLike, Shape, int]:
    x = convert(x, 0)
    return (
        x.dtype if dtype is None else as_dtype(dtype),
        x.shape if shape is None else shape,
        device_value(device) or x._device,
    )


def empty(
    shape: Shape,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Array:
    """An array whose values are not set; float64 by default."""
    return _core.empty(dtype, shape, device_value(device), options)


def zeros(
    shape: Shape,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Array:
    """An array of zeros; float64 by default."""
    return _core.zeros(dtype, shape, device_value(device), options)


def ones(
    shape: Shape,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Array:
    """An array of ones; float64 by default."""
    return _core.ones(dtype, shape, device_value(device), options)


def full(
    shape: Shape,
    fill_value: ArrayLike,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Array:
    """An array of `fill_value`, which broadcasts to the shape and gives the default type."""
    dtype = None if dtype is None else as_dtype(dtype)
    return _core.full(fill_value, dtype, shape, device_value(device), options)


def empty_like(
    x: ArrayLike,
    /,
    dtype: DTypeLike | None = None,
    *,
    shape: Shape | None = None,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Array:
    """`empty` with x's shape, type and device as the defaults."""
    return _core.empty(*_like(x, dtype, shape, device), options)


def zeros_like(
    x: ArrayLike,
    /,
    dtype: DTypeLike | None = None,
    *,
    shape: Shape | None = None,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Array:
    """`zeros` with x's shape, type and device as the defaults."""
    return _core.zeros(*_like(x, dtype, shape, device), options)


def ones_like(
    x: ArrayLike,
    /,
    dtype: DTypeLike | None = None,
    *,
    shape: Shape | None = None,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Array:
    """`ones` with x's shape, type and device as the defaults."""
    return _core.ones(*_like(x, dtype, shape, device), options)


def full_like(
    x: ArrayLike,
    /,
    fill_value: ArrayLike,
    dtype: DTypeLike | None = None,
    *,
    shape: Shape | None = None,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Array:
    """`full` with x's shape, type and device as the defaults."""
    return _core.full(fill_value, *_like(x, dtype, shape, device), options)


def arange(
    start: float,
    /,
    stop: float | None = None,
    step: float = 1,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Array:
    """start, start + step, ... short of stop; from 0 if only one bound is given."""
    first, last = (0, start) if stop is None else (start, stop)
    return _core.arange(weak(first), weak(last), weak(step), dtype, device_value(device), options)


def linspace(
    start: Number,
    stop: Number,
    /,
    num: int = 50,
    *,
    dtype: DTypeLike | None = None,
    device: DeviceLike = None,
    endpoint: bool = True,
    **options: Unpack[Options],
) -> Array:
    """`num` evenly spaced values from start to stop, which only `endpoint` includes."""
    first, last = weak(start), weak(stop)
    if dtype is None and (first is not start or last is not stop):
        dtype = result_type(start, stop, 1.0)
    if dtype is None or as_dtype(dtype).kind not in "iu":
        first, last = first * 1.0, last * 1.0
    return _core.linspace(first, last, num, endpoint, dtype, device_value(device), options)


def eye(
    n_rows: int,
    n_cols: int | None = None,
    /,
    k: int = 0,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Array:
    """A matrix with ones on diagonal k, which is above the main one if positive."""
    columns = n_rows if n_cols is None else n_cols
    return _core.eye(n_rows, columns, _diagonal(k), dtype, device_value(device), options)


def meshgrid(
    *arrays: ArrayLike, indexing: Literal["xy", "ij"] = "xy", **options: Unpack[Options]
) -> tuple[Array, ...]:
    """One grid of coordinates for each 1-D array. "xy" swaps the grids' first two axes."""
    return _core.meshgrid(arrays, chosen("indexing", indexing, {"xy": 0, "ij": 1}), options)


def tril(x: ArrayLike, /, k: int = 0, **options: Unpack[Options]) -> Array:
    """x with zeros above diagonal k of its last two axes."""
    return _core.tril(x, _diagonal(k), options)


def triu(x: ArrayLike, /, k: int = 0, **options: Unpack[Options]) -> Array:
    """x with zeros below diagonal k of its last two axes."""
    return _core.triu(x, _diagonal(k), options)
