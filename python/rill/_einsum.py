"""Sums of products in Einstein's notation."""

from __future__ import annotations

import operator
from typing import Any, Unpack

import numpy

from . import _core
from ._arguments import as_arrays
from ._conversion import asarray, astype
from ._dtypes import result_type
from ._layout import read_order
from ._options import delivered, placement
from ._typing import Array, Casting, DTypeLike, Options, Order

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"


def _letter(label: Any) -> str:
    if label is ...:
        return "..."
    if not 0 <= operator.index(label) < len(_LETTERS):
        raise ValueError(f"label {label} is not from 0 to {len(_LETTERS) - 1}")
    return _LETTERS[label]


def _from_lists(arguments: tuple[Any, ...]) -> tuple[Any, ...]:
    """Subscripts and operands, for operands that are each followed by a list of labels."""
    if len(arguments) < 2:
        raise ValueError("einsum takes subscripts and operands, or operands and lists of labels")
    text = ",".join("".join(map(_letter, labels)) for labels in arguments[1::2])
    if len(arguments) % 2 == 1:
        text += "->" + "".join(map(_letter, arguments[-1]))
    return text, *arguments[:-1:2]


def _with_text(arguments: tuple[Any, ...]) -> tuple[Any, ...]:
    return arguments if arguments and isinstance(arguments[0], str) else _from_lists(arguments)


def _cast(operands: list[Any], dtype: Any, casting: Casting, options: Options) -> list[Any]:
    arrays, out = as_arrays(*operands, options=options), options.get("out")
    if dtype is None:
        dtype = result_type(*arrays, *([] if out is None else [out]))
    return [astype(x, dtype, "K", casting, copy=False, **placement(options)) for x in arrays]


def einsum(
    *arguments: Any,
    dtype: DTypeLike | None = None,
    order: Order = "K",
    casting: Casting | None = None,
    optimize: object = False,
    **options: Unpack[Options],
) -> Array:
    """Sums of products: `einsum("ij,jk->ik", a, b)`, or `einsum(a, [0, 1], b, [1, 2], [0, 2])`.

    Labels that are not in the output are summed over. With no output given, it is "..." and then
    the labels that come once, in order. One operand with nothing to sum gives a view. The order of
    contraction is always chosen greedily, whatever NumPy's `optimize` says.

    arguments: The subscripts and then the operands, or each operand followed by its labels.
    order: With F the result is column-major.
    casting: NumPy's rule for converting the operands. By default they may narrow within a kind.
    """
    subscripts, *operands = _with_text(arguments)
    if casting is not None:
        operands = _cast(operands, dtype, casting, options)
        if (out := options.get("out")) is not None and out.dtype != operands[0].dtype:
            where = placement(options)
            total = einsum(subscripts, *operands, **where)
            return delivered(astype(total, out.dtype, "K", casting, **where), options)
    if len(operands) == 1 and getattr(operands[0], "ndim", None) == 0:
        operands = [operands[0][()]]  # or the scalar that results would be a view of it
    is_by_columns = read_order(order, "K") == "F" and options.get("out") is None
    result = _core.einsum(subscripts.encode("ascii", "replace"), operands, dtype, options)
    if len(operands) == 1 and isinstance(x := operands[0], Array) and result is not x:
        is_view = _core.may_share_memory(x._handle_value, result._handle_value)
        if is_view and options.get("out") is None:
            return _core.as_view_of(x, result)
    return asarray(result, order="F", **options) if is_by_columns and result.ndim > 1 else result


def einsum_path(*arguments: Any, optimize: Any = "greedy") -> tuple[list[Any], str]:
    """NumPy's order of contraction for an `einsum`, and its report. Rill chooses its own.

    arguments: The subscripts and the operands, of which only the shapes are read.
    optimize: How NumPy is to search.
    """
    subscripts, *operands = _with_text(arguments)
    models = (numpy.broadcast_to(0.0, x.shape) for x in as_arrays(*operands))
    return numpy.einsum_path(subscripts, *models, optimize=optimize)
