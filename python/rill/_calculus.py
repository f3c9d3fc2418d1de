"""Derivatives, integrals and polynomials of sampled values."""

from __future__ import annotations

import math
import warnings
from typing import Any, Unpack

from numpy.exceptions import RankWarning

from . import _core, _dtypes
from ._arguments import as_arrays, checked_axes, checked_axis
from ._conversion import convert
from ._creation import weak
from ._dtypes import kind_of
from ._elementwise import where
from ._manipulation import concat, diff
from ._options import shorthand
from ._typing import Array, ArrayLike, Axes, Options
from .linalg import lstsq, vector_norm


def _vector(name: str, x: Array) -> Array:
    if x.ndim != 1:
        raise ValueError(f"{name} has shape {x.shape}, and is not a vector")
    return x


def _inexact(x: Array) -> Array:
    return x if kind_of(x.dtype) in "fc" else x.astype(_dtypes.float64)


def _cut(x: Array, axis: int, start: int | None, stop: int | None) -> Array:
    return x[(*[slice(None)] * axis, slice(start, stop))]


def _steps(positions: Array, y: Array, axis: int) -> Array:
    """The differences of a vector, as an array that broadcasts along that axis of y."""
    if positions.shape != (y.shape[axis],):
        raise ValueError(f"positions have shape {positions.shape}, for {y.shape[axis]} values")
    return diff(positions)[(..., *[None] * (y.ndim - 1 - axis))]


def _derivative(f: Array, axis: int, spacing: ArrayLike, edge_order: int) -> Array:
    if f.shape[axis] <= edge_order:
        raise ValueError(f"f has shape {f.shape}, and axis {axis} needs {edge_order + 1} values")
    positions = _inexact(convert(spacing, f._device))
    rises = _cut(f, axis, 1, None) - _cut(f, axis, None, -1)
    leaps = _cut(f, axis, 2, None) - _cut(f, axis, None, -2)
    shares: list[Any] = [0.5, 0.5]  # of each end's step in the two steps there
    if positions.ndim == 0:
        step: Any = spacing if isinstance(spacing, int | float) else positions
        slopes, middle = rises / step, leaps / (2 * step)
    else:
        steps = _steps(positions, f, axis)
        slopes, before, after = rises / steps, steps[:-1], steps[1:]
        blend = _cut(slopes, axis, None, -1) * after + _cut(slopes, axis, 1, None) * before
        # Between equal steps a point has no weight in its own slope, even if it is NaN.
        middle = where(before == after, leaps / (2 * before), blend / (before + after))
        shares = [(before / (before + after))[:1], (after / (before + after))[-1:]]
    first, last = _cut(slopes, axis, None, 1), _cut(slopes, axis, -1, None)
    if edge_order == 2:
        # A parabola's slope is linear, and over a step its mean is its value halfway.
        first = first + (first - _cut(slopes, axis, 1, 2)) * shares[0]
        last = last + (last - _cut(slopes, axis, -2, -1)) * shares[1]
    return concat([first, middle, last], axis, dtype=f.dtype)


@shorthand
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
    f = _inexact(convert(f, 0))
    axes = checked_axes(f, axis)
    if len(spacings) <= 1 and all(convert(x, 0).ndim == 0 for x in spacings):
        spacings = (spacings or (1.0,)) * len(axes)
    if len(spacings) != len(axes):
        raise TypeError(f"there are {len(spacings)} spacings for {len(axes)} axes")
    if edge_order not in (1, 2):
        raise ValueError(f"edge_order is {edge_order}, not 1 or 2")
    results = [_derivative(f, *pair, edge_order) for pair in zip(axes, spacings, strict=True)]
    return results[0] if len(results) == 1 else tuple(results)


@shorthand
def trapezoid(
    y: ArrayLike,
    /,
    x: ArrayLike | None = None,
    dx: ArrayLike = 1.0,
    axis: int = -1,
    **options: Unpack[Options],
) -> Array:
    """The integral of y along the axis by the trapezoid rule, at positions x or steps of dx."""
    y, *positions = as_arrays(y) if x is None else as_arrays(y, x)
    along = checked_axis(y, axis)
    if positions:
        dx = (
            _steps(positions[0], y, along)
            if positions[0].ndim == 1
            else diff(positions[0], 1, axis)
        )
    y = y if kind_of(y.dtype) in "fc" else y.astype(_dtypes.result_type(y, *positions, 1.0))
    return ((_cut(y, along, 1, None) + _cut(y, along, None, -1)) * dx / 2).sum(along, **options)


@shorthand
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
    p = convert(p, 0)
    axis = checked_axis(p, axis)
    p = p.astype(_dtypes.result_type(p, period), copy=False)
    if kind_of(p.dtype) not in "if":
        raise TypeError(f"p and period promote to {p.dtype}, which is not a signed real type")
    jumps, period = diff(p, axis=axis), weak(period)
    half = period / 2 if kind_of(p.dtype) == "f" else period // 2
    least = (jumps + half) % period - half
    if 2 * half == period:
        least = where((least == -half) & (jumps > 0), half, least)
    mends = where(abs(jumps) < (period / 2 if discont is None else discont), 0, least - jumps)
    return p + _core.cumulative_sum(mends, axis, True, p.dtype, options)


@shorthand
def polyval(p: ArrayLike, x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The polynomial with coefficients p, the highest power's first, at x."""
    p, x = as_arrays(p, x)
    value = _core.zeros(x.dtype, x.shape, x._device, options)
    for coefficient in p:
        value = value * x + coefficient
    return value


@shorthand
def polyder(p: ArrayLike, /, m: int = 1, **options: Unpack[Options]) -> Array:
    """The coefficients of the polynomial's m-th derivative."""
    if m < 0:
        raise ValueError(f"m is {m}, which is negative")
    p = _vector("p", convert(p, 0))
    for _ in range(m):
        p = p[:-1] * _core.arange(len(p) - 1, 0, -1, None, p._device, options)
    return p


@shorthand
def vander(
    x: ArrayLike, /, N: int | None = None, increasing: bool = False, **options: Unpack[Options]
) -> Array:
    """The matrix whose columns are x to the powers N - 1 down to 0, or 0 up to N - 1."""
    x = _vector("x", convert(x, 0))
    count = len(x) if N is None else N
    factors = _core.broadcast_to(x[:, None], (len(x), count - (count > 0)), None)
    dtype = _dtypes.promote_types(x.dtype, _dtypes.int64)
    powers = _core.cumulative_prod(factors, 1, count > 0, dtype, options)
    return powers if increasing else powers[:, ::-1]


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
