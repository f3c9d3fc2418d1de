"""Sums of products in Einstein's notation."""

from __future__ import annotations

import operator
from typing import Any, Unpack

from . import _core
from ._typing import Array, DTypeLike, Options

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


def einsum(
    *arguments: Any,
    dtype: DTypeLike | None = None,
    optimize: object = False,
    **options: Unpack[Options],
) -> Array:
    """Sums of products: `einsum("ij,jk->ik", a, b)`, or `einsum(a, [0, 1], b, [1, 2], [0, 2])`.

    Labels that are not in the output are summed over. With no output given, it is "..." and then
    the labels that come once, in order. One operand with nothing to sum gives a view. The order of
    contraction is always chosen greedily, whatever NumPy's `optimize` says.

    arguments: The subscripts and then the operands, or each operand followed by its labels.
    """
    has_text = arguments and isinstance(arguments[0], str)
    subscripts, *operands = arguments if has_text else _from_lists(arguments)
    if len(operands) == 1 and getattr(operands[0], "ndim", None) == 0:
        operands = [operands[0][()]]  # or the scalar that results would be a view of it
    return _core.einsum(subscripts.encode("ascii", "replace"), operands, dtype, options)
