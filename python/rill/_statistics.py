"""Reductions and running totals. Results stay on the device and are the same from run to run."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Literal, TypeAlias, Unpack

from . import _core, _elementwise
from ._arguments import along, as_arrays, checked_axes
from ._conversion import convert, unlabelled
from ._errors import chosen
from ._typing import Array, ArrayLike, Axes, DTypeLike, Options

Combiner: TypeAlias = Literal["sum", "prod", "min", "max"]
_COMBINERS = {"sum": 1, "prod": 2, "min": 3, "max": 4}


def sum(
    x: ArrayLike,
    /,
    axis: Axes = None,
    dtype: DTypeLike | None = None,
    *,
    keepdims: bool = False,
    **options: Unpack[Options],
) -> Array:
    """The sum over the axes, or over all. bool and narrow integers widen to 64 bits."""
    return _core.sum(unlabelled(x), axis, keepdims, dtype, options)


def prod(
    x: ArrayLike,
    /,
    axis: Axes = None,
    dtype: DTypeLike | None = None,
    *,
    keepdims: bool = False,
    **options: Unpack[Options],
) -> Array:
    """The product over the axes, or over all. bool and narrow integers widen to 64 bits."""
    return _core.prod(unlabelled(x), axis, keepdims, dtype, options)


def mean(
    x: ArrayLike,
    /,
    axis: Axes = None,
    dtype: DTypeLike | None = None,
    *,
    keepdims: bool = False,
    **options: Unpack[Options],
) -> Array:
    """The mean over the axes, or over all; float64 for bool and integers."""
    return _core.mean(unlabelled(x), axis, keepdims, dtype, options)


def min(
    x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False, **options: Unpack[Options]
) -> Array:
    """The least value over the axes, or over all; NaN if any is."""
    return _core.min(unlabelled(x), axis, keepdims, options)


def max(
    x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False, **options: Unpack[Options]
) -> Array:
    """The greatest value over the axes, or over all; NaN if any is."""
    return _core.max(unlabelled(x), axis, keepdims, options)


def argmin(
    x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False, **options: Unpack[Options]
) -> Array:
    """The position of the first NaN, else of the first least value, row-major over the axes."""
    return _core.argmin(unlabelled(x), axis, keepdims, options)


def argmax(
    x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False, **options: Unpack[Options]
) -> Array:
    """The position of the first NaN, else of the first greatest value, row-major over the axes."""
    return _core.argmax(unlabelled(x), axis, keepdims, options)


def all(
    x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False, **options: Unpack[Options]
) -> Array:
    """Whether every value over the axes is nonzero."""
    return _core.all(x, axis, keepdims, options)


def any(
    x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False, **options: Unpack[Options]
) -> Array:
    """Whether some value over the axes is nonzero."""
    return _core.any(x, axis, keepdims, options)


def count_nonzero(
    x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False, **options: Unpack[Options]
) -> Array:
    """The number of nonzero values over the axes."""
    return _core.count_nonzero(x, axis, keepdims, options)


def one_correction(correction: float | None, ddof: float) -> float:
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
    x, lost = unlabelled(x), one_correction(correction, ddof)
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


def _only_axis(x: ArrayLike, axis: int | None, options: Options) -> tuple[ArrayLike, int]:
    if axis is None and len(shape := convert(x, 0).shape) > 1:
        raise ValueError(f"axis is needed, since x has shape {shape}")
    return along(x, axis, options)


def cumulative_sum(
    x: ArrayLike,
    /,
    *,
    axis: int | None = None,
    dtype: DTypeLike | None = None,
    include_initial: bool = False,
    **options: Unpack[Options],
) -> Array:
    """Running sums along the axis. `include_initial` puts 0 first."""
    return _core.cumulative_sum(*_only_axis(x, axis, options), include_initial, dtype, options)


def cumsum(
    x: ArrayLike,
    /,
    axis: int | None = None,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """Running sums along the axis, or through all the elements."""
    return _core.cumulative_sum(*along(unlabelled(x), axis, options), False, dtype, options)


def cumulative_prod(
    x: ArrayLike,
    /,
    *,
    axis: int | None = None,
    dtype: DTypeLike | None = None,
    include_initial: bool = False,
    **options: Unpack[Options],
) -> Array:
    """Running products along the axis. `include_initial` puts 1 first."""
    return _core.cumulative_prod(*_only_axis(x, axis, options), include_initial, dtype, options)


def cumprod(
    x: ArrayLike,
    /,
    axis: int | None = None,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """Running products along the axis, or through all the elements."""
    return _core.cumulative_prod(*along(unlabelled(x), axis, options), False, dtype, options)


def scan(
    x: ArrayLike,
    /,
    combiner: Combiner = "sum",
    *,
    axis: int = -1,
    exclusive: bool = False,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """Running totals. An exclusive scan leaves each element out of its own result."""
    return _core.scan(x, chosen("combiner", combiner, _COMBINERS), axis, exclusive, dtype, options)


def scan_by_key(
    keys: ArrayLike,
    values: ArrayLike,
    /,
    combiner: Combiner = "sum",
    *,
    exclusive: bool = False,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """A scan along the first axis of `values` that starts afresh with each run of equal keys."""
    code = chosen("combiner", combiner, _COMBINERS)
    return _core.scan_by_key(keys, values, code, exclusive, dtype, options)


def reduce_by_key(
    keys: ArrayLike,
    values: ArrayLike,
    /,
    combiner: Combiner = "sum",
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> tuple[Array, Array]:
    """The key and the total of each run of equal keys. Waits for their count."""
    code = chosen("combiner", combiner, _COMBINERS)
    return _core.reduce_by_key(keys, values, code, dtype, options)


def ptp(
    x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False, **options: Unpack[Options]
) -> Array:
    """The greatest value less the least, over the axes or over all."""
    placement: Options = {**options, "out": None}
    high, low = (extreme(x, axis, keepdims, placement) for extreme in (_core.max, _core.min))
    return _elementwise.subtract(high, low, **options)
