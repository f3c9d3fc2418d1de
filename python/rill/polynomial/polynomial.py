"""Power series, as in `numpy.polynomial.polynomial`. Integers count as float64."""

from __future__ import annotations

import operator

from .. import _generated_rill
from .._arguments import weakly_typed
from .._conversion import array
from .._dtypes import result_type
from .._typing import Array, ArrayLike
from .polyutils import as_series

__all__ = ["polycompanion", "polyval", "polyvalfromroots", "polyvander"]


def _inexact(values: ArrayLike) -> Array:
    x = array(values, copy=None, ndmin=1)
    return x.astype(result_type(x, 1.0), copy=False)


def _paired(x: ArrayLike, terms: ArrayLike, tensor: bool) -> tuple[Array, Array]:
    points, listed = weakly_typed([x, _inexact(terms)], {})
    return points, listed[(..., *[None] * points.ndim)] if tensor else listed


def polyval(x: ArrayLike, c: ArrayLike, tensor: bool = True) -> Array:
    """The values of polynomials.

    x: Where to evaluate them.
    c: The coefficients along the first axis.
    tensor: Whether each polynomial meets every point. Otherwise the two broadcast.
    """
    points, coefficients = _paired(x, c, tensor)
    values: Array = _generated_rill.polyval(coefficients[::-1], points)
    return values


def polyvalfromroots(x: ArrayLike, r: ArrayLike, tensor: bool = True) -> Array:
    """The values of the polynomials that have those roots and a leading coefficient of 1.

    x: Where to evaluate them.
    r: The roots along the first axis.
    tensor: Whether each polynomial meets every point. Otherwise the two broadcast.
    """
    points, roots = _paired(x, r, tensor)
    if points.ndim >= roots.ndim:
        raise ValueError("tensor is False, so r needs more axes than x has")
    return (points - roots).prod(0)


def polyvander(x: ArrayLike, deg: int) -> Array:
    """The powers from 0 to `deg`, along a new last axis.

    x: The values.
    deg: The highest power.
    """
    if operator.index(deg) < 0:
        raise ValueError(f"deg is {deg}, and must not be negative")
    points = _inexact(x)
    powers = _generated_rill.vander(points.reshape(-1), deg + 1, increasing=True)
    return powers.astype(points.dtype, copy=False).reshape(*points.shape, deg + 1)


def polycompanion(c: ArrayLike) -> Array:
    """The companion matrix, whose eigenvalues are the polynomial's roots. Waits.

    c: The coefficients.
    """
    (series,) = as_series([c])
    if series.size < 2:
        raise ValueError("a constant has no companion matrix")
    matrix = _generated_rill.eye(series.size - 1, k=-1, dtype=series.dtype, device=series.device)
    matrix[:, -1] -= series[:-1] / series[-1]
    return matrix
