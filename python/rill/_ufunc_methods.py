"""NumPy's conventions for a ufunc's `reduce`, `accumulate`, `reduceat` and `at`."""

from __future__ import annotations

import functools
import math
from typing import TYPE_CHECKING, Any

import numpy

from . import _core
from ._arguments import as_arrays, as_list
from ._conversion import convert, is_row_major
from ._dtypes import DType, as_dtype, is_bfloat16
from ._typing import Array, ArrayLike, Axes, DTypeLike, Placement
from ._ufunc_results import as_mask, as_outs, cast, deliver

if TYPE_CHECKING:
    from ._ufuncs import ufunc


@functools.cache
def _total_type(function: ufunc, own: DType, asked: DType | None, out: DType | None) -> Any:
    """None leaves the choice to the library."""
    if function._twin is None or any(map(is_bfloat16, (own, asked, out))):
        return asked
    rules = {"signature": (asked, None, None), "casting": "unsafe", "reduction": True}
    return function.resolve_dtypes((out, own, None), **rules)[0]


class Totals:
    """What the three reducing methods share: the values, the totals' type, and their delivery."""

    def __init__(
        self, function: ufunc, x: ArrayLike, dtype: DTypeLike | None, out: Any, placement: Any
    ) -> None:
        if function.signature is not None:
            raise RuntimeError(f"{function!r} is not elementwise, and makes no totals")
        if (function.nin, function.nout) != (2, 1):
            raise ValueError(f"totals need two operands and one result, which {function!r} lacks")
        self._name, self._placement = function.__name__, placement
        (self._out,) = as_outs(out, 1)
        out = self._out if isinstance(self._out, Array) else None
        options: Any = {**placement, "out": out}
        (self._x,) = as_arrays(x, options=options)
        asked = None if dtype is None else as_dtype(dtype)
        self._dtype = _total_type(
            function, self._x.dtype, asked, None if out is None else out.dtype
        )
        if self._x.dtype.kind == "c" and self._dtype is not None:
            self._x = cast(self._x, self._dtype, placement)

    def _run(self, operation: Any, *arguments: Any) -> Array:
        result = operation(self._x, self._name, *arguments, self._dtype, self._placement)
        if self._out is None:
            return result  # type: ignore[no-any-return]
        return deliver([result], [self._out], self._placement)  # type: ignore[no-any-return]

    def _one_axis(self, axis: Axes) -> int:
        if self._x.ndim == 0:
            raise TypeError("an array with no axes has none to work along")
        axes = list(range(self._x.ndim)) if axis is None else as_list(axis)
        if len(axes) != 1:
            raise ValueError(f"axis is {axis}, which is not one axis of shape {self._x.shape}")
        return axes[0]

    def reduce(self, axis: Axes, keepdims: bool, initial: Any, where: ArrayLike) -> Array:
        if self._x.ndim == 0 and axis in (0, -1):  # as in NumPy
            axis = None
        mask = as_mask(where, self._x._device)
        return self._run(_core.reduce_with, axis, keepdims, initial, mask)

    def accumulate(self, axis: Axes) -> Array:
        return self._run(_core.accumulate_with, self._one_axis(axis))

    def reduceat(self, indices: ArrayLike, axis: Axes) -> Array:
        return self._run(_core.reduce_ranges, indices, self._one_axis(axis))


def _flat_positions(x: Array, subscript: Any, placement: Placement) -> Array:
    """The row-major position of each element of x[subscript], at no cost for the other ones."""
    terms = []
    for axis, length in enumerate(x.shape):
        line = _core.arange(0, length, 1, numpy.int64, x._device, placement)
        trailing = x.shape[axis + 1 :]
        offsets = (line * math.prod(trailing))[(..., *[None] * len(trailing))]
        terms.append(_core.broadcast_to(offsets, x.shape, None)[subscript])
    return sum(terms[1:], terms[0]) if terms else convert(0, x._device)[subscript]


def at(function: ufunc, x: Array, subscript: Any, values: Any, placement: Placement) -> None:
    if function.signature is not None:
        raise TypeError(f"at needs an elementwise function, which {function!r} is not")
    if function.nout != 1 or function.nin > 2:
        raise ValueError(f"at needs one result and up to two operands, which {function!r} lacks")
    if type(x) is not _core.NdarrayBase:
        raise TypeError(f"a is a {type(x).__name__}, not an array of Rill's that can be written")
    if (values is None) != (function.nin == 1):
        raise ValueError(f"{function!r} takes {'no' if function.nin == 1 else 'a'} second operand")
    name = function.__name__
    if isinstance(subscript, tuple) and len(subscript) == 1:
        (subscript,) = subscript
    if isinstance(subscript, list) and subscript:
        subscript = convert(subscript, x._device)
    is_array = isinstance(subscript, Array | numpy.ndarray)
    if is_array and subscript.dtype.kind in "iu" and x.ndim > 0:
        _core.scatter_with(x, name, subscript, values, 0, placement)
        return
    positions = _flat_positions(x, subscript, placement)
    dense = x if is_row_major(x) else _core.copy(x, None, placement)
    _core.scatter_with(dense.reshape(-1), name, positions, values, 0, placement)
    if dense is not x:
        _core.assign(x, dense, placement)
