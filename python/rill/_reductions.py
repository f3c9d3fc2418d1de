"""The adapters of reductions that are given `initial` or `where`."""

from __future__ import annotations

from typing import Any

from . import _core, _elementwise
from ._arguments import Call, as_arrays
from ._options import placement
from ._readers import beside
from ._typing import Array, ArrayLike
from ._ufunc_results import as_mask

_FUNCTIONS = {
    "sum": "add",
    "prod": "multiply",
    "min": "minimum",
    "max": "maximum",
    "all": "logical_and",
    "any": "logical_or",
    "nansum": "add",
    "nanprod": "multiply",
    "nanmin": "fmin",
    "nanmax": "fmax",
}


def values_and_mask(call: Call, where: ArrayLike) -> tuple[Array, Array | None]:
    (x,) = as_arrays(beside(call.x, where), options=call.options)
    return x, as_mask(where, x._device)


def total(call: Call, where: ArrayLike, initial: ArrayLike | None = None) -> Array:
    name = call.function.__name__
    x, mask = values_and_mask(call, where)
    if name in ("nansum", "nanprod"):
        steps: Any = placement(call.options)
        x = _elementwise.where(_elementwise.isnan(x, **steps), name == "nanprod", x, **steps)
    arguments = call.axes, call.keepdims, initial, mask, getattr(call, "dtype", None)
    return _core.reduce_with(x, _FUNCTIONS[name], *arguments, call.options)


def mean(call: Call, where: ArrayLike) -> Array:
    x, mask = values_and_mask(call, where)
    skips_nan = call.function is _core.nanmean
    return _core.masked_mean(x, call.axes, call.keepdims, mask, skips_nan, call.dtype, call.options)
