"""Loops in Python over the elements of arrays. Each element is a call, so they are slow."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy

from . import _core
from ._arguments import as_arrays
from ._dtypes import result_type
from ._flat import flatiter
from ._layout import axes_in_order, counts_by_columns, read_only, read_order
from ._typing import Array, ArrayLike, DTypeLike, Order

_ITERATOR_FLAGS = {"multi_index", "c_index", "f_index", "zerosize_ok", "refs_ok", "buffered"}
_OPERAND_FLAGS = {"readonly", "readwrite", "writeonly", "allocate", "no_broadcast", "copy"}


def ndenumerate(arr: ArrayLike) -> Iterator[tuple[tuple[int, ...], Array]]:
    """The coordinates and the value of each element, in row-major order.

    arr: The array.
    """
    (x,) = as_arrays(arr)
    return ((place, x[place]) for place in numpy.ndindex(x.shape))


class broadcast:
    """The shape that some arrays broadcast to, and an iterator over tuples of their elements.

    It has NumPy's `shape`, `ndim`, `nd`, `size`, `numiter`, `iters` and `index`.
    """

    def __init__(self, *arrays: ArrayLike | broadcast) -> None:
        given = [
            x
            for item in arrays
            for x in ([it.base for it in item.iters] if isinstance(item, broadcast) else [item])
        ]
        views = _core.broadcast_arrays(as_arrays(*given), None)
        self.iters: tuple[flatiter, ...] = tuple(map(flatiter, views))
        self.shape: tuple[int, ...] = views[0].shape if views else ()
        self.ndim = self.nd = len(self.shape)
        self.size, self.numiter, self.index = math.prod(self.shape), len(views), 0

    def reset(self) -> None:
        """Goes back to the first element."""
        self.iters, self.index = tuple(flatiter(it.base) for it in self.iters), 0

    def __iter__(self) -> broadcast:
        return self

    def __next__(self) -> tuple[Array, ...]:
        if self.index >= self.size:
            raise StopIteration
        self.index += 1
        return tuple([next(it) for it in self.iters])


def _flags_for_each(op_flags: Any, given: Sequence[object]) -> list[set[str]]:
    if op_flags is None:
        return [{"writeonly" if x is None else "readonly"} for x in given]
    listed = [op_flags] * len(given) if isinstance(op_flags[0], str) else op_flags
    return [set(flags) for flags, _ in zip(listed, given, strict=True)]


class nditer:
    """Walks over arrays that broadcast together, and gives views of their elements with no axes.

    It takes the flags multi_index, c_index, f_index and zerosize_ok, and for each operand readonly,
    readwrite or writeonly. An operand of None is allocated. It has NumPy's `operands`, `shape`,
    `ndim`, `nop`, `itersize` and `iterindex`. External loops and reductions raise an error.
    """

    def __init__(
        self,
        op: Any,
        flags: Sequence[str] | None = None,
        op_flags: Any = None,
        op_dtypes: DTypeLike | None = None,
        order: Order = "K",
        casting: str = "safe",
        op_axes: None = None,
        itershape: None = None,
        buffersize: int = 0,
    ) -> None:
        given = list(op) if isinstance(op, list | tuple) else [op]
        self._flags, each = set(flags or ()), _flags_for_each(op_flags, given)
        lacking = (self._flags - _ITERATOR_FLAGS).union(*(x - _OPERAND_FLAGS for x in each))
        keywords = {"op_dtypes": op_dtypes, "op_axes": op_axes, "itershape": itershape}
        if lacking := lacking | {name for name, value in keywords.items() if value is not None}:
            raise NotImplementedError(
                f"Rill's nditer has no {', '.join(sorted(lacking))}; use whole arrays, or "
                "numpy.nditer on rill.to_numpy(x)"
            )
        inputs = as_arrays(*(x for x in given if x is not None))
        views = _core.broadcast_arrays(inputs, None)
        self.shape: tuple[int, ...] = views[0].shape
        self.ndim, self.nop, self.itersize = len(self.shape), len(given), views[0].size
        if self.itersize == 0 and "zerosize_ok" not in self._flags:
            raise ValueError("there are no elements, and flags has no zerosize_ok")
        known, dtype, device = iter(inputs), result_type(*inputs), inputs[0]._device
        self.operands = tuple(
            _core.empty(dtype, self.shape, device, None) if x is None else next(known)
            for x in given
        )
        self._views = list(map(self._view_of, given, self.operands, each))
        self._choose_route(views, read_order(order, "K"))
        self.reset()

    def _view_of(self, given: object, x: Array, flags: set[str]) -> Array:
        if flags.isdisjoint(("readwrite", "writeonly")):
            return read_only(_core.broadcast_to(x, self.shape, None))
        if not (given is None or given is x) or not x.writable or x.shape != self.shape:
            raise ValueError(f"an operand to write is no writable array of shape {self.shape}")
        return x

    def _choose_route(self, views: Sequence[Array], order: str) -> None:
        """Order K follows the memory, as far as the operands agree on it."""
        axes = range(self.ndim)
        self._axes: Sequence[int] = axes
        self._backward: list[int] = []
        if order != "K":
            self._axes = axes[::-1] if all(counts_by_columns(x, order) for x in views) else axes
            return
        whole = [x for x in views if 0 not in x._strides]
        orders = [axes_in_order(x, "K") for x in whole]
        if orders and all(found == orders[0] for found in orders):
            self._axes = orders[0] or axes
        if len(views) == self.nop:
            steps = [[x._strides[axis] for x in views] for axis in axes]
            self._backward = [axis for axis in axes if min(steps[axis]) < 0 >= max(steps[axis])]

    def _place(self) -> tuple[int, ...]:
        if self.finished:
            raise ValueError("the iterator is past its end")
        place, rest = [0] * self.ndim, self.iterindex
        for axis in reversed(self._axes):
            rest, steps = divmod(rest, self.shape[axis])
            place[axis] = self.shape[axis] - 1 - steps if axis in self._backward else steps
        return tuple(place)

    @property
    def finished(self) -> bool:
        """Whether it is past the last element."""
        return self.iterindex >= self.itersize

    @property
    def multi_index(self) -> tuple[int, ...]:
        """The coordinates of the present element."""
        return self._place()

    @property
    def index(self) -> int:
        """The position of the present element, which with the flag f_index is column-major."""
        order: Any = "F" if "f_index" in self._flags else "C"
        return int(numpy.ravel_multi_index(self._place(), self.shape, order=order))

    @property
    def value(self) -> Any:
        """The present element, or a tuple with that of each operand."""
        return self[0] if self.nop == 1 else self[:]

    def iternext(self) -> bool:
        """Goes on by one element, and says whether there is one."""
        self.iterindex += not self.finished
        return not self.finished

    def reset(self) -> None:
        """Goes back to the first element."""
        self.iterindex, self._has_started = 0, False

    def close(self) -> None:
        """Ends the walk. Writes have reached the operands already."""
        self.iterindex = self.itersize

    def __getitem__(self, key: int | slice) -> Any:
        place = (*self._place(), ...)
        if isinstance(key, slice):
            return tuple(x[place] for x in self._views[key])
        return self._views[key][place]

    def __setitem__(self, key: int, value: ArrayLike) -> None:
        self._views[key][self._place()] = value

    def __len__(self) -> int:
        return self.nop

    def __iter__(self) -> nditer:
        return self

    def __next__(self) -> Any:
        if self._has_started:
            self.iternext()
        self._has_started = True
        if self.finished:
            raise StopIteration
        return self.value

    def __enter__(self) -> nditer:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
