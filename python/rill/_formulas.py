"""NumPy's elementwise functions that are a few steps each. They fuse as those steps do."""

from __future__ import annotations

import functools
import math
import operator
import sys
from collections.abc import Sequence
from typing import Unpack

from . import _core, _dtypes, _elementwise
from ._arguments import as_arrays
from ._comparing import isneginf, isposinf, promoted
from ._conversion import convert
from ._dtypes import kind_of
from ._elementwise import atan2, copysign, isfinite, isnan, maximum, minimum, sin, where
from ._indexing import copyto
from ._options import check_unused, delivered, elementwise_shorthand, placement, shorthand
from ._typing import Array, ArrayLike, DTypeLike, Options


def _floating(*operands: ArrayLike) -> list[Array]:
    """Real numbers in the narrowest float that holds them, as `sin` computes."""
    arrays = promoted(*operands)
    dtype = arrays[0].dtype
    if dtype.kind == "c":
        raise TypeError(f"the operands are {dtype}, not a real type")
    if kind_of(dtype) == "f":
        return arrays
    # float16 holds int8 and uint8, though not the int16 that they promote to.
    types = [getattr(x, "dtype", dtype) for x in operands]
    return [x.astype(_dtypes.result_type(_dtypes.float16, *types)) for x in arrays]


@elementwise_shorthand
def deg2rad(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """Degrees as radians."""
    return _floating(x)[0] * (math.pi / 180)


@elementwise_shorthand
def rad2deg(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """Radians as degrees."""
    return _floating(x)[0] * (180 / math.pi)


@elementwise_shorthand
def angle(z: ArrayLike, /, deg: bool = False, **options: Unpack[Options]) -> Array:
    """The argument of a complex number, from -pi to pi, or in degrees."""
    z = convert(z, 0)
    radians = atan2(z.imag if z.dtype.kind == "c" else 0, z.real)
    return rad2deg(radians) if deg else radians


@elementwise_shorthand
def sinc(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """sin(pi x) / (pi x), and 1 at 0."""
    turned = convert(x, 0) * math.pi
    return where(turned == 0, 1, sin(turned) / turned)


@elementwise_shorthand
def exp2(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """2 ** x."""
    x = convert(x, 0)
    return 2.0 ** (x if x.dtype.kind == "c" else _floating(x)[0])


@elementwise_shorthand
def fabs(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The absolute value of a real number, as a float."""
    return copysign(_floating(x)[0], 1)


@elementwise_shorthand
def heaviside(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """0 below zero, 1 above it, and x2 at it."""
    x1, x2 = _floating(x1, x2)
    return where(x1 == 0, x2, where(isnan(x1), x1, x1 > 0))


@elementwise_shorthand
def fmax(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The greater of the two, or the one that is not NaN."""
    x1, x2 = promoted(x1, x2)
    return where(isnan(x1), x2, where(isnan(x2), x1, maximum(x1, x2)))


@elementwise_shorthand
def fmin(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The lesser of the two, or the one that is not NaN."""
    x1, x2 = promoted(x1, x2)
    return where(isnan(x1), x2, where(isnan(x2), x1, minimum(x1, x2)))


@elementwise_shorthand
def fmod(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The remainder of x1 / x2 that has the sign of x1."""
    x1, x2 = promoted(x1, x2)
    if kind_of(x1.dtype) == "f":
        return copysign(abs(x1) % abs(x2), x1)
    rest = x1 % x2
    return where((rest != 0) & ((x1 < 0) != (x2 < 0)), rest - x2, rest)


@elementwise_shorthand
def divmod(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> tuple[Array, Array]:
    """x1 // x2 and x1 % x2."""
    return _elementwise.floor_divide(x1, x2), _elementwise.remainder(x1, x2)


def rint(x: ArrayLike, /, *, dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """The nearest integer as a float, with halves going to the even one."""
    if not isinstance(x, Array):
        (x,) = as_arrays(x, options=options)
    if dtype is None and x.dtype.kind in "biu":
        dtype = _dtypes.promote_types(x.dtype, _dtypes.float16)
    return _elementwise.round(x, dtype=dtype, **options)


def round(
    x: ArrayLike,
    /,
    decimals: int = 0,
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The nearest number with that many decimals, with halves going to the even one."""
    if operator.index(decimals) == 0:
        return _elementwise.round(x, dtype=dtype, **options)
    steps_at = placement(options)
    x = convert(x, 0, None if dtype is None else _dtypes.as_dtype(dtype), None, steps_at)
    if x.dtype.kind == "c":
        real, imag = (round(part, decimals, **steps_at) for part in (x.real, x.imag))
        return _elementwise.complex(real, imag, **options)
    if x.dtype.kind == "b":
        raise TypeError(f"decimals is {decimals}, and x is bool, which has none")
    if x.dtype.kind in "iu":
        return _round_integers(x, operator.index(decimals), **options)
    return _round_floats(x, operator.index(decimals), **options)


@elementwise_shorthand
def _round_integers(x: Array, decimals: int, **options: Unpack[Options]) -> Array:
    if decimals > 0:
        return x.copy()
    wide = x.astype(_dtypes.uint64 if x.dtype.kind == "u" else _dtypes.int64, copy=False)
    unit = 10 ** min(-decimals, 20)
    if unit > _dtypes.iinfo(wide).max:
        return x * 0
    units, rest = wide // unit, wide % unit
    goes_up = rest + (units & 1) > unit // 2
    rounded: Array = (units + goes_up) * unit
    return rounded.astype(x.dtype, copy=False)


@elementwise_shorthand
def _round_floats(x: Array, decimals: int, **options: Unpack[Options]) -> Array:
    power = 10.0 ** abs(decimals) if abs(decimals) <= sys.float_info.max_10_exp else math.inf
    wide = x if power <= _dtypes.finfo(x).max else x.astype(_dtypes.float64)
    whole = _elementwise.round(wide * power if decimals > 0 else wide / power)
    rounded = whole / power if decimals > 0 else whole * min(power, sys.float_info.max)
    # What overflows as it is scaled has no such decimals to lose.
    return where(isfinite(whole), rounded.astype(x.dtype, copy=False), x)


@elementwise_shorthand
def _with_numbers(
    x: ArrayLike, nan: float, posinf: float | None, neginf: float | None, **options: Unpack[Options]
) -> Array:
    x = convert(x, 0)
    if x.dtype.kind == "c":
        real, imag = (_with_numbers(part, nan, posinf, neginf) for part in (x.real, x.imag))
        return _elementwise.complex(real, imag)
    if kind_of(x.dtype) != "f":
        return x.copy()
    limits = _dtypes.finfo(x)
    finite = where(isposinf(x), limits.max if posinf is None else posinf, x)
    finite = where(isneginf(x), limits.min if neginf is None else neginf, finite)
    return where(isnan(x), nan, finite).astype(x.dtype, copy=False)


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
        return _with_numbers(x, nan, posinf, neginf, **options)
    if not isinstance(x, Array):
        raise ValueError(f"copy is False, and Rill cannot write to a {type(x).__name__}")
    check_unused(x._device, options)
    if kind_of(x.dtype) not in "fc":
        return delivered(x, options)
    # `out` comes first, so that a bad one leaves x as it was.
    numbers = _with_numbers(x, nan, posinf, neginf, **placement(options))
    result = delivered(numbers, options)
    copyto(x, numbers, **placement(options))
    return x if result is numbers else result


@functools.partial(shorthand, may_broadcast=True)
def select(
    condlist: Sequence[ArrayLike],
    choicelist: Sequence[ArrayLike],
    /,
    default: ArrayLike = 0,
    **options: Unpack[Options],
) -> Array:
    """The choice whose condition is the first to hold, or `default`."""
    if len(condlist) != len(choicelist) or len(condlist) == 0:
        raise ValueError(f"there are {len(condlist)} conditions and {len(choicelist)} choices")
    conditions = as_arrays(*condlist, *choicelist)[: len(condlist)]
    for condition in conditions:
        if condition.dtype.kind != "b":
            raise TypeError(f"a condition is {condition.dtype}, not bool")
    with conditions[0].device:
        *choices, chosen = promoted(*choicelist, default)
    for condition, choice in zip(reversed(conditions), reversed(choices), strict=True):
        chosen = where(condition, choice, chosen)
    return chosen
