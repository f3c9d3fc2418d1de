"""The adapter of `polyfit`."""

from __future__ import annotations

import warnings
from typing import Any

from numpy.exceptions import RankWarning

from . import _elementwise
from ._arguments import Call, as_arrays
from ._dtypes import finfo, result_type
from ._options import placement


def polyfit(call: Call, deg: int, full: bool, cov: bool | str) -> Any:
    """The result is the coefficients, with that of the highest power first, or a tuple with what
    else is asked for."""
    options = call.options
    x, call.y = as_arrays(call.x, call.y, options=options)
    has_covariance = bool(cov) and not full
    is_scaled = has_covariance and cov != "unscaled"
    freedom = x.size - deg - 1
    if is_scaled and freedom <= 0:
        raise ValueError(f"{x.size} points leave no residual to scale the covariance by")
    call.x, call.wanted = x, (True, full or is_scaled, True, full, has_covariance)
    coefficients, residuals, rank, singular_values, covariance = call()
    is_settled = int(rank) > deg
    if full:
        residuals = residuals.reshape(-1)[: None if is_settled and freedom > 0 else 0]
        dtype = result_type(x, 1.0)
        rcond = (
            x.size * finfo(dtype).dtype.type(finfo(dtype).eps) if call.rtol is None else call.rtol
        )
        rank = rank.astype("int32", **placement(options))
        return coefficients, residuals, rank, singular_values, rcond
    if not is_settled:
        message = f"the points do not settle a polynomial of degree {deg}"
        warnings.warn(message, RankWarning, stacklevel=3)
    if not has_covariance:
        return coefficients
    covariance = covariance[..., None] if coefficients.ndim == 2 else covariance
    if is_scaled:
        variance = _elementwise.divide(residuals, freedom, **placement(options))
        covariance = _elementwise.multiply(covariance, variance, **placement(options))
    return coefficients, covariance
