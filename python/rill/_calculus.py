"""Derivatives, integrals and polynomials of sampled values."""

from __future__ import annotations

import math
import warnings
from typing import Any, Unpack

from numpy.exceptions import RankWarning

from . import _core, _dtypes
from ._arguments import as_arrays
from ._dtypes import kind_of
from ._generated_rill import vander
from ._options import shorthand
from ._readers import weak
from ._typing import Array, ArrayLike, Axes, Options
from .linalg import lstsq, vector_norm


def _inexact(x: Array) -> Array:
    return x if kind_of(x.dtype) in "fc" else x.astype(_dtypes.float64)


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


@shorthand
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
    x, y, *weights = map(_inexact, as_arrays(x, y) if w is None else as_arrays(x, y, w))
    if deg < 0:
        raise ValueError(f"deg is {deg}, which is negative")
    if x.size == 0 or y.ndim > 2 or x.shape != y.shape[:1]:
        raise ValueError(f"x has shape {x.shape} and y has {y.shape}, not a row for each x")
    powers = vander(x, deg + 1, **options)
    along_rows = (..., *[None] * (y.ndim - 1))
    for factors in weights:
        if factors.shape != x.shape:
            raise ValueError(f"w has shape {factors.shape}, and x has {x.shape}")
        powers, y = powers * factors[:, None], y * factors[along_rows]
    # Columns of one length make the system far better conditioned.
    lengths = vector_norm(powers, axis=0, **options)
    solution, _, rank, _ = lstsq(powers / lengths, y, len(x) * _dtypes.finfo(x).eps, **options)
    if rank <= deg:
        message = f"the points do not settle a polynomial of degree {deg}"
        warnings.warn(message, RankWarning, stacklevel=3)
    return solution / lengths[along_rows]
