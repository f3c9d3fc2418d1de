"""NumPy's `interp`, which is one of two functions of the library."""

from __future__ import annotations

from typing import Unpack

from . import _core
from ._typing import Array, ArrayLike, DTypeLike, Options


def interp(
    x: ArrayLike,
    xp: ArrayLike,
    fp: ArrayLike,
    left: ArrayLike | None = None,
    right: ArrayLike | None = None,
    period: float | None = None,
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The line through the points (xp, fp) at each x, in float64 or complex128 unless `dtype` says.

    xp ascends, unless there is a period. Beyond its ends are `left` and `right`, or fp's own ends.
    """
    if period is None:
        return _core.interp(x, xp, fp, left, right, dtype, options)
    return _core.interp_periodic(x, xp, fp, period, dtype, options)
