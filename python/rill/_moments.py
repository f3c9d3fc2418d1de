"""Weighted averages, covariance and correlation."""

from __future__ import annotations

from typing import Unpack

from . import _core
from ._arguments import as_arrays
from ._options import placement
from ._typing import Array, ArrayLike, Axes, DTypeLike, Options


def average(
    x: ArrayLike,
    /,
    axis: Axes = None,
    weights: ArrayLike | None = None,
    returned: bool = False,
    *,
    keepdims: bool = False,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array | tuple[Array, Array]:
    """The weighted mean over the axes and, if `returned`, also the sum of the weights.

    The weights have x's shape, or the lengths of the axes. The call waits for their sums, and one
    that is zero is a ValueError.
    """
    compute = _core.average_with_total if returned else _core.average
    return compute(x, weights, axis, keepdims, dtype, options)


def _variables(x: ArrayLike, y: ArrayLike | None, rowvar: bool, options: Options) -> Array:
    """A row for each variable of x and y, or a vector if there is only one."""
    parts = []
    given = as_arrays(*([x] if y is None else [x, y]), options=options)
    for name, part in zip("xy", given, strict=False):
        if part.ndim > 2:
            raise ValueError(f"{name} has shape {part.shape}, and is neither a vector nor a matrix")
        parts.append(part.reshape(1, part.size) if part.ndim < 2 else part if rowvar else part.T)
    rows = parts[0] if y is None else _core.concat(parts, 0, None, placement(options))
    return rows[0] if len(rows) == 1 else rows


def cov(
    x: ArrayLike,
    /,
    y: ArrayLike | None = None,
    rowvar: bool = True,
    bias: bool = False,
    ddof: float | None = None,
    fweights: ArrayLike | None = None,
    aweights: ArrayLike | None = None,
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The covariance of each pair of variables: the rows of x and y, or without `rowvar` columns.

    The divisor is the number of observations less `ddof`, which is 1 unless `bias`. `fweights`
    count each observation that many times, and `aweights` weigh them. As in NumPy the result is
    float64 or complex128, unless `dtype` says otherwise.
    """
    correction = int(not bias) if ddof is None else ddof
    rows = _variables(x, y, rowvar, options)
    return _core.cov(rows, fweights, aweights, correction, dtype, options)


def corrcoef(
    x: ArrayLike,
    /,
    y: ArrayLike | None = None,
    rowvar: bool = True,
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """Pearson's correlation of each pair of variables, which are as in `cov`."""
    return _core.corrcoef(_variables(x, y, rowvar, options), dtype, options)
