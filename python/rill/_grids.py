"""Arrays from what stands between brackets: grids of coordinates, and joined pieces."""

from __future__ import annotations

import contextlib
from typing import Any

import numpy

from . import _core, _dtypes
from ._arguments import weakly_typed
from ._generated_rill import arange, concat, linspace, meshgrid, stack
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


class Joiner:
    """Joins numbers, arrays and the ranges that slices stand for: `r_[0:3, 7, x]` along the first
    axis, and `c_[x, y]` as columns. A text in front, such as "0,2,-1", gives the axis, the least
    rank, and the place of a piece's own axes among those that it gains."""

    def __init__(self, name: str, axis: int, rank: int, place: int) -> None:
        self._name, self._settings = name, (axis, rank, place)
        self.__module__ = "rill"

    def __reduce__(self) -> str:
        return self._name

    def __getitem__(self, key: Any) -> Array:
        items, settings = list(key) if isinstance(key, tuple) else [key], self._settings
        if items and isinstance(items[0], str):
            if items[0] in ("r", "c"):
                raise TypeError(f"{items[0]!r} asks for a numpy.matrix, which Rill does not have")
            given = tuple(map(int, items.pop(0).split(",")))
            settings = (*given, *settings[len(given) :])  # type: ignore[assignment]
        axis, rank, place = settings
        arrays = [x for x in items if isinstance(x, Array)]
        with arrays[0].device if arrays else contextlib.nullcontext():
            pieces = [_range_of(x) if isinstance(x, slice) else x for x in items]
            pieces = weakly_typed(pieces, {})
        return concat([_with_rank(x, rank, place) for x in pieces], axis)


def _with_rank(x: Array, rank: int, place: int) -> Array:
    gained = max(rank - x.ndim, 0)
    before = min(place if place >= 0 else max(place + gained + 1, 0), gained)
    return x.reshape((1,) * before + x.shape + (1,) * (gained - before))


def _range_of(bounds: object) -> Array:
    if not isinstance(bounds, slice) or bounds.stop is None:
        raise TypeError(f"a grid takes slices that have a stop, not {bounds!r}")
    start = 0 if bounds.start is None else bounds.start
    if isinstance(bounds.step, complex | numpy.complexfloating):
        points: Array = linspace(start, bounds.stop, int(abs(complex(bounds.step))))
        return points
    return arange(start, bounds.stop, 1 if bounds.step is None else bounds.step)


mgrid = Grid(is_open=False)
ogrid = Grid(is_open=True)
r_ = Joiner("r_", axis=0, rank=1, place=-1)
c_ = Joiner("c_", axis=-1, rank=2, place=0)
