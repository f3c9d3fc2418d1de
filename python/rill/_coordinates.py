"""NumPy's spellings of converting coordinates, and of those in a triangle or on a diagonal."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from . import _core, _elementwise
from ._arguments import Call, as_arrays, as_list
from ._constants import INDEX_MODE
from ._errors import chosen
from ._layout import read_order
from ._options import delivered, placement
from ._typing import Array, Options, Order


def unravel_index(call: Call, order: Order) -> tuple[Array, ...]:
    if read_order(order, "C", "CF") == "C":
        return call()  # type: ignore[return-value]
    options = call.options
    found = _core.unravel_index(call.indices, as_list(call.shape)[::-1], placement(options))
    return (delivered(found[-1], options), *found[-2::-1]) if found else ()


def _within(x: Array, length: int, mode: str, options: Options) -> Array:
    if chosen("mode", mode, INDEX_MODE) == INDEX_MODE["raise"] or x.dtype.kind not in "iu":
        return x
    wide = _core.copy(x, "int64", options)
    if mode == "wrap":
        return _elementwise.remainder(wide, length, **options)
    return wide.clip(0, length - 1, **options)


def ravel_multi_index(call: Call, mode: str | Sequence[str], order: Order) -> Array:
    shape = as_list(call.shape)
    if mode != "raise":
        modes = [mode] * len(shape) if isinstance(mode, str) else mode
        given = as_arrays(*call.coordinates, options=call.options)
        if not len(given) == len(modes) == len(shape):
            raise ValueError(f"shape {shape} has {len(given)} coordinates and {len(modes)} modes")
        each = zip(given, shape, modes, strict=True)
        call.coordinates = [_within(*axis, placement(call.options)) for axis in each]
    if read_order(order, "C", "CF") == "F":
        call.coordinates, call.shape = call.coordinates[::-1], shape[::-1]
    return call()


def diag_indices_from(arr: Array) -> tuple[Array, ...]:
    """`diag_indices` for an array, on its device.

    arr: An array with two axes or more, which all have one length.
    """
    (x,) = as_arrays(arr)
    if x.ndim < 2 or len(set(x.shape)) > 1:
        raise ValueError(f"arr has shape {x.shape}, not two or more equal lengths")
    return _core.diag_indices(x.shape[0], x.ndim, x._device, None)


def _in_triangle(function: Callable[..., Any], arr: Array, k: int) -> tuple[Array, Array]:
    (x,) = as_arrays(arr)
    if x.ndim != 2:
        raise ValueError(f"arr has shape {x.shape}, and a matrix has two axes")
    return function(*x.shape, k, x._device, None)  # type: ignore[no-any-return]


def tril_indices_from(arr: Array, k: int = 0) -> tuple[Array, Array]:
    """`tril_indices` for a matrix, on its device.

    arr: The matrix, whose values are not read.
    k: The diagonal, which is above the main one if positive.
    """
    return _in_triangle(_core.tril_indices, arr, k)


def triu_indices_from(arr: Array, k: int = 0) -> tuple[Array, Array]:
    """`triu_indices` for a matrix, on its device.

    arr: The matrix, whose values are not read.
    k: The diagonal, which is above the main one if positive.
    """
    return _in_triangle(_core.triu_indices, arr, k)


def mask_indices(n: int, mask_func: Callable[[Array, int], Array], k: int = 0) -> tuple[Array, ...]:
    """The coordinates that a function such as `triu` keeps of a square matrix.

    n: The number of rows, and of columns.
    mask_func: It takes a matrix of ones and `k`, and puts zeros where they do not count.
    k: The function's second argument.
    """
    return _core.nonzero(mask_func(_core.ones("int64", (n, n), 0, None), k), None)
