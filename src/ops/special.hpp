// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/special.h>

#include "ops/common.hpp"

namespace rill::ops {

struct SineAndCosineIntegrals {
  Array si;
  Array ci;
};

struct SignedLogarithm {
  Array logarithm;
  Array sign;
};

// The gamma function.
Array special_gamma(const Array& x);

// `log(abs(gamma(x)))`.
Array special_gammaln(const Array& x);

// The sign of the gamma function.
Array special_gammasgn(const Array& x);

// The derivative of `log(gamma(x))`.
Array special_digamma(const Array& x);

// A derivative of the digamma function.
Array special_polygamma(const Array& n, const Array& x);

// `gamma(a) * gamma(b) / gamma(a + b)`.
Array special_beta(const Array& a, const Array& b);

// `log(abs(beta(a, b)))`.
Array special_betaln(const Array& a, const Array& b);

// The binomial coefficient of real numbers.
Array special_binom(const Array& n, const Array& k);

// The regularised lower incomplete gamma function, P.
Array special_gammainc(const Array& a, const Array& x);

// `1 - gammainc(a, x)`, accurate where it is small.
Array special_gammaincc(const Array& a, const Array& x);

// The regularised incomplete beta function.
Array special_betainc(const Array& a, const Array& b, const Array& x);

// The error function.
Array special_erf(const Array& x);

// `1 - erf(x)`, accurate for a large `x`.
Array special_erfc(const Array& x);

// `exp(x ** 2) * erfc(x)`, without needless overflow.
Array special_erfcx(const Array& x);

// The inverse of `erf`, from -1 to 1.
Array special_erfinv(const Array& x);

// The inverse of `erfc`, from 0 to 2.
Array special_erfcinv(const Array& x);

// The distribution function of the standard normal distribution.
Array special_ndtr(const Array& x);

// The inverse of `ndtr`, from 0 to 1.
Array special_ndtri(const Array& x);

// `log(ndtr(x))`, accurate in both tails.
Array special_log_ndtr(const Array& x);

// `1 / (1 + exp(-x))`.
Array special_expit(const Array& x);

// `log(x / (1 - x))`, the inverse of `expit`.
Array special_logit(const Array& x);

// `log(expit(x))`, accurate in both tails.
Array special_log_expit(const Array& x);

// `x * log(y)`, and 0 where `x` is 0 unless `y` is NaN.
Array special_xlogy(const Array& x, const Array& y);

// `x * log1p(y)`, and 0 where `x` is 0 unless `y` is NaN.
Array special_xlog1py(const Array& x, const Array& y);

// `-x * log(x)`, which is 0 at 0 and minus infinity below it.
Array special_entr(const Array& x);

// `x * log(x / y)`, which is 0 where `x` is 0 and infinite where either is negative.
Array special_rel_entr(const Array& x, const Array& y);

// `rel_entr(x, y) - x + y`.
Array special_kl_div(const Array& x, const Array& y);

// The Bessel function of the first kind and of order 0.
Array special_j0(const Array& x);

// The Bessel function of the first kind and of order 1.
Array special_j1(const Array& x);

// The Bessel function of the second kind and of order 0.
Array special_y0(const Array& x);

// The Bessel function of the second kind and of order 1.
Array special_y1(const Array& x);

// The modified Bessel function of the first kind and of order 0.
Array special_i0(const Array& x);

// The modified Bessel function of the first kind and of order 1.
Array special_i1(const Array& x);

// The modified Bessel function of the second kind and of order 0.
Array special_k0(const Array& x);

// The modified Bessel function of the second kind and of order 1.
Array special_k1(const Array& x);

// `i0(x) * exp(-abs(x))`.
Array special_i0e(const Array& x);

// `i1(x) * exp(-abs(x))`.
Array special_i1e(const Array& x);

// The Bessel function of the first kind and of any order.
Array special_jv(const Array& v, const Array& z);

// The modified Bessel function of the first kind and of any order.
Array special_iv(const Array& v, const Array& z);

// The exponential integral E1.
Array special_exp1(const Array& x);

// The exponential integral Ei.
Array special_expi(const Array& x);

// The sine and the cosine integral.
SineAndCosineIntegrals special_sici(const Array& x, const Request& request = {});

// Riemann's zeta function, or Hurwitz's: the sum of `(q + n) ** -x` for n from 0.
Array special_zeta(const Array& x, const Array& q = {});

// The w of `w * exp(w) = z`, as complex128.
Array special_lambertw(const Array& z, const Array& k = weak(0));

// The complete elliptic integral of the first kind, for a parameter up to 1.
Array special_ellipk(const Array& x);

// The complete elliptic integral of the second kind, for a parameter up to 1.
Array special_ellipe(const Array& x);

// `exp(x) / sum(exp(x))`, without needless overflow.
Array special_softmax(const Array& x, const AxisList& axes = {});

// `log(softmax(x))`, accurate where that is small.
Array special_log_softmax(const Array& x, const AxisList& axes = {});

// `log(sum(b * exp(a)))`, without needless overflow. It is NaN for a negative real sum.
Array special_logsumexp(const Array& a, const AxisList& axes = {}, const Array& b = {},
    bool keepdims = false);

// `sum(b * exp(a))` as `sign * exp(logarithm)`, without needless overflow.
SignedLogarithm special_signed_logsumexp(const Array& a, const AxisList& axes = {},
    const Array& b = {}, bool keepdims = false);

}  // namespace rill::ops
