"""NumPy's `order`. The library makes row-major arrays, and the others are views of those."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from . import _core
from ._typing import Array, Order


def _lie_side_by_side(axes: Iterable[tuple[int, int]]) -> bool:
    """For strides and lengths, from those of the fastest axis."""
    expected, is_dense = 1, True
    for step, length in axes:
        is_dense &= length == 1 or step == expected
        expected *= length
    return is_dense or expected == 0


def is_row_major(x: Array) -> bool:
    """Whether the elements lie side by side, the last axis fastest."""
    strides = x._strides
    return strides == (1,) or _lie_side_by_side(zip(strides[::-1], x.shape[::-1], strict=True))


def is_column_major(x: Array) -> bool:
    """Whether the elements lie side by side, the first axis fastest."""
    return _lie_side_by_side(zip(x._strides, x.shape, strict=True))


def read_order(order: Order, default: str, allowed: str = "CFAK") -> str:
    """As one capital letter."""
    if order is None:
        return default
    letter: Any = order.decode() if isinstance(order, bytes) else order
    if not isinstance(letter, str):
        raise TypeError(f"order is {order!r}, not a letter")
    if len(letter) != 1 or letter.upper() not in allowed:
        raise ValueError(f"order is {order!r}, not one of {', '.join(map(repr, allowed))}")
    return letter.upper()


def counts_by_columns(x: Array, order: str) -> bool:
    """Whether the order is F, or is A and stands for that."""
    return order == "F" or (order == "A" and is_column_major(x) and not is_row_major(x))


def axes_in_order(x: Array, order: str) -> list[int] | None:
    """The axes of a copy from the slowest to the fastest, or None if it is row-major."""
    if order == "C" or x.ndim < 2 or (order != "F" and is_row_major(x)):
        return None
    axes = list(range(x.ndim))
    if order == "F" or is_column_major(x):
        return axes[::-1]
    strides = x._strides
    by_stride = sorted(axes, key=lambda axis: -abs(strides[axis]))
    return by_stride if order == "K" and by_stride != axes else None


def restored(made: Array, axes: Sequence[int] | None = None) -> Array:
    """Undoes a permutation, by default the reversal, of a new array. The result owns its memory."""
    inverse = None if axes is None else sorted(range(len(axes)), key=axes.__getitem__)
    result = _core.permute_dims(made, inverse, None)
    result._owner = None
    return result


def read_only(x: Array) -> Array:
    """A view that cannot be written."""
    return _core.as_view_of(x, _core.read_only_view(x, None))
