"""One function for each row of operations.def, made by the extension and documented here."""

from . import _core

_SUMMARIES = {
    "add": "x1 + x2",
    "subtract": "x1 - x2",
    "multiply": "x1 * x2",
    "divide": "x1 / x2; float64 for integers",
    "floor_divide": "x1 // x2, which rounds down",
    "remainder": "x1 % x2, which has the sign of x2",
    "pow": "x1 ** x2",
    "negative": "-x",
    "positive": "+x",
    "abs": "The absolute value; real for a complex x",
    "sign": "-1, 0 or 1; x / abs(x) for a complex x",
    "square": "x * x",
    "reciprocal": "1 / x, truncated for integers",
    "conj": "The complex conjugate",
    "maximum": "The greater of x1 and x2, or NaN if either is",
    "minimum": "The lesser of x1 and x2, or NaN if either is",
    "ceil": "The least integer that is not below x",
    "floor": "The greatest integer that is not above x",
    "trunc": "x without its fraction",
    "round": "The nearest integer, with halves going to the even one",
    "copysign": "The size of x1 with the sign of x2",
    "nextafter": "The next value of the type from x1 toward x2",
    "sqrt": "The square root",
    "rsqrt": "1 / sqrt(x)",
    "cbrt": "The cube root",
    "hypot": "sqrt(x1 ** 2 + x2 ** 2), without needless overflow",
    "exp": "e ** x",
    "expm1": "exp(x) - 1, accurate near 0",
    "log": "The natural logarithm",
    "log1p": "log(1 + x), accurate near 0",
    "log2": "The logarithm to base 2",
    "log10": "The logarithm to base 10",
    "logaddexp": "log(exp(x1) + exp(x2)), without needless overflow",
    "sigmoid": "1 / (1 + exp(-x))",
    "erf": "The error function",
    "erfc": "1 - erf(x), accurate for a large x",
    "lgamma": "log(abs(gamma(x)))",
    "sin": "The sine of x radians",
    "cos": "The cosine of x radians",
    "tan": "The tangent of x radians",
    "asin": "The inverse sine, in radians",
    "acos": "The inverse cosine, in radians",
    "atan": "The inverse tangent, in radians",
    "atan2": "The angle of the point (x2, x1), from -pi to pi",
    "sinh": "The hyperbolic sine",
    "cosh": "The hyperbolic cosine",
    "tanh": "The hyperbolic tangent",
    "asinh": "The inverse hyperbolic sine",
    "acosh": "The inverse hyperbolic cosine",
    "atanh": "The inverse hyperbolic tangent",
    "equal": "x1 == x2",
    "not_equal": "x1 != x2",
    "less": "x1 < x2",
    "less_equal": "x1 <= x2",
    "greater": "x1 > x2",
    "greater_equal": "x1 >= x2",
    "isnan": "Whether x, or either part of it, is NaN",
    "isinf": "Whether x, or either part of it, is infinite",
    "isfinite": "Whether x is neither infinite nor NaN",
    "signbit": "Whether the sign bit is set, as it is for -0.0",
    "logical_and": "Whether both are nonzero",
    "logical_or": "Whether either is nonzero",
    "logical_xor": "Whether just one is nonzero",
    "logical_not": "Whether x is zero",
    "bitwise_and": "x1 & x2",
    "bitwise_or": "x1 | x2",
    "bitwise_xor": "x1 ^ x2",
    "bitwise_invert": "~x",
    "bitwise_left_shift": "x1 << x2",
    "bitwise_right_shift": "x1 >> x2",
    "where": "x1 where the condition is true, else x2",
    "complex": "The complex number with real part x1 and imaginary part x2",
}
_OPERANDS = {1: "x", 2: "x1, x2", 3: "condition, x1, x2"}


def _describe(name: str, arity: int) -> str:
    return (
        f"{name}({_OPERANDS[arity]}, /, out=None, *, dtype=None, stream=None, allocator=None)"
        f"\n--\n\n{_SUMMARIES.get(name, name)}.\n\n"
        "Works element by element. Operands broadcast and promote as in NumPy 2."
    )


_functions = _core.create_functions(_describe)
globals().update(_functions)
__all__ = list(_functions)
