"""How the generated functions read arguments that NumPy spells more loosely than the library."""

from __future__ import annotations

import operator
from collections.abc import Sized
from math import inf
from typing import Any

import numpy

from ._constants import ASSUMPTIONS, MATRIX_NORM_ORDER, RAVEL_ORDER
from ._conversion import convert
from ._dtypes import as_dtype
from ._errors import chosen
from ._layout import read_order
from ._typing import Array, ArrayLike, DTypeLike, Order, SortKind

_MATRIX_ORDERS: dict[object, int] = {
    None: MATRIX_NORM_ORDER["frobenius"],
    "fro": MATRIX_NORM_ORDER["frobenius"],
    "f": MATRIX_NORM_ORDER["frobenius"],
    "nuc": MATRIX_NORM_ORDER["nuclear"],
    1: MATRIX_NORM_ORDER["max_column_sum"],
    -1: MATRIX_NORM_ORDER["min_column_sum"],
    inf: MATRIX_NORM_ORDER["max_row_sum"],
    -inf: MATRIX_NORM_ORDER["min_row_sum"],
    2: MATRIX_NORM_ORDER["max_singular"],
    -2: MATRIX_NORM_ORDER["min_singular"],
}


def weak(number: Any) -> Any:
    """A Python number for a NumPy scalar or a 0-d array."""
    return number.item() if getattr(number, "ndim", None) == 0 else number


def inexact(number: Any) -> Any:
    """A Python float or complex number, which holds integers of any size."""
    return weak(number) * 1.0


def whole(number: Any) -> Any:
    """An integer for a float that has no fraction."""
    number = weak(number)
    return int(number) if isinstance(number, float) and number.is_integer() else number


def diagonal_number(k: int) -> int:
    """A diagonal beyond any array is as good as any other that is."""
    return max(-(2**62), min(operator.index(k), 2**62))


def transform_length(n: int | None) -> int:
    """The library takes -1 for the axis's own length, which NumPy refuses."""
    if n is not None and n < 1:
        raise ValueError(f"n is {n}, and a transform needs at least one point")
    return given_or(n, -1)


def given_or(value: int | None, default: int) -> int:
    return default if value is None else value


def length_unless_given(value: int | None, x: ArrayLike) -> int:
    has_length = isinstance(x, Sized) and getattr(x, "ndim", 1) > 0
    return given_or(value, len(x) if has_length else 1)  # type: ignore[arg-type]


def known_type(dtype: DTypeLike | None) -> DTypeLike | None:
    """The spelling that tells the extension whether a huge integer may become a float."""
    return None if dtype is None else as_dtype(dtype)


def in_type_of(values: ArrayLike, x: Array) -> ArrayLike:
    """Values to write, which must fit x's type if they are Python's. The call refuses a bad x."""
    return convert(values, x._device, x.dtype) if isinstance(x, Array) else values


def beside(x: ArrayLike, other: ArrayLike) -> ArrayLike:
    """x on the device of another argument, for when it is flattened before the call."""
    return convert(x, other._device) if isinstance(other, Array) and not isinstance(x, Array) else x


def with_clear_axis(x: ArrayLike, axis: int | None) -> ArrayLike:
    """The Array API lets the axis be left out only where there is no choice."""
    if axis is None and len(shape := convert(x, 0).shape) > 1:
        raise ValueError(f"axis is needed, since x has shape {shape}")
    return x


def unlabelled(x: ArrayLike) -> ArrayLike:
    """The input of a reduction. NumPy leaves those of pandas and xarray to them."""
    if isinstance(x, Array) or not hasattr(x, "isnull"):
        return x
    if numpy.asarray(x.isnull()).any():
        raise TypeError(
            f"x is a {type(x).__name__} with missing values, which its library skips; call its own "
            "method, or one of Rill's nan functions"
        )
    return x


def either_bound(bound: ArrayLike | None, synonym: ArrayLike | None) -> ArrayLike | None:
    if bound is not None and synonym is not None:
        raise TypeError("give min or a_min, and max or a_max, not both")
    return synonym if bound is None else bound


def copy_mode(copy: bool | None) -> Any:
    return 0 if copy is None else chosen("copy", copy, {None: 0, True: 1, False: 2})


def ravel_order(order: Order) -> Any:
    return RAVEL_ORDER[read_order(order, "C")]


def sort_kind(kind: SortKind) -> Any:
    """NumPy reads only the first letter."""
    if kind is not None and str(kind)[:1].lower() not in ("q", "m", "h", "s"):
        raise ValueError(f"kind is {kind!r}, not 'stable', 'quicksort', 'mergesort' or 'heapsort'")


def selection_kind(kind: str) -> Any:
    return chosen("kind", kind, {"introselect": 0})


def lookup_kind(kind: str | None) -> Any:
    return chosen("kind", kind, {None: 0, "sort": 0, "table": 0})


def no_fields(order: object) -> Any:
    if order is not None:
        raise ValueError(f"order is {order!r}, and Rill's types have no fields")


def places(kth: Any) -> Any:
    if isinstance(kth, bool):
        raise ValueError("kth is a bool, not a position")
    return kth


def whole_if_empty(x: ArrayLike) -> ArrayLike:
    """An empty list has no type of its own."""
    return numpy.empty(0, int) if isinstance(x, list | tuple) and not x else x


def is_upper(triangle: str) -> Any:
    return chosen("UPLO", triangle.upper(), {"L": 0, "U": 1})


def matrix_order(order: float | str | None) -> int:
    return chosen("ord", order, _MATRIX_ORDERS)


def condition_order(order: float | str | None) -> int:
    return chosen("p", 2 if order is None else order, _MATRIX_ORDERS)


def promises(assume_sorted: bool, assume_unique: bool = False) -> Any:
    return ASSUMPTIONS["sorted"] * bool(assume_sorted) | ASSUMPTIONS["unique"] * bool(assume_unique)
