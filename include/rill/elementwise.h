/* Generated from spec/ by tools/generate. Do not edit. */
/* Functions of each element. Inputs broadcast and promote as in NumPy 2, and any of them may be
 * a weak scalar. Complex numbers are ordered by their real parts, and then by their imaginary
 * ones. */
#ifndef RILL_ELEMENTWISE_H
#define RILL_ELEMENTWISE_H

#include <rill/types.h>

/* `x1 + x2`.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_add(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `x1 - x2`.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_subtract(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `x1 * x2`.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_multiply(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `x1 / x2`; float64 for integers.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_divide(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `x1 // x2`, which rounds down.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_floor_divide(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `x1 % x2`, which has the sign of x2.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_remainder(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `x1 ** x2`.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_pow(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `-x`.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_negative(rill_array* result, rill_array x, const rill_options* options);

/* `+x`.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_positive(rill_array* result, rill_array x, const rill_options* options);

/* The absolute value; real for a complex x.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_abs(rill_array* result, rill_array x, const rill_options* options);

/* -1, 0 or 1; x / abs(x) for a complex x.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_sign(rill_array* result, rill_array x, const rill_options* options);

/* `x * x`.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_square(rill_array* result, rill_array x, const rill_options* options);

/* `1 / x`, truncated for integers. That of bool is int8.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_reciprocal(rill_array* result, rill_array x, const rill_options* options);

/* The complex conjugate. That of bool is int8.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_conj(rill_array* result, rill_array x, const rill_options* options);

/* The greater of x1 and x2, or NaN if either is.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_maximum(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* The lesser of x1 and x2, or NaN if either is.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_minimum(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* The least integer that is not below x.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_ceil(rill_array* result, rill_array x, const rill_options* options);

/* The greatest integer that is not above x.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_floor(rill_array* result, rill_array x, const rill_options* options);

/* x without its fraction.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_trunc(rill_array* result, rill_array x, const rill_options* options);

/* The nearest integer, with halves going to the even one. That of bool is float16.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_round(rill_array* result, rill_array x, const rill_options* options);

/* The size of x1 with the sign of x2.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_copysign(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* The next value of the type from x1 toward x2.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_nextafter(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* The square root.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_sqrt(rill_array* result, rill_array x, const rill_options* options);

/* `1 / sqrt(x)`.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_rsqrt(rill_array* result, rill_array x, const rill_options* options);

/* The cube root.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_cbrt(rill_array* result, rill_array x, const rill_options* options);

/* `sqrt(x1 ** 2 + x2 ** 2)`, without needless overflow.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_hypot(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `e ** x`.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_exp(rill_array* result, rill_array x, const rill_options* options);

/* `exp(x) - 1`, accurate near 0.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_expm1(rill_array* result, rill_array x, const rill_options* options);

/* The natural logarithm.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_log(rill_array* result, rill_array x, const rill_options* options);

/* `log(1 + x)`, accurate near 0.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_log1p(rill_array* result, rill_array x, const rill_options* options);

/* The logarithm to base 2.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_log2(rill_array* result, rill_array x, const rill_options* options);

/* The logarithm to base 10.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_log10(rill_array* result, rill_array x, const rill_options* options);

/* `log(exp(x1) + exp(x2))`, without needless overflow.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_logaddexp(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `1 / (1 + exp(-x))`.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_sigmoid(rill_array* result, rill_array x, const rill_options* options);

/* The error function.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_erf(rill_array* result, rill_array x, const rill_options* options);

/* `1 - erf(x)`, accurate for a large x.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_erfc(rill_array* result, rill_array x, const rill_options* options);

/* `log(abs(gamma(x)))`.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_lgamma(rill_array* result, rill_array x, const rill_options* options);

/* The sine of x radians.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_sin(rill_array* result, rill_array x, const rill_options* options);

/* The cosine of x radians.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_cos(rill_array* result, rill_array x, const rill_options* options);

/* The tangent of x radians.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_tan(rill_array* result, rill_array x, const rill_options* options);

/* The inverse sine, in radians.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_asin(rill_array* result, rill_array x, const rill_options* options);

/* The inverse cosine, in radians.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_acos(rill_array* result, rill_array x, const rill_options* options);

/* The inverse tangent, in radians.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_atan(rill_array* result, rill_array x, const rill_options* options);

/* The angle of the point (x2, x1), from -pi to pi.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_atan2(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* The hyperbolic sine.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_sinh(rill_array* result, rill_array x, const rill_options* options);

/* The hyperbolic cosine.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_cosh(rill_array* result, rill_array x, const rill_options* options);

/* The hyperbolic tangent.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_tanh(rill_array* result, rill_array x, const rill_options* options);

/* The inverse hyperbolic sine.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_asinh(rill_array* result, rill_array x, const rill_options* options);

/* The inverse hyperbolic cosine.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_acosh(rill_array* result, rill_array x, const rill_options* options);

/* The inverse hyperbolic tangent.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_atanh(rill_array* result, rill_array x, const rill_options* options);

/* `x1 == x2`.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_equal(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `x1 != x2`.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_not_equal(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `x1 < x2`.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_less(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `x1 <= x2`.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_less_equal(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `x1 > x2`.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_greater(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `x1 >= x2`.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_greater_equal(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* Whether x, or either part of it, is NaN.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_isnan(rill_array* result, rill_array x, const rill_options* options);

/* Whether x, or either part of it, is infinite.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_isinf(rill_array* result, rill_array x, const rill_options* options);

/* Whether x is neither infinite nor NaN.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_isfinite(rill_array* result, rill_array x, const rill_options* options);

/* Whether the sign bit is set, as it is for -0.0.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_signbit(rill_array* result, rill_array x, const rill_options* options);

/* Whether both are nonzero.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_logical_and(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* Whether either is nonzero.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_logical_or(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* Whether just one is nonzero.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_logical_xor(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* Whether x is zero.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_logical_not(rill_array* result, rill_array x,
    const rill_options* options);

/* `x1 & x2`.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_bitwise_and(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `x1 | x2`.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_bitwise_or(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `x1 ^ x2`.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_bitwise_xor(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `~x`.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_bitwise_invert(rill_array* result, rill_array x,
    const rill_options* options);

/* `x1 << x2`.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_bitwise_left_shift(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `x1 >> x2`.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_bitwise_right_shift(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* x1 where the condition is true, else x2.
 *
 * condition: Which of the two each element comes from.
 * x1: The values where it is true.
 * x2: The values where it is false.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_where(rill_array* result, rill_array condition, rill_array x1,
    rill_array x2, const rill_options* options);

/* The complex number with real part x1 and imaginary part x2.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_complex(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `x` held between two bounds, in the type that the three promote to.
 *
 * x: The values.
 * low: The least value of the result. Pass 0 to leave it out.
 * high: The greatest value of the result. Pass 0 to leave it out.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_clip(rill_array* result, rill_array x, rill_array low, rill_array high,
    const rill_options* options);

/* Degrees as radians.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_deg2rad(rill_array* result, rill_array x, const rill_options* options);

/* Radians as degrees.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_rad2deg(rill_array* result, rill_array x, const rill_options* options);

/* The absolute value of a real number, as a float.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_fabs(rill_array* result, rill_array x, const rill_options* options);

/* Whether `x` is the positive infinity.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_isposinf(rill_array* result, rill_array x, const rill_options* options);

/* Whether `x` is the negative infinity.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_isneginf(rill_array* result, rill_array x, const rill_options* options);

/* `sin(pi * x) / (pi * x)`, and 1 at 0.
 *
 * x: The values.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sinc(rill_array* result, rill_array x, const rill_options* options);

/* `2 ** x`, as a float or a complex number.
 *
 * x: The values.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_exp2(rill_array* result, rill_array x, const rill_options* options);

/* Whether the imaginary part is zero.
 *
 * x: The values.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_isreal(rill_array* result, rill_array x, const rill_options* options);

/* Whether the imaginary part is not zero.
 *
 * x: The values.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_iscomplex(rill_array* result, rill_array x, const rill_options* options);

/* The argument of a complex number, from -pi to pi.
 *
 * z: The values.
 * deg: Whether the result is in degrees.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_angle(rill_array* result, rill_array z, bool deg,
    const rill_options* options);

/* The greater of `x1` and `x2`, or the one that is not NaN.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_fmax(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* The lesser of `x1` and `x2`, or the one that is not NaN.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_fmin(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* The step function, which is 0 below zero and 1 above it.
 *
 * x1: The values, which are real.
 * x2: The result where `x1` is zero.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_heaviside(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* The remainder of `x1 / x2` that has the sign of `x1`.
 *
 * x1: The dividend.
 * x2: The divisor.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_fmod(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `x1` to the power `x2` in double precision, so that integers may have negative exponents.
 *
 * x1: The base.
 * x2: The exponent.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_float_power(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `x1 // x2` and `x1 % x2`.
 *
 * quotient: The quotient, rounded down.
 * remainder: What is left, which has the sign of `x2`.
 * x1: The dividend.
 * x2: The divisor.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_divmod(rill_array* quotient, rill_array* remainder, rill_array x1,
    rill_array x2, const rill_options* options);

/* `log2(2 ** x1 + 2 ** x2)`, without needless overflow.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_logaddexp2(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* The greatest common divisor of integers, which is not negative. Outside a capture, the call
 * waits to learn when Euclid's divisions may stop.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_gcd(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* The least common multiple of integers, or 0 if either is. It waits as `gcd` does.
 *
 * x1: The first operand.
 * x2: The second operand.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_lcm(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* How many bits of the absolute value are 1, as uint8.
 *
 * x: The integers.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_bitwise_count(rill_array* result, rill_array x,
    const rill_options* options);

/* `x` as `mantissa * 2 ** exponent`, exactly.
 *
 * mantissa: A float whose size is from 0.5 up to 1, or `x` itself if that is zero or not finite.
 * exponent: The power of two, as int32.
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_frexp(rill_array* mantissa, rill_array* exponent, rill_array x,
    const rill_options* options);

/* `x1 * 2 ** x2`, rounded once and without needless overflow.
 *
 * x1: The real factors.
 * x2: The integer exponents.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ldexp(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* The two parts of `x` on either side of the point, as floats with its sign.
 *
 * fraction: The part after the point, which is 0 for an infinity.
 * whole: The part before it.
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_modf(rill_array* fraction, rill_array* whole, rill_array x,
    const rill_options* options);

/* The step from `x` to the next float away from zero. As in NumPy, that of float16 is to the
 * next one above.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_spacing(rill_array* result, rill_array x, const rill_options* options);

/* The modified Bessel function of the first kind and of order 0. That of bool or integers is
 * float64.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_i0(rill_array* result, rill_array x, const rill_options* options);

/* The nearest integer as a float, with halves going to the even one.
 *
 * x: The values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_rint(rill_array* result, rill_array x, const rill_options* options);

/* The nearest number with that many decimals, with halves going to the even one. Integers round
 * exactly.
 *
 * x: The values.
 * decimals: The number of digits after the point. -1 rounds to tens, -2 to hundreds, and so on.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_around(rill_array* result, rill_array x, int64_t decimals,
    const rill_options* options);

/* `x` with numbers in place of NaN and the infinities, in each part of a complex number.
 *
 * x: The values.
 * nan: What replaces NaN.
 * posinf: What replaces the positive infinity. The default is the type's greatest number. Pass 0
 *     to leave it out.
 * neginf: What replaces the negative infinity. The default is the type's least number. Pass 0 to
 *     leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_nan_to_num(rill_array* result, rill_array x, rill_array nan,
    rill_array posinf, rill_array neginf, const rill_options* options);

/* Whether `abs(a - b) <= atol + rtol * abs(b)`, or the two are the same infinity.
 *
 * a: The values to check.
 * b: The values that they should be near.
 * rtol: The tolerance that is relative to `b`.
 * atol: The absolute tolerance.
 * equal_nan: Whether one NaN is close to another.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_isclose(rill_array* result, rill_array a, rill_array b, rill_array rtol,
    rill_array atol, bool equal_nan, const rill_options* options);

/* For each element, the choice whose condition is the first to hold.
 *
 * conditions: The conditions, which are bool. There is at least one. `count` gives the number.
 * choices: The values for each condition. `count` gives the number.
 * otherwise: The values where no condition holds.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_select(rill_array* result, const rill_array* conditions, int32_t count,
    const rill_array* choices, rill_array otherwise, const rill_options* options);

#endif
