/* Generated from spec/ by tools/generate. Do not edit. */
/* Functions of each element. Inputs broadcast and promote as in NumPy 2, and any of them may be
 * a weak scalar. */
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
 * low: The least value of the result. It may be 0.
 * high: The greatest value of the result. It may be 0.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_clip(rill_array* result, rill_array x, rill_array low, rill_array high,
    const rill_options* options);

#endif
