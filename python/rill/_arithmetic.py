"""Arithmetic beyond the elementwise table, and products of matrices and tensors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Unpack

from . import _core
from ._arguments import Call, along, as_arrays, as_list
from ._dtypes import kind_of
from ._options import check_unused, delivered, placement
from ._typing import Array, ArrayLike, Options


def nan_to_num(call: Call, copy: bool) -> Array:
    x, options = call.x, call.options
    if copy or type(x) is _core.ScalarBase:
        return call()
    if not isinstance(x, Array):
        raise ValueError(f"copy is False, and Rill cannot write to a {type(x).__name__}")
    check_unused(x._device, options)
    if kind_of(x.dtype) not in "fc":
        return delivered(x, options)
    # `out` comes first, so that a bad one leaves x as it was.
    call.options = placement(options)
    numbers = call()
    result = delivered(numbers, options)
    _core.assign(x, numbers, placement(options))
    return x if result is numbers else result


def tensordot(call: Call, axes: int | Sequence[int | Sequence[int]]) -> Array:
    if not isinstance(axes, Sequence):
        call.count = axes
        return call()
    first, second = map(as_list, axes)
    if len(first) != len(second):
        raise ValueError(f"axes {first} of x1 and {second} of x2 do not pair up")
    call.axes1, call.axes2, call.count = first, second, len(first)
    return call()


def outer(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The matrix of each element of x1 times each element of x2."""
    x1, x2 = (along(x, None, options)[0] for x in as_arrays(x1, x2, options=options))
    return _core.outer(x1, x2, None, options)


def get_allow_tf32() -> bool:
    """What `set_allow_tf32` last set. False at first."""
    return _core.get_allow_tf32()
