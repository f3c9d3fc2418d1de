"""The measures of connected regions, as a named tuple."""

from __future__ import annotations

from typing import NamedTuple, Unpack

from . import _core
from ._typing import Array, ArrayLike, DTypeLike, Options


class Regions(NamedTuple):
    """Row i is for region i + 1. A box is the least coordinates, then one past the greatest."""

    areas: Array
    centroids: Array
    boxes: Array


def measure_regions(
    labels: ArrayLike,
    count: int | Array,
    /,
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Regions:
    """The size, centre and bounding box of the regions numbered 1 to `count`."""
    return Regions(*_core.measure_regions(labels, count, dtype, options))
