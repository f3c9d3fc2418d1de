"""New arrays. They go to `device`, else to that of their options, else to the current one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Unpack

from . import _core
from ._conversion import convert
from ._devices import device_value
from ._dtypes import as_dtype, result_type
from ._readers import inexact, weak
from ._typing import Array, ArrayLike, DeviceLike, DTypeLike, Number, Options, Shape


def _like(
    x: ArrayLike, dtype: DTypeLike | None, shape: Shape | None, device: DeviceLike
) -> tuple[DTypeLike, Shape, int]:
    x = convert(x, 0)
    return (
        x.dtype if dtype is None else as_dtype(dtype),
        x.shape if shape is None else shape,
        device_value(device) or x._device,
    )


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


def _type_of_ends(dtype: DTypeLike | None, start: Any, stop: Any, other: Any = 1.0) -> Any:
    """The library takes weak ends, and NumPy's scalars have a say in the default type."""
    has_say = dtype is None and (hasattr(start, "dtype") or hasattr(stop, "dtype"))
    return result_type(start, stop, other, 1.0) if has_say else dtype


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
    dtype = _type_of_ends(dtype, start, stop)
    is_whole = dtype is not None and as_dtype(dtype).kind in "iu"
    ends = map(weak if is_whole else inexact, (start, stop))
    return _core.linspace(*ends, num, endpoint, dtype, device_value(device), options)


def logspace(
    start: complex,
    stop: complex,
    /,
    num: int = 50,
    endpoint: bool = True,
    base: float = 10.0,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Array:
    """`base` to the powers that `linspace` gives."""
    dtype, ends = _type_of_ends(dtype, start, stop, base), map(inexact, (start, stop))
    return _core.logspace(*ends, num, endpoint, base, dtype, device_value(device), options)


def indices(
    dimensions: Sequence[int],
    dtype: DTypeLike = int,
    sparse: bool = False,
    *,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Any:
    """Each position's coordinates, stacked; with `sparse` a tuple of arrays that broadcast."""
    make = _core.sparse_indices if sparse else _core.indices
    return make(dimensions, dtype, device_value(device), options)
