"""The adapters that count values: `histogram`, and arrays as sets."""

from __future__ import annotations

import operator
from typing import Any

from . import _core
from ._arguments import Call, as_arrays, weakly_typed
from ._constants import ASSUMPTIONS
from ._dtypes import PYTHON_TYPES, result_type
from ._options import placement
from ._typing import Array


def histogram(call: Call, x: Any, bins: Any, range: Any) -> tuple[Array, Array]:
    """The results are the count of each bin, and the edges."""
    options = call.options
    if isinstance(bins, str):
        raise TypeError(
            f"bins is {bins!r}, and Rill has no rules that choose the bins; pass their number, "
            "such as bins=10, or a sequence of their edges"
        )
    if isinstance(bins, list | tuple) or getattr(bins, "ndim", 0) > 0:
        x, edges = as_arrays(x, bins, options=options)
        if options.get("out") is not None:  # which may overlap the edges
            edges = _core.copy(edges, None, placement(options))
        return _core.histogram_with_edges(x, edges, call.weights, call.density, options), edges
    if range is not None and len(range) != 2:
        raise ValueError(f"range is {range}, not a lower and an upper bound")
    if range is not None and any(hasattr(end, "dtype") for end in range):
        (x,) = as_arrays(x, options=options)  # whose type the edges take
        if (dtype := result_type(x, *range)).kind == "f" and dtype != x.dtype:
            x = _core.copy(x, dtype, placement(options))
    return _core.histogram(
        x, operator.index(bins), range, call.weights, call.density, None, options
    )


def unique(
    call: Call, return_index: bool, return_inverse: bool, return_counts: bool, equal_nan: bool
) -> Array | tuple[Array, ...]:
    """As in NumPy, the result is the values alone, or a tuple with what else is asked for."""
    call.assumptions = ASSUMPTIONS["equal_nan"] if equal_nan else 0
    call.wanted = True, return_index, return_inverse, return_counts
    asked = tuple(result for result in call() if result is not None)
    return asked if len(asked) > 1 else asked[0]


def union(call: Call) -> Array:
    if type(call.x1) in PYTHON_TYPES or type(call.x2) in PYTHON_TYPES:
        call.x1, call.x2 = weakly_typed([call.x1, call.x2], call.options)
    return call()
