"""The forms that the bins of a histogram may take."""

from __future__ import annotations

import operator
from typing import Any, Unpack

from . import _core
from ._arguments import as_arrays
from ._dtypes import result_type
from ._options import placement
from ._typing import Array, ArrayLike, Options


def histogram(
    x: ArrayLike,
    /,
    bins: int | ArrayLike = 10,
    range: tuple[float, float] | None = None,
    density: bool = False,
    weights: ArrayLike | None = None,
    **options: Unpack[Options],
) -> tuple[Array, Array]:
    """The counts and the edges of that many equal bins, or of the bins between the given edges."""
    given: Any = bins
    if isinstance(given, str):
        raise TypeError(
            f"bins is {given!r}, and Rill has no rules that choose the bins; pass their number, "
            "such as bins=10, or a sequence of their edges"
        )
    if isinstance(given, list | tuple) or getattr(given, "ndim", 0) > 0:
        x, edges = as_arrays(x, given, options=options)
        if options.get("out") is not None:  # which may overlap the edges
            edges = _core.copy(edges, None, placement(options))
        return _core.histogram_with_edges(x, edges, weights, density, options), edges
    if range is not None and len(range) != 2:
        raise ValueError(f"range is {range}, not a lower and an upper bound")
    if range is not None and any(hasattr(end, "dtype") for end in range):
        (x,) = as_arrays(x, options=options)  # whose type the edges take
        if (dtype := result_type(x, *range)).kind == "f" and dtype != x.dtype:
            x = _core.copy(x, dtype, placement(options))
    return _core.histogram(x, operator.index(given), range, weights, density, None, options)
