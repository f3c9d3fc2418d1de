"""The piecewise cubics of `scipy.interpolate`."""

from __future__ import annotations

import copy
from typing import Any, Literal, Self, TypeAlias

from . import _core
from ._arguments import as_arrays, checked_axis
from ._constants import EXTRAPOLATION, SPLINE_END
from ._errors import chosen
from ._generated_rill import moveaxis
from ._typing import Array, ArrayLike

Extrapolate: TypeAlias = bool | Literal["periodic"] | None

_NAMED_ENDS = {
    "not-a-knot": SPLINE_END["not_a_knot"],
    "clamped": SPLINE_END["slope"],
    "natural": SPLINE_END["curvature"],
    "periodic": SPLINE_END["periodic"],
}
_GIVEN_ENDS = {1: SPLINE_END["slope"], 2: SPLINE_END["curvature"]}


class _Piecewise:
    """Polynomials with the coefficients `c` between the breakpoints `x`, as in SciPy's `PPoly`."""

    def __init__(self, c: Array, x: Array, axis: int, extrapolate: Extrapolate) -> None:
        self.c, self.x, self.axis = c, x.astype(c.real.dtype), axis
        self.extrapolate = True if extrapolate is None else extrapolate

    def _beyond(self, extrapolate: Extrapolate) -> int:
        asked = self.extrapolate if extrapolate is None else extrapolate
        if asked == "periodic":
            return EXTRAPOLATION["periodic"]
        return EXTRAPOLATION["continued" if asked else "undefined"]

    def __call__(self, x: ArrayLike, nu: int = 0, extrapolate: Extrapolate = None) -> Array:
        """The values, or those of derivative `nu`. The axes of `x` take the place of `axis`."""
        points = as_arrays(self.c, x)[1]
        found = _core.piecewise_values(self.c, self.x, points, nu, self._beyond(extrapolate), {})
        own = range(points.ndim)
        return moveaxis(found[...], [*own], [self.axis + n for n in own])

    def derivative(self, nu: int = 1) -> Self:
        """The derivative of that order, or for a negative order the antiderivative.

        nu: How many times to differentiate.
        """
        other = copy.copy(self)
        other.c = _core.piecewise_derivative(self.c, self.x, nu, {})
        if nu < 0 and self.extrapolate == "periodic":
            other.extrapolate = False
        return other

    def antiderivative(self, nu: int = 1) -> Self:
        """The integral from the first breakpoint. That of a periodic spline does not extrapolate.

        nu: How many times to integrate.
        """
        return self.derivative(-nu)

    def integrate(self, a: float, b: float, extrapolate: Extrapolate = None) -> Array:
        """The integral between two places.

        a: The place that it starts from.
        b: The place that it goes to.
        extrapolate: What lies beyond the breakpoints, if not what the object says.
        """
        beyond = self._beyond(extrapolate)
        return _core.piecewise_integral(self.c, self.x, float(a), float(b), beyond, {})[...]

    def solve(
        self, y: float = 0.0, discontinuity: bool = True, extrapolate: Extrapolate = None
    ) -> Array:
        """The places at which the value, which must be one real number, is `y`. A piece that has
        that value throughout gives its start and then NaN. The call waits for their count.

        y: The value to be met.
        discontinuity: Whether a jump across it at a breakpoint counts.
        extrapolate: Whether the end pieces go on, if not as the object says.
        """
        goes_on = bool(self.extrapolate if extrapolate is None else extrapolate)
        return _core.piecewise_roots(self.c, self.x, float(y), bool(discontinuity), goes_on, {})

    def roots(self, discontinuity: bool = True, extrapolate: Extrapolate = None) -> Array:
        """`solve` for the value 0.

        discontinuity: Whether a change of sign at a breakpoint counts.
        extrapolate: Whether the end pieces go on, if not as the object says.
        """
        return self.solve(0.0, discontinuity, extrapolate)


def _end(condition: Any) -> tuple[int, Any]:
    if isinstance(condition, str):
        return chosen("bc_type", condition, _NAMED_ENDS), None
    if not isinstance(condition, tuple | list) or len(condition) != 2:
        raise ValueError(f"an end of bc_type is {condition!r}, not a name or (order, value)")
    return chosen("the order of a derivative", condition[0], _GIVEN_ENDS), condition[1]


class CubicSpline(_Piecewise):
    """The piecewise cubic through some points that has a continuous curvature. Call it for values.

    x: Two or more finite places, each above the one before.
    y: The finite values there.
    axis: The axis of `y` that goes with `x`.
    bc_type: "not-a-knot", "periodic", "clamped" or "natural"; or a pair with a condition for each
        end, which is such a name or `(order, value)` for a first or second derivative.
    extrapolate: Whether the end pieces go on beyond the points, or NaN does; or "periodic". By
        default they go on, unless the spline is periodic.
    """

    def __init__(
        self,
        x: ArrayLike,
        y: ArrayLike,
        axis: int = 0,
        bc_type: Any = "not-a-knot",
        extrapolate: Extrapolate = None,
    ) -> None:
        places, values = as_arrays(x, y)
        ends = [bc_type] * 2 if isinstance(bc_type, str) else list(bc_type)
        if len(ends) != 2:
            raise ValueError(f"bc_type has {len(ends)} conditions, and a spline has two ends")
        (start, start_value), (end, end_value) = map(_end, ends)
        if start == SPLINE_END["periodic"]:
            if not isinstance(bc_type, str):
                raise ValueError("'periodic' is for both ends, and so stands alone as bc_type")
            extrapolate = "periodic" if extrapolate is None else extrapolate
        c = _core.cubic_spline(places, values, axis, start, end, start_value, end_value, {})
        super().__init__(c, places, checked_axis(values, axis), extrapolate)


class PchipInterpolator(_Piecewise):
    """The piecewise cubic through some real points that has a continuous slope and overshoots none
    of them. Call it for values.

    x: Two or more finite places, each above the one before.
    y: The finite values there.
    axis: The axis of `y` that goes with `x`.
    extrapolate: Whether the end pieces go on beyond the points, as by default, or NaN does.
    """

    def __init__(
        self, x: ArrayLike, y: ArrayLike, axis: int = 0, extrapolate: Extrapolate = None
    ) -> None:
        places, values = as_arrays(x, y)
        c = _core.pchip(places, values, axis, {})
        super().__init__(c, places, checked_axis(values, axis), extrapolate)
