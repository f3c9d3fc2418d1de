"""Functions that give complex results where a real argument is outside their real domain.

If any element is, the whole result is complex, so each call waits to learn its type.
"""

from __future__ import annotations

from . import _elementwise
from ._conversion import asanyarray
from ._typing import Array, ArrayLike

__all__ = ["arccos", "arcsin", "arctanh", "log", "log2", "log10", "logn", "power", "sqrt"]


def _complex_if(is_outside: Array, x: Array) -> Array:
    if x.dtype.kind == "c" or not is_outside.any():
        return x
    is_narrow = x.dtype.name in ("int8", "int16", "float32")
    return x.astype("complex64" if is_narrow else "complex128")


def _from_zero_up(x: ArrayLike) -> Array:
    x = asanyarray(x)
    return _complex_if(x < 0, x)


def _within_one(x: ArrayLike) -> Array:
    x = asanyarray(x)
    return _complex_if(abs(x) > 1, x)


def sqrt(x: ArrayLike) -> Array:
    """The square root."""
    return _elementwise.sqrt(_from_zero_up(x))


def log(x: ArrayLike) -> Array:
    """The natural logarithm."""
    return _elementwise.log(_from_zero_up(x))


def log2(x: ArrayLike) -> Array:
    """The logarithm to base 2."""
    return _elementwise.log2(_from_zero_up(x))


def log10(x: ArrayLike) -> Array:
    """The logarithm to base 10."""
    return _elementwise.log10(_from_zero_up(x))


def logn(n: ArrayLike, x: ArrayLike) -> Array:
    """The logarithm of `x` to base `n`."""
    return log(x) / log(n)


def power(x: ArrayLike, p: ArrayLike) -> Array:
    """`x ** p`. Integer exponents count as floats if any is negative."""
    base = _from_zero_up(x)
    p = asanyarray(p, device=base.device)
    return _elementwise.pow(base, p * 1.0 if p.dtype.kind == "i" and (p < 0).any() else p)


def arccos(x: ArrayLike) -> Array:
    """The inverse cosine."""
    return _elementwise.acos(_within_one(x))


def arcsin(x: ArrayLike) -> Array:
    """The inverse sine."""
    return _elementwise.asin(_within_one(x))


def arctanh(x: ArrayLike) -> Array:
    """The inverse hyperbolic tangent."""
    return _elementwise.atanh(_within_one(x))
