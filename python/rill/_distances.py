"""The adapters of the distance transforms of `rill.ndimage`."""

from __future__ import annotations

from typing import Any

import numpy

from . import _core
from ._arguments import Call, as_arrays
from ._constants import GRID_METRIC
from ._errors import chosen
from ._filters import per_axis, read_neighbours
from ._options import placement
from ._typing import Array

_METRICS = GRID_METRIC | dict.fromkeys(("cityblock", "manhattan"), GRID_METRIC["taxicab"])


def _searched(call: Call, wanted: tuple[bool, bool], targets: tuple[Any, Any], dtype: str) -> Any:
    """What is wanted and has no array to receive it: a pair, one result, or None."""
    if not any(wanted):
        raise ValueError("return_distances or return_indices must be true")
    shape = call.x.shape or (1,)
    forms = ("distances", dtype, shape), ("indices", "int32", (len(shape), *shape))
    for (name, *form), is_wanted, target in zip(forms, wanted, targets, strict=True):
        if target is None:
            continue
        if not isinstance(target, Array):
            raise TypeError(f"{name} is a {type(target).__name__}, not a rill.Array")
        if not is_wanted:
            raise ValueError(f"{name} is given, so return_{name} must be true")
        if [target.dtype, target.shape] != form or not target.writable:
            raise ValueError(f"{name} must be a writable {form[0]} array of shape {form[1]}")
    if hasattr(call, "sampling") and call.sampling is not None:
        call.sampling = per_axis("sampling", call.sampling, list(shape))
    call.wanted = wanted
    results = []
    for found, is_wanted, target in zip(call(), wanted, targets, strict=True):
        if target is not None:
            _core.copy(found, None, {**placement(call.options), "out": target})
        elif is_wanted:
            results.append(found)
    return tuple(results) if len(results) == 2 else next(iter(results), None)


def euclidean(
    call: Call, return_distances: bool, return_indices: bool, distances: Any, indices: Any
) -> Any:
    (call.x,) = as_arrays(call.x, options=call.options)
    return _searched(call, (return_distances, return_indices), (distances, indices), "float64")


def brute_force(
    call: Call, return_distances: bool, return_indices: bool, distances: Any, indices: Any
) -> Any:
    (call.x,) = as_arrays(call.x, options=call.options)
    call.metric = chosen("metric", str(call.metric).lower(), _METRICS)
    dtype = "float64" if call.metric == _METRICS["euclidean"] else "uint32"
    return _searched(call, (return_distances, return_indices), (distances, indices), dtype)


def chamfer(
    call: Call, return_distances: bool, return_indices: bool, distances: Any, indices: Any
) -> Any:
    (call.x,) = as_arrays(call.x, options=call.options)
    if isinstance(call.footprint, str):
        metrics = {name: value for name, value in _METRICS.items() if name != "euclidean"}
        is_taxicab = chosen("metric", call.footprint, metrics) == _METRICS["taxicab"]
        steps = abs(numpy.indices((3,) * min(call.x.ndim, 12), numpy.int8) - 1).sum(axis=0)
        call.footprint = steps <= 1 if is_taxicab else None
    read_neighbours(call)
    return _searched(call, (return_distances, return_indices), (distances, indices), "int32")
