"""Arithmetic beyond the elementwise table, and products of matrices and tensors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Unpack

from . import _core
from ._arguments import along, as_arrays, as_list
from ._dtypes import kind_of
from ._options import check_unused, delivered, placement
from ._typing import Array, ArrayLike, DTypeLike, Options


def clip(
    x: ArrayLike,
    /,
    min: ArrayLike | None = None,
    max: ArrayLike | None = None,
    *,
    a_min: ArrayLike | None = None,
    a_max: ArrayLike | None = None,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """x held between the bounds, either of which may be None. NumPy calls them a_min and a_max."""
    if a_min is not None or a_max is not None:
        if (min is not None and a_min is not None) or (max is not None and a_max is not None):
            raise TypeError("give min or a_min, and max or a_max, not both")
        min, max = a_min if min is None else min, a_max if max is None else max
    return _core.clip(x, min, max, dtype, options)


def nan_to_num(
    x: ArrayLike,
    /,
    copy: bool = True,
    nan: float = 0.0,
    posinf: float | None = None,
    neginf: float | None = None,
    **options: Unpack[Options],
) -> Array:
    """x with numbers for NaN and the infinities; by default 0 and the type's limits."""
    if copy or type(x) is _core.ScalarBase:
        return _core.nan_to_num(x, nan, posinf, neginf, options)
    if not isinstance(x, Array):
        raise ValueError(f"copy is False, and Rill cannot write to a {type(x).__name__}")
    check_unused(x._device, options)
    if kind_of(x.dtype) not in "fc":
        return delivered(x, options)
    # `out` comes first, so that a bad one leaves x as it was.
    numbers = _core.nan_to_num(x, nan, posinf, neginf, placement(options))
    result = delivered(numbers, options)
    _core.assign(x, numbers, placement(options))
    return x if result is numbers else result


def tensordot(
    x1: ArrayLike,
    x2: ArrayLike,
    /,
    axes: int | Sequence[int | Sequence[int]] = 2,
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """Sums products over pairs of axes: two lists, or how many of x1's last and x2's first."""
    if not isinstance(axes, Sequence):
        return _core.tensordot(x1, x2, None, None, axes, dtype, options)
    first, second = map(as_list, axes)
    if len(first) != len(second):
        raise ValueError(f"axes {first} of x1 and {second} of x2 do not pair up")
    return _core.tensordot(x1, x2, first, second, len(first), dtype, options)


def outer(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The matrix of each element of x1 times each element of x2."""
    x1, x2 = (along(x, None, options)[0] for x in as_arrays(x1, x2, options=options))
    return _core.outer(x1, x2, None, options)


def set_allow_tf32(allow: bool) -> None:
    """Lets float32 and complex64 products round their inputs to TF32 where that is faster."""
    _core.set_allow_tf32(allow)


def get_allow_tf32() -> bool:
    """What `set_allow_tf32` last set. False at first."""
    return _core.get_allow_tf32()
