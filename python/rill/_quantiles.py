"""The adapter of quantiles with weights."""

from __future__ import annotations

from typing import Any

from . import _core, _elementwise
from ._arguments import Call, as_arrays
from ._constants import QUANTILE_METHOD
from ._dtypes import PYTHON_TYPES
from ._options import placement
from ._typing import Array


def weighted(call: Call, weights: Any) -> Array:
    if call.method != QUANTILE_METHOD["inverted_cdf"]:
        raise ValueError('only method="inverted_cdf" takes weights')
    options, q = call.options, call.q
    x, weights = as_arrays(call.x, weights, options=options)
    if call.function in (_core.percentile, _core.nanpercentile):
        if type(q) in PYTHON_TYPES:
            q = q / 100
        else:
            q = _elementwise.divide(as_arrays(x, q)[1], 100, **placement(options))
    skips_nan = call.function in (_core.nanquantile, _core.nanpercentile)
    return _core.weighted_quantile(x, q, weights, call.axes, call.keepdims, skips_nan, options)
