"""Splines along one axis, and interpolation on grids, as in `scipy.interpolate`."""

from ._grid_interpolation import RegularGridInterpolator
from ._splines import CubicSpline, PchipInterpolator

__all__ = ["CubicSpline", "PchipInterpolator", "RegularGridInterpolator"]
