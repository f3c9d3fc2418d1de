"""The adapters of histograms, which take their bins in many forms."""

from __future__ import annotations

import operator
from typing import Any

from . import _core
from ._arguments import Call, as_arrays
from ._constants import BIN_RULE
from ._dtypes import result_type
from ._errors import chosen
from ._options import delivered, placement
from ._typing import Array, Options

_RULES = {name.removesuffix("matic"): code for name, code in BIN_RULE.items()}


def _are_edges(bins: Any) -> bool:
    return isinstance(bins, list | tuple | range) or getattr(bins, "ndim", 0) > 0


def _in_type_of_edges(x: Any, ends: Any, options: Options) -> Any:
    """The library gives the edges x's type, and NumPy's scalars among the ends have a say."""
    if ends is not None and len(ends) != 2:
        raise ValueError(f"range is {ends}, not a lower and an upper bound")
    if ends is not None and any(hasattr(end, "dtype") for end in ends):
        (x,) = as_arrays(x, options=options)
        if (dtype := result_type(x, *ends)).kind == "f" and dtype != x.dtype:
            return _core.copy(x, dtype, placement(options))
    return x


def _edges(x: Any, bins: Any, ends: Any, is_weighted: bool, options: Options) -> Array:
    if _are_edges(bins):
        edges = as_arrays(x, bins, options=options)[1]
        may_overlap = options.get("out") is not None
        return _core.copy(edges, None, placement(options)) if may_overlap else edges
    x, where = _in_type_of_edges(x, ends, options), placement(options)
    if not isinstance(bins, str):
        return _core.histogram(x, operator.index(bins), ends, None, False, (False, True), where)[1]
    rule = chosen("bins", bins, _RULES)
    if is_weighted:
        raise TypeError(f"the rule {bins!r} takes no weights")
    return _core.histogram_bin_edges(x, rule, ends, where)


def bin_edges(call: Call, bins: Any, range: Any, weights: Any) -> Array:
    edges = _edges(call.x, bins, range, weights is not None, call.options)
    if _are_edges(bins) and (edges.ndim != 1 or (edges[:-1] > edges[1:]).any()):
        raise ValueError("bins is no vector of edges that ascend")
    return delivered(edges, call.options)


def histogram(call: Call, bins: Any, range: Any) -> tuple[Array, Array]:
    """The results are the count of each bin, and the edges."""
    options, weights, density = call.options, call.weights, call.density
    if isinstance(bins, str) or _are_edges(bins):
        x = as_arrays(call.x, *[bins] * isinstance(bins, Array), options=options)[0]
        edges = _edges(x, bins, range, weights is not None, options)
        return _core.histogram_with_edges(x, edges, weights, density, options), edges
    x = _in_type_of_edges(call.x, range, options)
    return _core.histogram(x, operator.index(bins), range, weights, density, None, options)


def _edges_of_axis(x: Array, bins: Any, ends: Any, options: Options) -> Array:
    if isinstance(bins, str):
        raise TypeError(f"bins has {bins!r}, and only a histogram of one axis has rules")
    if ends is not None and not _are_edges(bins):  # whose type here is not that of the points
        x = _core.zeros(result_type(*ends, 1.0), 0, x._device, placement(options))
    return _edges(x, bins, ends, False, options)


def _count_points(call: Call, vectors: list[Array], bins: Any, ranges: Any) -> tuple[Array, Any]:
    options, rank = call.options, len(vectors)
    bins = bins if _are_edges(bins) else [bins] * rank
    ranges = [None] * rank if ranges is None else ranges
    if not len(bins) == len(ranges) == rank:
        raise ValueError(f"there are {rank} axes, with {len(bins)} bins and {len(ranges)} ranges")
    each = zip(vectors, bins, ranges, strict=True)
    call.coordinates, call.edges = vectors, [_edges_of_axis(*axis, options) for axis in each]
    return call(), call.edges


def _in_one_type(vectors: Any, options: Options) -> list[Array]:
    arrays = as_arrays(*vectors, options=options)
    dtype = result_type(*arrays)
    return [x.astype(dtype, copy=False, **placement(options)) for x in arrays]


def histogramdd(call: Call, sample: Any, bins: Any, range: Any) -> tuple[Array, list[Array]]:
    """The results are the counts, and a list with the edges of each axis."""
    if hasattr(sample, "shape") or not (len(sample) and _are_edges(sample[0])):
        (points,) = as_arrays(sample, options=call.options)
        sample = list(points.T) if points.ndim == 2 else [points]
    return _count_points(call, _in_one_type(sample, call.options), bins, range)


def histogram2d(call: Call, x: Any, y: Any, bins: Any, range: Any) -> tuple[Array, Array, Array]:
    """The results are the counts, with a row for each bin of `x`, and the edges of both axes. One
    vector of more than two edges serves both."""
    if _are_edges(bins) and len(bins) > 2:
        bins = [bins, bins]
    counts, (rows, columns) = _count_points(call, _in_one_type((x, y), call.options), bins, range)
    return counts, rows, columns
