"""The adapters of variances, weighted averages, covariance and correlation."""

from __future__ import annotations

import math

from . import _core, _elementwise
from ._arguments import Call, as_arrays, checked_axes
from ._options import placement
from ._readers import unlabelled
from ._reductions import values_and_mask
from ._typing import Array, ArrayLike, Options


def _one_correction(correction: float | None, ddof: float) -> float:
    """The standard's argument or NumPy's, whichever is given."""
    if correction is not None and ddof:
        raise ValueError("correction and ddof are two names for one argument")
    return correction or ddof


def _masked_spread(call: Call, where: ArrayLike, mean: ArrayLike | None) -> Array:
    name = call.function.__name__
    x, mask = values_and_mask(call, where)
    arguments = call.axes, call.keepdims, mask, name.startswith("nan"), call.correction, mean
    function = _core.masked_var if name.endswith("var") else _core.masked_std
    return function(x, *arguments, call.dtype, call.options)


def spread(call: Call, ddof: float, where: ArrayLike, mean: ArrayLike | None) -> Array:
    """As in NumPy, a `ddof` that leaves no freedom divides by 0."""
    options = call.options
    call.x, call.correction = unlabelled(call.x), _one_correction(call.correction, ddof)
    if where is not True or mean is not None:
        return _masked_spread(call, where, mean)
    if ddof:
        (call.x,) = as_arrays(call.x, options=options)
        if ddof >= math.prod(call.x.shape[n] for n in checked_axes(call.x, call.axes)):
            call.correction, call.options = 0, placement(options)
            return _elementwise.divide(call(), 0, **options)
    return call()


def spread_of_numbers(call: Call, ddof: float, where: ArrayLike, mean: ArrayLike | None) -> Array:
    (call.x,) = as_arrays(call.x, options=call.options)
    if call.x.dtype.kind in "biu":
        call.function = _core.var if call.function is _core.nanvar else _core.std
        return spread(call, ddof, where, mean)
    call.correction = _one_correction(call.correction, ddof)
    return call() if where is True and mean is None else _masked_spread(call, where, mean)


def average(call: Call, returned: bool) -> Array | tuple[Array, Array]:
    call.function = _core.average_with_total if returned else _core.average
    return call()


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


def cov(call: Call, y: ArrayLike | None, rowvar: bool, bias: bool, ddof: float | None) -> Array:
    call.correction = int(not bias) if ddof is None else ddof
    return of_variables(call, y, rowvar)


def of_variables(call: Call, y: ArrayLike | None, rowvar: bool) -> Array:
    call.x = _variables(call.x, y, rowvar, call.options)
    return call()
