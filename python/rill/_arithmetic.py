"""Arithmetic beyond the elementwise table, and products of matrices and tensors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Unpack

from . import _core
from ._arguments import Call, along, as_arrays, as_list, checked_axis
from ._conversion import asanyarray
from ._dtypes import as_dtype, finfo, kind_of
from ._options import check_unused, delivered, placement
from ._typing import Array, ArrayLike, Options, Placement
from ._ufunc_results import as_mask, as_outs, cast, check_cast, deliver


def clip(call: Call, where: ArrayLike, casting: str) -> Array:
    outs = as_outs(call.options.get("out"), 1)
    steps: Any = placement(call.options)
    del steps["out"]
    call.options = steps
    if call.dtype is not None and casting == "unsafe":
        for name in ("x", "low", "high"):
            if (value := getattr(call, name)) is not None:
                setattr(call, name, cast(as_arrays(value)[0], as_dtype(call.dtype), steps))
    result = call()
    check_cast(as_arrays(call.x)[0].dtype, result.dtype, casting, "a")
    mask = as_mask(where, result._device)
    return deliver([result], outs, steps, mask=mask, casting=casting, broadcasts=True)  # type: ignore[no-any-return]


def real_if_close(a: ArrayLike, tol: float = 100) -> Array:
    """A view of the real parts if every imaginary one is near zero, else `a` itself. Waits.

    a: The values.
    tol: How near, in epsilons of the type. If it is not above 1, it is the distance itself.
    """
    a = asanyarray(a)
    if a.dtype.kind != "c":
        return a
    return a.real if (abs(a.imag) < (tol * finfo(a).eps if tol > 1 else tol)).all() else a


def unpackbits(call: Call, count: int | None) -> Array:
    x, call.axis = along(call.x, call.axis, call.options)
    (call.x,) = as_arrays(x, options=call.options)
    call.length = -1 if count is None else count
    if count is not None and count < 0:
        available = 8 * (call.x.shape[checked_axis(call.x, call.axis)] if call.x.ndim else 1)
        if -count > available:
            raise ValueError(f"count is {count}, and there are only {available} bits")
        call.length = available + count
    return call()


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


def outer(
    a: ArrayLike, b: ArrayLike, out: Array | None = None, **options: Unpack[Placement]
) -> Array:
    """The matrix of each element of `a` times each element of `b`.

    a: The elements for the rows, of any shape.
    b: The elements for the columns, of any shape.
    """
    with_out: Options = {**options, "out": out}
    a, b = (along(x, None, with_out)[0] for x in as_arrays(a, b, options=with_out))
    return _core.outer(a, b, None, with_out)


def get_allow_tf32() -> bool:
    """What `set_allow_tf32` last set. False at first."""
    return _core.get_allow_tf32()
