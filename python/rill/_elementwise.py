"""Generated from spec/ by tools/generate. Do not edit."""

from . import _core

_DOCSTRINGS = {
    "add": """add(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`x1 + x2`.

x1: The first operand.
x2: The second operand.""",
    "subtract": """subtract(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`x1 - x2`.

x1: The first operand.
x2: The second operand.""",
    "multiply": """multiply(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`x1 * x2`.

x1: The first operand.
x2: The second operand.""",
    "divide": """divide(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`x1 / x2`; float64 for integers.

x1: The first operand.
x2: The second operand.""",
    "floor_divide": """floor_divide(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`x1 // x2`, which rounds down.

x1: The first operand.
x2: The second operand.""",
    "remainder": """remainder(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`x1 % x2`, which has the sign of x2.

x1: The first operand.
x2: The second operand.""",
    "pow": """pow(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`x1 ** x2`.

x1: The first operand.
x2: The second operand.""",
    "negative": """negative(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`-x`.

x: The values.""",
    "positive": """positive(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`+x`.

x: The values.""",
    "abs": """abs(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The absolute value; real for a complex x.

x: The values.""",
    "sign": """sign(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

-1, 0 or 1; x / abs(x) for a complex x.

x: The values.""",
    "square": """square(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`x * x`.

x: The values.""",
    "reciprocal": """reciprocal(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`1 / x`, truncated for integers. That of bool is int8.

x: The values.""",
    "conj": """conj(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The complex conjugate. That of bool is int8.

x: The values.""",
    "maximum": """maximum(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The greater of x1 and x2, or NaN if either is.

x1: The first operand.
x2: The second operand.""",
    "minimum": """minimum(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The lesser of x1 and x2, or NaN if either is.

x1: The first operand.
x2: The second operand.""",
    "ceil": """ceil(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The least integer that is not below x.

x: The values.""",
    "floor": """floor(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The greatest integer that is not above x.

x: The values.""",
    "trunc": """trunc(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

x without its fraction.

x: The values.""",
    "round": """round(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The nearest integer, with halves going to the even one. That of bool is float16.

x: The values.""",
    "copysign": """copysign(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The size of x1 with the sign of x2.

x1: The first operand.
x2: The second operand.""",
    "nextafter": """nextafter(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The next value of the type from x1 toward x2.

x1: The first operand.
x2: The second operand.""",
    "sqrt": """sqrt(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The square root.

x: The values.""",
    "rsqrt": """rsqrt(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`1 / sqrt(x)`.

x: The values.""",
    "cbrt": """cbrt(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The cube root.

x: The values.""",
    "hypot": """hypot(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`sqrt(x1 ** 2 + x2 ** 2)`, without needless overflow.

x1: The first operand.
x2: The second operand.""",
    "exp": """exp(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`e ** x`.

x: The values.""",
    "expm1": """expm1(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`exp(x) - 1`, accurate near 0.

x: The values.""",
    "log": """log(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The natural logarithm.

x: The values.""",
    "log1p": """log1p(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`log(1 + x)`, accurate near 0.

x: The values.""",
    "log2": """log2(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The logarithm to base 2.

x: The values.""",
    "log10": """log10(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The logarithm to base 10.

x: The values.""",
    "logaddexp": """logaddexp(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`log(exp(x1) + exp(x2))`, without needless overflow.

x1: The first operand.
x2: The second operand.""",
    "sigmoid": """sigmoid(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`1 / (1 + exp(-x))`.

x: The values.""",
    "erf": """erf(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The error function.

x: The values.""",
    "erfc": """erfc(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`1 - erf(x)`, accurate for a large x.

x: The values.""",
    "lgamma": """lgamma(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`log(abs(gamma(x)))`.

x: The values.""",
    "sin": """sin(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The sine of x radians.

x: The values.""",
    "cos": """cos(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The cosine of x radians.

x: The values.""",
    "tan": """tan(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The tangent of x radians.

x: The values.""",
    "asin": """asin(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The inverse sine, in radians.

x: The values.""",
    "acos": """acos(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The inverse cosine, in radians.

x: The values.""",
    "atan": """atan(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The inverse tangent, in radians.

x: The values.""",
    "atan2": """atan2(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The angle of the point (x2, x1), from -pi to pi.

x1: The first operand.
x2: The second operand.""",
    "sinh": """sinh(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The hyperbolic sine.

x: The values.""",
    "cosh": """cosh(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The hyperbolic cosine.

x: The values.""",
    "tanh": """tanh(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The hyperbolic tangent.

x: The values.""",
    "asinh": """asinh(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The inverse hyperbolic sine.

x: The values.""",
    "acosh": """acosh(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The inverse hyperbolic cosine.

x: The values.""",
    "atanh": """atanh(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The inverse hyperbolic tangent.

x: The values.""",
    "equal": """equal(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`x1 == x2`.

x1: The first operand.
x2: The second operand.""",
    "not_equal": """not_equal(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`x1 != x2`.

x1: The first operand.
x2: The second operand.""",
    "less": """less(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`x1 < x2`.

x1: The first operand.
x2: The second operand.""",
    "less_equal": """less_equal(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`x1 <= x2`.

x1: The first operand.
x2: The second operand.""",
    "greater": """greater(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`x1 > x2`.

x1: The first operand.
x2: The second operand.""",
    "greater_equal": """greater_equal(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`x1 >= x2`.

x1: The first operand.
x2: The second operand.""",
    "isnan": """isnan(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

Whether x, or either part of it, is NaN.

x: The values.""",
    "isinf": """isinf(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

Whether x, or either part of it, is infinite.

x: The values.""",
    "isfinite": """isfinite(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

Whether x is neither infinite nor NaN.

x: The values.""",
    "signbit": """signbit(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

Whether the sign bit is set, as it is for -0.0.

x: The values.""",
    "logical_and": """logical_and(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

Whether both are nonzero.

x1: The first operand.
x2: The second operand.""",
    "logical_or": """logical_or(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

Whether either is nonzero.

x1: The first operand.
x2: The second operand.""",
    "logical_xor": """logical_xor(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

Whether just one is nonzero.

x1: The first operand.
x2: The second operand.""",
    "logical_not": """logical_not(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

Whether x is zero.

x: The values.""",
    "bitwise_and": """bitwise_and(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`x1 & x2`.

x1: The first operand.
x2: The second operand.""",
    "bitwise_or": """bitwise_or(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`x1 | x2`.

x1: The first operand.
x2: The second operand.""",
    "bitwise_xor": """bitwise_xor(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`x1 ^ x2`.

x1: The first operand.
x2: The second operand.""",
    "bitwise_invert": """bitwise_invert(x, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`~x`.

x: The values.""",
    "bitwise_left_shift": """bitwise_left_shift(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`x1 << x2`.

x1: The first operand.
x2: The second operand.""",
    "bitwise_right_shift": """bitwise_right_shift(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

`x1 >> x2`.

x1: The first operand.
x2: The second operand.""",
    "where": """where(condition, x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

x1 where the condition is true, else x2.

condition: Which of the two each element comes from.
x1: The values where it is true.
x2: The values where it is false.""",
    "complex": """complex(x1, x2, /, out=None, *, dtype=None, stream=None, allocator=None)
--

The complex number with real part x1 and imaginary part x2.

x1: The first operand.
x2: The second operand.""",
}

globals().update(_core.create_functions(_DOCSTRINGS))
__all__ = list(_DOCSTRINGS)
