"""Variances, whose lost degrees of freedom NumPy and the Array API name and treat differently."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Unpack

from . import _core, _elementwise
from ._arguments import as_arrays, checked_axes
from ._readers import unlabelled
from ._typing import Array, ArrayLike, Axes, DTypeLike, Options


def _one_correction(correction: float | None, ddof: float) -> float:
    """The standard's argument or NumPy's, whichever is given."""
    if correction is not None and ddof:
        raise ValueError("correction and ddof are two names for one argument")
    return correction or ddof


def _spread(
    reduction: Callable[..., Array],
    x: ArrayLike,
    axis: Axes,
    keepdims: bool,
    correction: float | None,
    ddof: float,
    dtype: DTypeLike | None,
    options: Options,
) -> Array:
    """With no freedom left, `correction` gives NaN and NumPy's `ddof` divides by 0."""
    x, lost = unlabelled(x), _one_correction(correction, ddof)
    if ddof:
        (x,) = as_arrays(x, options=options)
        if ddof >= math.prod(x.shape[n] for n in checked_axes(x, axis)):
            whole = reduction(x, axis, keepdims, 0, dtype, {**options, "out": None})
            return _elementwise.divide(whole, 0, **options)
    return reduction(x, axis, keepdims, lost, dtype, options)


def var(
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
    """The variance. The divisor is the number of values less `correction`, or NumPy's `ddof`."""
    return _spread(_core.var, x, axis, keepdims, correction, ddof, dtype, options)


def std(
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
    """The standard deviation: the square root of `var`."""
    return _spread(_core.std, x, axis, keepdims, correction, ddof, dtype, options)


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
    return _core.nanvar(x, axis, keepdims, _one_correction(correction, ddof), dtype, options)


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
    return _core.nanstd(x, axis, keepdims, _one_correction(correction, ddof), dtype, options)
