"""Reductions and running totals that skip NaN."""

from __future__ import annotations

from typing import Unpack

from . import _core
from ._arguments import along, as_arrays
from ._statistics import one_correction, std, var
from ._typing import Array, ArrayLike, Axes, DTypeLike, Options


def nansum(
    x: ArrayLike,
    /,
    axis: Axes = None,
    dtype: DTypeLike | None = None,
    *,
    keepdims: bool = False,
    **options: Unpack[Options],
) -> Array:
    """`sum` of the values that are not NaN; 0 if there are none."""
    return _core.nansum(x, axis, keepdims, dtype, options)


def nanprod(
    x: ArrayLike,
    /,
    axis: Axes = None,
    dtype: DTypeLike | None = None,
    *,
    keepdims: bool = False,
    **options: Unpack[Options],
) -> Array:
    """`prod` of the values that are not NaN; 1 if there are none."""
    return _core.nanprod(x, axis, keepdims, dtype, options)


def nanmean(
    x: ArrayLike,
    /,
    axis: Axes = None,
    dtype: DTypeLike | None = None,
    *,
    keepdims: bool = False,
    **options: Unpack[Options],
) -> Array:
    """`mean` of the values that are not NaN; NaN if there are none."""
    return _core.nanmean(x, axis, keepdims, dtype, options)


def nanmin(
    x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False, **options: Unpack[Options]
) -> Array:
    """`min` of the values that are not NaN; NaN if there are none."""
    return _core.nanmin(x, axis, keepdims, options)


def nanmax(
    x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False, **options: Unpack[Options]
) -> Array:
    """`max` of the values that are not NaN; NaN if there are none."""
    return _core.nanmax(x, axis, keepdims, options)


def nanargmin(
    x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False, **options: Unpack[Options]
) -> Array:
    """`argmin` among the values that are not NaN. Waits; a ValueError if there are none."""
    return _core.nanargmin(x, axis, keepdims, options)


def nanargmax(
    x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False, **options: Unpack[Options]
) -> Array:
    """`argmax` among the values that are not NaN. Waits; a ValueError if there are none."""
    return _core.nanargmax(x, axis, keepdims, options)


def nanvar(
    x: ArrayLike,
    /,
    axis: Axes = None,
    dtype: DTypeLike | None = None,
    *,
    correction: float | None = None,
    ddof: float = 0,
    keepdims: bool = False,
    **options: Unpack[Options],
) -> Array:
    """`var` of the values that are not NaN."""
    (x,) = as_arrays(x, options=options)
    if x.dtype.kind in "biu":
        return var(x, axis, dtype, correction=correction, ddof=ddof, keepdims=keepdims, **options)
    return _core.nanvar(x, axis, keepdims, one_correction(correction, ddof), dtype, options)


def nanstd(
    x: ArrayLike,
    /,
    axis: Axes = None,
    dtype: DTypeLike | None = None,
    *,
    correction: float | None = None,
    ddof: float = 0,
    keepdims: bool = False,
    **options: Unpack[Options],
) -> Array:
    """`std` of the values that are not NaN."""
    (x,) = as_arrays(x, options=options)
    if x.dtype.kind in "biu":
        return std(x, axis, dtype, correction=correction, ddof=ddof, keepdims=keepdims, **options)
    return _core.nanstd(x, axis, keepdims, one_correction(correction, ddof), dtype, options)


def nancumsum(
    x: ArrayLike,
    /,
    axis: int | None = None,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """`cumsum`, with NaN as 0."""
    return _core.nancumsum(*along(x, axis, options), dtype, options)


def nancumprod(
    x: ArrayLike,
    /,
    axis: int | None = None,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """`cumprod`, with NaN as 1."""
    return _core.nancumprod(*along(x, axis, options), dtype, options)
