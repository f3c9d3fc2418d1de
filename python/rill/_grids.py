"""Grids of coordinates from slices."""

from __future__ import annotations

from typing import Any

from . import _core, _dtypes
from ._generated_rill import arange, linspace, meshgrid, stack
from ._typing import Array


class Grid:
    """The coordinates that slices stand for: `mgrid[0:3, 0:1:5j]` stacked, `ogrid[...]` as a tuple
    of arrays that broadcast. An imaginary step is a number of points, and includes the stop."""

    def __init__(self, is_open: bool) -> None:
        self._is_open = is_open
        self.__module__ = "rill"  # where a pickle looks for the name

    def __reduce__(self) -> str:
        return "ogrid" if self._is_open else "mgrid"

    def __getitem__(self, key: slice | tuple[slice, ...]) -> Any:
        if not isinstance(key, tuple):
            return _range_of(key)
        ranges = list(map(_range_of, key))
        ranges = [x.astype(_dtypes.result_type(*ranges), copy=False) for x in ranges]
        return _core.ix(ranges, None) if self._is_open else stack(meshgrid(*ranges, indexing="ij"))


def _range_of(bounds: object) -> Array:
    if not isinstance(bounds, slice) or bounds.stop is None:
        raise TypeError(f"a grid takes slices that have a stop, not {bounds!r}")
    start = 0 if bounds.start is None else bounds.start
    if isinstance(bounds.step, complex):
        return linspace(start, bounds.stop, int(abs(bounds.step)))
    return arange(start, bounds.stop, 1 if bounds.step is None else bounds.step)


mgrid = Grid(is_open=False)
ogrid = Grid(is_open=True)
