"""Sums of products in Einstein's notation, and NumPy's other names for such products."""

from __future__ import annotations

import operator
from typing import Any, Unpack

from . import _core, _elementwise
from ._arguments import along, as_arrays
from ._arithmetic import tensordot, vecdot
from ._options import as_value, shorthand
from ._typing import Array, ArrayLike, DTypeLike, Options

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
    """
    has_text = arguments and isinstance(arguments[0], str)
    subscripts, *operands = arguments if has_text else _from_lists(arguments)
    if len(operands) == 1 and getattr(operands[0], "ndim", None) == 0:
        operands = [operands[0][()]]  # or the scalar that results would be a view of it
    return _core.einsum(subscripts.encode("ascii", "replace"), operands, dtype, options)


def inner(a: ArrayLike, b: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """Sums products over the last axis of each, without conjugating."""
    a, b = as_arrays(a, b, options=options)
    return as_value(tensordot(a, b, (-1, -1) if a.ndim and b.ndim else 0, **options), options)


def vdot(a: ArrayLike, b: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The sum of conj(a) * b over all the elements."""
    a, b = (along(x, None, options)[0] for x in as_arrays(a, b, options=options))
    return vecdot(a, b, **options)


def matvec(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """Each matrix of x1 times each vector of x2."""
    x1, x2 = as_arrays(x1, x2, options=options)
    if x1.shape[-1:] != x2.shape[-1:]:
        raise ValueError(f"shapes {x1.shape} and {x2.shape} do not multiply")
    return einsum("...ij,...j->...i", x1, x2, **options)


def vecmat(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The conjugate of each vector of x1 times each matrix of x2."""
    x1, x2 = as_arrays(x1, x2, options=options)
    return matvec(x2.mT, _core.conj_view(x1, None), **options)


@shorthand
def kron(a: ArrayLike, b: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The Kronecker product: a block for each element of a, which is that element times b."""
    a, b = as_arrays(a, b)
    rank = max(a.ndim, b.ndim)
    blocks, block = ((1,) * (rank - x.ndim) + x.shape for x in (a, b))
    product = _elementwise.multiply(
        a.reshape([length for n in blocks for length in (n, 1)]),
        b.reshape([length for n in block for length in (1, n)]),
        **options,
    )
    return product.reshape(list(map(operator.mul, blocks, block)))
