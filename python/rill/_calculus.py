"""Derivatives, integrals and polynomials of sampled values."""

from __future__ import annotations

import math
import warnings
from typing import Any, Unpack

from numpy.exceptions import RankWarning

from . import _core, _dtypes
from ._arguments import as_arrays
from ._readers import weak
from ._typing import Array, ArrayLike, Axes, Options


def gradient(
    f: ArrayLike,
    /,
    *spacings: ArrayLike,
    axis: Axes = None,
    edge_order: int = 1,
    **options: Unpack[Options],
) -> Any:
    """The derivative along each axis by central differences; a tuple if there are several.

    A spacing is a step or a vector of positions. Give none, one step, or a spacing for each axis.
    """
    results = _core.gradient(f, spacings, axis, edge_order, options)
    return results[0] if len(results) == 1 else results


def unwrap(
    p: ArrayLike,
    /,
    discont: float | None = None,
    axis: int = -1,
    *,
    period: float = 2 * math.pi,
    **options: Unpack[Options],
) -> Array:
    """p with whole periods added, so that no jump along the axis is above half a period."""
    (p,) = as_arrays(p, options=options)
    return _core.unwrap(p, discont, axis, weak(period), _dtypes.result_type(p, period), options)


def polyfit(
    x: ArrayLike,
    y: ArrayLike,
    /,
    deg: int,
    *,
    w: ArrayLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The coefficients of the least-squares polynomial through y, or through each of its columns.

    `w` multiplies each residual before it is squared.
    """
    coefficients, rank = _core.polyfit(x, y, deg, w, options)
    if int(rank) <= deg:
        message = f"the points do not settle a polynomial of degree {deg}"
        warnings.warn(message, RankWarning, stacklevel=2)
    return coefficients
