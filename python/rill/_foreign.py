"""What NumPy and other libraries make of operands that are no plain numbers, lists or buffers."""

from __future__ import annotations

import decimal
import math
import numbers
import operator
from fractions import Fraction
from typing import Any

import numpy

from . import _core
from ._conversion import convert, warn_of_imaginary_parts
from ._dtypes import finfo, iinfo, kind_of
from ._scalar import Scalar, on_host
from ._typing import Array, ArrayLike

# What an ndarray's `__class__` is to these modules, which would otherwise take it for one number.
APPARENT_CLASSES = dict.fromkeys(
    ["numpy.testing._private.utils", "matplotlib.streamplot"], numpy.ndarray
)
_REFLECTED = {"lt": "gt", "le": "ge", "eq": "eq", "ne": "ne", "gt": "lt", "ge": "le"}


def _everywhere(x: Array, value: bool) -> Array:
    return _core.full(value, None, x.shape, x._device, None)


def _floor_in_type(exact: Fraction, x: Array) -> Any:
    """The greatest value of x's type that is not above the number, or None."""
    if kind_of(x.dtype) in "biu":
        least, most = (0, 1) if x.dtype.kind == "b" else (iinfo(x).min, iinfo(x).max)
        return None if exact < least else min(math.floor(exact), most)
    info = finfo(x)
    if abs(exact) > info.max:
        return info.max if exact > 0 else -math.inf
    near = info.dtype.type(float(exact))
    return float(near if float(near) <= exact else numpy.nextafter(near, type(near)(-math.inf)))


def _compare_exactly(name: str, x: Array, exact: Fraction) -> Any:
    floor = _floor_in_type(exact, x)
    if floor == exact:
        return getattr(operator, name)(x, floor)
    if name in ("eq", "ne") or floor is None:
        return _everywhere(x, name in ("ne", "gt", "ge"))
    return x <= floor if name in ("lt", "le") else x > floor


def _compare(name: str, x: Array, other: Any) -> Any:
    compare = getattr(operator, name)
    if isinstance(other, decimal.Decimal) and not other.is_finite():
        return compare(x, float(other))
    if isinstance(other, numbers.Rational | decimal.Decimal):
        return _compare_exactly(name, x, Fraction(other))
    reflected = getattr(type(other), f"__{_REFLECTED[name]}__")
    if hasattr(type(other), "__array__") or hasattr(other, "__array_interface__"):
        # A library with NumPy's protocol has its own kind of result; any other is just an array.
        result = reflected(other, x) if hasattr(other, "__array_ufunc__") else NotImplemented
        return compare(x, convert(other, x._device)) if result is NotImplemented else result
    if name not in ("eq", "ne"):
        return NotImplemented
    if reflected(other, 0.0) is not NotImplemented:
        kind = type(other).__name__
        raise TypeError(f"a {kind} compares with numbers in its own way; use numpy.asarray(x)")
    return _everywhere(x, name == "ne")


def apply_operator(name: str, left: Any, right: Any) -> Any:
    """The result that NumPy gives, or NotImplemented to leave it to the other object."""
    if Scalar in (type(left), type(right)):
        values = [on_host(x) if type(x) is Scalar else x for x in (left, right)]
        return getattr(operator, name)(*values)
    if name not in _REFLECTED or getattr(right, "__array_ufunc__", True) is None:
        return NotImplemented
    return _compare(name, left, right)


def _have_same_labels(left: Any, right: Any) -> bool:
    """For the axes that broadcasting pairs. xarray names its axes, and pandas does not."""
    if not (hasattr(left, "dims") and hasattr(right, "dims")):
        axes = (reversed(getattr(x, "axes", ())) for x in (left, right))
        return all(a.equals(b) for a, b in zip(*axes, strict=False))
    names = zip(reversed(left.dims), reversed(right.dims), strict=False)
    indexed = left.indexes.keys() & right.indexes.keys()
    return all(a == b for a, b in names) and all(
        left.indexes[name].equals(right.indexes[name]) for name in indexed
    )


def check_labels(left: Any, right: Any) -> None:
    """Rill pairs elements by position, which is their library's answer only if the labels agree."""
    if hasattr(left, "isnull") and hasattr(right, "isnull") and not _have_same_labels(left, right):
        raise ValueError(
            "the operands have different labels, by which their library would match them; align "
            "them first, or pass their values"
        )


def real_parts(values: ArrayLike, device: int = 0) -> Array:
    """NumPy's cast of complex values to a real type."""
    warn_of_imaginary_parts(stacklevel=2)
    parts = convert(values, device).real
    return parts[()] if type(values) is Scalar else parts


def check_fits(value: Any, dtype: Any) -> None:
    """Raises what NumPy does for writing that scalar. A capture cannot wait to know, and casts."""
    try:
        known = on_host(value) if type(value) is Scalar else value
    except RuntimeError as error:
        if error.details.status == "capture":  # type: ignore[attr-defined]
            return
        raise
    with numpy.errstate(invalid="ignore"):
        numpy.empty(1, dtype)[0] = known.real
