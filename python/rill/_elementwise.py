"""Generated from spec/ by tools/generate. Do not edit."""

from ._ufuncs import describe

__all__ = ["add", "subtract", "multiply", "divide", "floor_divide", "remainder", "pow", "negative",
    "positive", "abs", "sign", "square", "reciprocal", "conj", "maximum", "minimum", "ceil",
    "floor", "trunc", "copysign", "nextafter", "sqrt", "rsqrt", "cbrt", "hypot", "exp", "expm1",
    "log", "log1p", "log2", "log10", "logaddexp", "sigmoid", "erf", "erfc", "lgamma", "sin", "cos",
    "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "asinh", "acosh", "atanh",
    "equal", "not_equal", "less", "less_equal", "greater", "greater_equal", "isnan", "isinf",
    "isfinite", "signbit", "logical_and", "logical_or", "logical_xor", "logical_not", "bitwise_and",
    "bitwise_or", "bitwise_xor", "bitwise_invert", "bitwise_left_shift", "bitwise_right_shift",
    "complex"]

add = describe("add", ('x1', 'x2'), """`x1 + x2`.

x1: The first operand.
x2: The second operand.""")

subtract = describe("subtract", ('x1', 'x2'), """`x1 - x2`.

x1: The first operand.
x2: The second operand.""")

multiply = describe("multiply", ('x1', 'x2'), """`x1 * x2`.

x1: The first operand.
x2: The second operand.""")

divide = describe("divide", ('x1', 'x2'), """`x1 / x2`; float64 for integers.

x1: The first operand.
x2: The second operand.""")

floor_divide = describe("floor_divide", ('x1', 'x2'), """`x1 // x2`, which rounds down.

x1: The first operand.
x2: The second operand.""")

remainder = describe("remainder", ('x1', 'x2'), """`x1 % x2`, which has the sign of x2.

x1: The first operand.
x2: The second operand.""")

pow = describe("pow", ('x1', 'x2'), """`x1 ** x2`.

x1: The first operand.
x2: The second operand.""")

negative = describe("negative", ('x',), """`-x`.

x: The values.""")

positive = describe("positive", ('x',), """`+x`.

x: The values.""")

abs = describe("abs", ('x',), """The absolute value; real for a complex x.

x: The values.""")

sign = describe("sign", ('x',), """-1, 0 or 1; x / abs(x) for a complex x.

x: The values.""")

square = describe("square", ('x',), """`x * x`.

x: The values.""")

reciprocal = describe("reciprocal", ('x',), """`1 / x`, truncated for integers. That of bool is int8.

x: The values.""")

conj = describe("conj", ('x',), """The complex conjugate. That of bool is int8.

x: The values.""")

maximum = describe("maximum", ('x1', 'x2'), """The greater of x1 and x2, or NaN if either is.

x1: The first operand.
x2: The second operand.""")

minimum = describe("minimum", ('x1', 'x2'), """The lesser of x1 and x2, or NaN if either is.

x1: The first operand.
x2: The second operand.""")

ceil = describe("ceil", ('x',), """The least integer that is not below x.

x: The values.""")

floor = describe("floor", ('x',), """The greatest integer that is not above x.

x: The values.""")

trunc = describe("trunc", ('x',), """x without its fraction.

x: The values.""")

round = describe("round", ('x',), """The nearest integer, with halves going to the even one. That of bool is float16.

x: The values.""")

copysign = describe("copysign", ('x1', 'x2'), """The size of x1 with the sign of x2.

x1: The first operand.
x2: The second operand.""")

nextafter = describe("nextafter", ('x1', 'x2'), """The next value of the type from x1 toward x2.

x1: The first operand.
x2: The second operand.""")

sqrt = describe("sqrt", ('x',), """The square root.

x: The values.""")

rsqrt = describe("rsqrt", ('x',), """`1 / sqrt(x)`.

x: The values.""")

cbrt = describe("cbrt", ('x',), """The cube root.

x: The values.""")

hypot = describe("hypot", ('x1', 'x2'), """`sqrt(x1 ** 2 + x2 ** 2)`, without needless overflow.

x1: The first operand.
x2: The second operand.""")

exp = describe("exp", ('x',), """`e ** x`.

x: The values.""")

expm1 = describe("expm1", ('x',), """`exp(x) - 1`, accurate near 0.

x: The values.""")

log = describe("log", ('x',), """The natural logarithm.

x: The values.""")

log1p = describe("log1p", ('x',), """`log(1 + x)`, accurate near 0.

x: The values.""")

log2 = describe("log2", ('x',), """The logarithm to base 2.

x: The values.""")

log10 = describe("log10", ('x',), """The logarithm to base 10.

x: The values.""")

logaddexp = describe("logaddexp", ('x1', 'x2'), """`log(exp(x1) + exp(x2))`, without needless overflow.

x1: The first operand.
x2: The second operand.""")

sigmoid = describe("sigmoid", ('x',), """`1 / (1 + exp(-x))`.

x: The values.""")

erf = describe("erf", ('x',), """The error function.

x: The values.""")

erfc = describe("erfc", ('x',), """`1 - erf(x)`, accurate for a large x.

x: The values.""")

lgamma = describe("lgamma", ('x',), """`log(abs(gamma(x)))`.

x: The values.""")

sin = describe("sin", ('x',), """The sine of x radians.

x: The values.""")

cos = describe("cos", ('x',), """The cosine of x radians.

x: The values.""")

tan = describe("tan", ('x',), """The tangent of x radians.

x: The values.""")

asin = describe("asin", ('x',), """The inverse sine, in radians.

x: The values.""")

acos = describe("acos", ('x',), """The inverse cosine, in radians.

x: The values.""")

atan = describe("atan", ('x',), """The inverse tangent, in radians.

x: The values.""")

atan2 = describe("atan2", ('x1', 'x2'), """The angle of the point (x2, x1), from -pi to pi.

x1: The first operand.
x2: The second operand.""")

sinh = describe("sinh", ('x',), """The hyperbolic sine.

x: The values.""")

cosh = describe("cosh", ('x',), """The hyperbolic cosine.

x: The values.""")

tanh = describe("tanh", ('x',), """The hyperbolic tangent.

x: The values.""")

asinh = describe("asinh", ('x',), """The inverse hyperbolic sine.

x: The values.""")

acosh = describe("acosh", ('x',), """The inverse hyperbolic cosine.

x: The values.""")

atanh = describe("atanh", ('x',), """The inverse hyperbolic tangent.

x: The values.""")

equal = describe("equal", ('x1', 'x2'), """`x1 == x2`.

x1: The first operand.
x2: The second operand.""")

not_equal = describe("not_equal", ('x1', 'x2'), """`x1 != x2`.

x1: The first operand.
x2: The second operand.""")

less = describe("less", ('x1', 'x2'), """`x1 < x2`.

x1: The first operand.
x2: The second operand.""")

less_equal = describe("less_equal", ('x1', 'x2'), """`x1 <= x2`.

x1: The first operand.
x2: The second operand.""")

greater = describe("greater", ('x1', 'x2'), """`x1 > x2`.

x1: The first operand.
x2: The second operand.""")

greater_equal = describe("greater_equal", ('x1', 'x2'), """`x1 >= x2`.

x1: The first operand.
x2: The second operand.""")

isnan = describe("isnan", ('x',), """Whether x, or either part of it, is NaN.

x: The values.""")

isinf = describe("isinf", ('x',), """Whether x, or either part of it, is infinite.

x: The values.""")

isfinite = describe("isfinite", ('x',), """Whether x is neither infinite nor NaN.

x: The values.""")

signbit = describe("signbit", ('x',), """Whether the sign bit is set, as it is for -0.0.

x: The values.""")

logical_and = describe("logical_and", ('x1', 'x2'), """Whether both are nonzero.

x1: The first operand.
x2: The second operand.""")

logical_or = describe("logical_or", ('x1', 'x2'), """Whether either is nonzero.

x1: The first operand.
x2: The second operand.""")

logical_xor = describe("logical_xor", ('x1', 'x2'), """Whether just one is nonzero.

x1: The first operand.
x2: The second operand.""")

logical_not = describe("logical_not", ('x',), """Whether x is zero.

x: The values.""")

bitwise_and = describe("bitwise_and", ('x1', 'x2'), """`x1 & x2`.

x1: The first operand.
x2: The second operand.""")

bitwise_or = describe("bitwise_or", ('x1', 'x2'), """`x1 | x2`.

x1: The first operand.
x2: The second operand.""")

bitwise_xor = describe("bitwise_xor", ('x1', 'x2'), """`x1 ^ x2`.

x1: The first operand.
x2: The second operand.""")

bitwise_invert = describe("bitwise_invert", ('x',), """`~x`.

x: The values.""")

bitwise_left_shift = describe("bitwise_left_shift", ('x1', 'x2'), """`x1 << x2`.

x1: The first operand.
x2: The second operand.""")

bitwise_right_shift = describe("bitwise_right_shift", ('x1', 'x2'), """`x1 >> x2`.

x1: The first operand.
x2: The second operand.""")

where = describe("where", ('condition', 'x1', 'x2'), """x1 where the condition is true, else x2.

condition: Which of the two each element comes from.
x1: The values where it is true.
x2: The values where it is false.""")

complex = describe("complex", ('x1', 'x2'), """The complex number with real part x1 and imaginary part x2.

x1: The first operand.
x2: The second operand.""")
