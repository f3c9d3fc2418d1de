"""Medians, quantiles and percentiles, with and without NaN."""

from __future__ import annotations

from typing import Literal, TypeAlias, Unpack, get_args

from . import _core, _elementwise
from ._arguments import as_arrays
from ._errors import chosen
from ._typing import Array, ArrayLike, Axes, Options

# In the order of the C API's constants.
Method: TypeAlias = Literal[
    "linear",
    "midpoint",
    "averaged_inverted_cdf",
    "interpolated_inverted_cdf",
    "hazen",
    "weibull",
    "median_unbiased",
    "normal_unbiased",
    "lower",
    "higher",
    "nearest",
    "inverted_cdf",
    "closest_observation",
]
_METHODS = {name: code for code, name in enumerate(get_args(Method))}


def median(
    x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False, **options: Unpack[Options]
) -> Array:
    """The middle value over the axes, or the mean of the two; NaN if any is."""
    return _core.median(x, axis, keepdims, options)


def nanmedian(
    x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False, **options: Unpack[Options]
) -> Array:
    """`median` of the values that are not NaN."""
    return _core.nanmedian(x, axis, keepdims, options)


def quantile(
    x: ArrayLike,
    /,
    q: ArrayLike,
    axis: Axes = None,
    *,
    method: Method = "linear",
    keepdims: bool = False,
    **options: Unpack[Options],
) -> Array:
    """The value below which a share q of the values lie; NaN if any is.

    The result has q's axes first. Unless q is a Python number, the call waits to check it.
    """
    return _core.quantile(x, q, axis, keepdims, chosen("method", method, _METHODS), options)


def nanquantile(
    x: ArrayLike,
    /,
    q: ArrayLike,
    axis: Axes = None,
    *,
    method: Method = "linear",
    keepdims: bool = False,
    **options: Unpack[Options],
) -> Array:
    """`quantile` of the values that are not NaN."""
    return _core.nanquantile(x, q, axis, keepdims, chosen("method", method, _METHODS), options)


def _shares(x: ArrayLike, q: ArrayLike, options: Options) -> tuple[ArrayLike, ArrayLike]:
    """x and q / 100, for a q that is checked as the caller gave it."""
    placement: Options = {**options, "out": None}
    shares: ArrayLike
    if isinstance(q, int | float):
        percents, shares = [q], q / 100
    else:
        x, q = as_arrays(x, q, options=options)
        if q.dtype.kind == "c":
            raise TypeError(f"q is {q.dtype}, not a real type")
        percents, shares = q.reshape(-1).tolist(), _elementwise.divide(q, 100, **placement)
    for percent in percents:
        if not 0 <= percent <= 100:
            raise ValueError(f"q has {percent}, which is not from 0 to 100")
    return x, shares


def percentile(
    x: ArrayLike,
    /,
    q: ArrayLike,
    axis: Axes = None,
    *,
    method: Method = "linear",
    keepdims: bool = False,
    **options: Unpack[Options],
) -> Array:
    """`quantile`, with q from 0 to 100."""
    return quantile(*_shares(x, q, options), axis, method=method, keepdims=keepdims, **options)


def nanpercentile(
    x: ArrayLike,
    /,
    q: ArrayLike,
    axis: Axes = None,
    *,
    method: Method = "linear",
    keepdims: bool = False,
    **options: Unpack[Options],
) -> Array:
    """`percentile` of the values that are not NaN."""
    return nanquantile(*_shares(x, q, options), axis, method=method, keepdims=keepdims, **options)
