/* Generated from spec/ by tools/generate. Do not edit. */
/* Special functions with SciPy's definitions, types of result, and values at poles and
 * infinities. Each is elementwise and fuses, but for the three sums. Most compute in double
 * precision whatever the result's type, and so need a device that has it. docs/special.md has
 * their error bounds. */
#ifndef RILL_SPECIAL_H
#define RILL_SPECIAL_H

#include <rill/types.h>

/* The gamma function.
 *
 * x: The values, real or complex.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_gamma(rill_array* result, rill_array x,
    const rill_options* options);

/* `log(abs(gamma(x)))`.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_gammaln(rill_array* result, rill_array x,
    const rill_options* options);

/* The sign of the gamma function.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_gammasgn(rill_array* result, rill_array x,
    const rill_options* options);

/* The derivative of `log(gamma(x))`.
 *
 * x: The values, real or complex.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_digamma(rill_array* result, rill_array x,
    const rill_options* options);

/* A derivative of the digamma function.
 *
 * n: Which derivative, from 0.
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_polygamma(rill_array* result, rill_array n, rill_array x,
    const rill_options* options);

/* `gamma(a) * gamma(b) / gamma(a + b)`.
 *
 * a: The first real argument.
 * b: The second.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_beta(rill_array* result, rill_array a, rill_array b,
    const rill_options* options);

/* `log(abs(beta(a, b)))`.
 *
 * a: The first real argument.
 * b: The second.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_betaln(rill_array* result, rill_array a, rill_array b,
    const rill_options* options);

/* The binomial coefficient of real numbers.
 *
 * n: How many there are to choose from.
 * k: How many are chosen.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_binom(rill_array* result, rill_array n, rill_array k,
    const rill_options* options);

/* The regularised lower incomplete gamma function, P.
 *
 * a: The shape, which is not negative.
 * x: The limit of the integral, which is not negative.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_gammainc(rill_array* result, rill_array a, rill_array x,
    const rill_options* options);

/* `1 - gammainc(a, x)`, accurate where it is small.
 *
 * a: The shape, which is not negative.
 * x: The limit of the integral, which is not negative.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_gammaincc(rill_array* result, rill_array a, rill_array x,
    const rill_options* options);

/* The regularised incomplete beta function.
 *
 * a: The first shape, which is not negative.
 * b: The second shape.
 * x: The limit of the integral, from 0 to 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_betainc(rill_array* result, rill_array a, rill_array b,
    rill_array x, const rill_options* options);

/* The error function.
 *
 * x: The values, real or complex.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_erf(rill_array* result, rill_array x,
    const rill_options* options);

/* `1 - erf(x)`, accurate for a large `x`.
 *
 * x: The values, real or complex.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_erfc(rill_array* result, rill_array x,
    const rill_options* options);

/* `exp(x ** 2) * erfc(x)`, without needless overflow.
 *
 * x: The values, real or complex.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_erfcx(rill_array* result, rill_array x,
    const rill_options* options);

/* The inverse of `erf`, from -1 to 1.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_erfinv(rill_array* result, rill_array x,
    const rill_options* options);

/* The inverse of `erfc`, from 0 to 2.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_erfcinv(rill_array* result, rill_array x,
    const rill_options* options);

/* The distribution function of the standard normal distribution.
 *
 * x: The values, real or complex.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_ndtr(rill_array* result, rill_array x,
    const rill_options* options);

/* The inverse of `ndtr`, from 0 to 1.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_ndtri(rill_array* result, rill_array x,
    const rill_options* options);

/* `log(ndtr(x))`, accurate in both tails.
 *
 * x: The values, real or complex.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_log_ndtr(rill_array* result, rill_array x,
    const rill_options* options);

/* `1 / (1 + exp(-x))`.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_expit(rill_array* result, rill_array x,
    const rill_options* options);

/* `log(x / (1 - x))`, the inverse of `expit`.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_logit(rill_array* result, rill_array x,
    const rill_options* options);

/* `log(expit(x))`, accurate in both tails.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_log_expit(rill_array* result, rill_array x,
    const rill_options* options);

/* `x * log(y)`, and 0 where `x` is 0 unless `y` is NaN.
 *
 * x: The factors, real or complex.
 * y: The arguments of the logarithm.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_xlogy(rill_array* result, rill_array x, rill_array y,
    const rill_options* options);

/* `x * log1p(y)`, and 0 where `x` is 0 unless `y` is NaN.
 *
 * x: The factors, real or complex.
 * y: The arguments of the logarithm.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_xlog1py(rill_array* result, rill_array x, rill_array y,
    const rill_options* options);

/* `-x * log(x)`, which is 0 at 0 and minus infinity below it.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_entr(rill_array* result, rill_array x,
    const rill_options* options);

/* `x * log(x / y)`, which is 0 where `x` is 0 and infinite where either is negative.
 *
 * x: The first real weights.
 * y: The second.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_rel_entr(rill_array* result, rill_array x, rill_array y,
    const rill_options* options);

/* `rel_entr(x, y) - x + y`.
 *
 * x: The first real weights.
 * y: The second.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_kl_div(rill_array* result, rill_array x, rill_array y,
    const rill_options* options);

/* The Bessel function of the first kind and of order 0.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_j0(rill_array* result, rill_array x, const rill_options* options);

/* The Bessel function of the first kind and of order 1.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_j1(rill_array* result, rill_array x, const rill_options* options);

/* The Bessel function of the second kind and of order 0.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_y0(rill_array* result, rill_array x, const rill_options* options);

/* The Bessel function of the second kind and of order 1.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_y1(rill_array* result, rill_array x, const rill_options* options);

/* The modified Bessel function of the first kind and of order 0.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_i0(rill_array* result, rill_array x, const rill_options* options);

/* The modified Bessel function of the first kind and of order 1.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_i1(rill_array* result, rill_array x, const rill_options* options);

/* The modified Bessel function of the second kind and of order 0.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_k0(rill_array* result, rill_array x, const rill_options* options);

/* The modified Bessel function of the second kind and of order 1.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_k1(rill_array* result, rill_array x, const rill_options* options);

/* `i0(x) * exp(-abs(x))`.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_i0e(rill_array* result, rill_array x,
    const rill_options* options);

/* `i1(x) * exp(-abs(x))`.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_i1e(rill_array* result, rill_array x,
    const rill_options* options);

/* The Bessel function of the first kind and of any order.
 *
 * v: The real orders.
 * z: The values, real or complex.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_jv(rill_array* result, rill_array v, rill_array z,
    const rill_options* options);

/* The modified Bessel function of the first kind and of any order.
 *
 * v: The real orders.
 * z: The values, real or complex.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_iv(rill_array* result, rill_array v, rill_array z,
    const rill_options* options);

/* The exponential integral E1.
 *
 * x: The values, real or complex.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_exp1(rill_array* result, rill_array x,
    const rill_options* options);

/* The exponential integral Ei.
 *
 * x: The values, real or complex.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_expi(rill_array* result, rill_array x,
    const rill_options* options);

/* The sine and the cosine integral.
 *
 * si: Si.
 * ci: Ci. For a negative real `x` it is that of `-x`.
 * x: The values, real or complex.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_sici(rill_array* si, rill_array* ci, rill_array x,
    const rill_options* options);

/* Riemann's zeta function, or Hurwitz's: the sum of `(q + n) ** -x` for n from 0.
 *
 * x: The exponents. They may be complex without `q`, and are above 1 with it.
 * q: The first bases, which are real. Pass 0 to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_zeta(rill_array* result, rill_array x, rill_array q,
    const rill_options* options);

/* The w of `w * exp(w) = z`, as complex128.
 *
 * z: The values, real or complex.
 * k: The branches, which are whole numbers.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_lambertw(rill_array* result, rill_array z, rill_array k,
    const rill_options* options);

/* The complete elliptic integral of the first kind, for a parameter up to 1.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_ellipk(rill_array* result, rill_array x,
    const rill_options* options);

/* The complete elliptic integral of the second kind, for a parameter up to 1.
 *
 * x: The values, which are real.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_ellipe(rill_array* result, rill_array x,
    const rill_options* options);

/* `exp(x) / sum(exp(x))`, without needless overflow.
 *
 * x: The values.
 * axes: The axes of each sum. `count` gives the number. NULL and 0 is all of them.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_softmax(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, const rill_options* options);

/* `log(softmax(x))`, accurate where that is small.
 *
 * x: The values.
 * axes: The axes of each sum. `count` gives the number. NULL and 0 is all of them.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_log_softmax(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, const rill_options* options);

/* `log(sum(b * exp(a)))`, without needless overflow. It is NaN for a negative real sum.
 *
 * a: The exponents.
 * axes: The axes of each sum. `count` gives the number. NULL and 0 is all of them.
 * b: The weights, which broadcast with `a`. A term of weight 0 does not count. Pass 0 to leave
 *     it out.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_logsumexp(rill_array* result, rill_array a, const int32_t* axes,
    int32_t count, rill_array b, bool keepdims, const rill_options* options);

/* `sum(b * exp(a))` as `sign * exp(logarithm)`, without needless overflow.
 *
 * logarithm: The logarithm of the sum's size.
 * sign: The sum divided by its size, or 0.
 * a: The exponents.
 * axes: The axes of each sum. `count` gives the number. NULL and 0 is all of them.
 * b: The weights, which broadcast with `a`. A term of weight 0 does not count. Pass 0 to leave
 *     it out.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_special_signed_logsumexp(rill_array* logarithm, rill_array* sign,
    rill_array a, const int32_t* axes, int32_t count, rill_array b, bool keepdims,
    const rill_options* options);

#endif
