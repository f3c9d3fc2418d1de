"""An array's elements by their row-major positions, whatever its strides."""

from __future__ import annotations

import operator
from typing import Any

import numpy

from . import _core
from ._constants import INDEX_MODE
from ._conversion import convert
from ._layout import is_row_major
from ._to_host import HostArray, to_numpy
from ._typing import Array, ArrayLike


def _comparison(name: str) -> Any:
    return lambda self, other: getattr(operator, name)(self._as_array(), other)


class flatiter:
    """What `x.flat` is. It iterates over the elements in row-major order, and reads and writes
    them by their positions. What it reads is a copy, and values to write repeat if too few."""

    def __init__(self, base: Array) -> None:
        self._base, self._index = base, 0

    @property
    def base(self) -> Array:
        """The array."""
        return self._base

    @property
    def index(self) -> int:
        """The position of the next element."""
        return self._index

    @property
    def coords(self) -> tuple[int, ...]:
        """The coordinates of the next element."""
        return self._coordinates(self._index)

    def copy(self) -> Array:
        """A copy of the elements, with one axis."""
        return self._base.flatten()

    def _as_array(self) -> Array:
        return self._base.reshape(-1)

    def _coordinates(self, position: int) -> tuple[int, ...]:
        later = []
        for length in self._base.shape[:0:-1]:
            position, coordinate = divmod(position, max(length, 1))
            later.append(coordinate)
        return (position, *later[::-1])[: self._base.ndim]

    def _element(self, key: int) -> tuple[int, ...]:
        if not -len(self) <= key < len(self):
            raise IndexError(f"index {key} is out of range for {len(self)} elements")
        return self._coordinates(key % len(self))

    def _positions(self, key: slice | ArrayLike) -> Array:
        device = self._base._device
        if isinstance(key, slice):
            return _core.arange(*key.indices(len(self)), None, device, None)
        positions = convert(key, device, int if isinstance(key, list) and not key else None)
        if positions.dtype.kind in "iu":
            return positions
        if positions.dtype.kind != "b" or positions.shape != (len(self),):
            raise IndexError("flat takes an integer, a slice, integers, or a mask of its length")
        return _core.flatnonzero(positions, None)

    def __len__(self) -> int:
        return self._base.size

    def __iter__(self) -> flatiter:
        return self

    def __next__(self) -> Array:
        if self._index >= len(self):
            raise StopIteration
        self._index += 1
        return self._base[self._coordinates(self._index - 1)]

    def __getitem__(self, key: Any) -> Array:
        key, x = _one_index(key), self._base
        if isinstance(key, int):
            return x[self._element(key)]
        if isinstance(key, slice) and is_row_major(x):
            return self._as_array()[key].copy()
        return self._as_array()[self._positions(key)]

    def __setitem__(self, key: Any, values: ArrayLike) -> None:
        key, x = _one_index(key), self._base
        if isinstance(key, int):
            x[self._element(key)] = values
            return
        values = convert(values, x._device, x.dtype)
        if values.size == 0:
            return
        if isinstance(key, slice) and is_row_major(x):
            target = self._as_array()[key]
            target[...] = _core.resize(values, target.shape, None)
        else:
            _core.put(x, self._positions(key), values, INDEX_MODE["raise"], None)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> HostArray:
        return numpy.asarray(to_numpy(self._as_array()), dtype)

    __eq__, __ne__ = _comparison("eq"), _comparison("ne")
    __lt__, __le__ = _comparison("lt"), _comparison("le")
    __gt__, __ge__ = _comparison("gt"), _comparison("ge")


def _one_index(key: Any) -> Any:
    if isinstance(key, tuple):
        if len(key) > 1:
            raise IndexError(f"flat takes one index, not {len(key)}")
        key = key[0] if key else ...
    if key is None or isinstance(key, bool):
        raise IndexError(f"flat takes no index of {key}")
    if key is ...:
        return slice(None)
    return int(key) if issubclass(type(key), numpy.integer) else key
