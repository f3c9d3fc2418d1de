// The special functions that kernels evaluate, in double precision whatever the result's type.
#include <cmath>
#include <numbers>

#include "ops/math/operand_types.hpp"
#include "ops/special.hpp"
#include "ops/special/types.hpp"

namespace rill::ops {
namespace {

using enum Single;

template <class... Rest>
Array evaluated(int operation, int result, Single rule, const Array& first, const Rest&... rest) {
  const SpecialOperands types(rule, {&first, &rest...});
  const auto apply = [&](const auto&... x) {
    return result_of(operation, result, std::array{&x...});
  };
  return types.own(apply(types.wide(first), types.wide(rest)...));
}

Array of_any(int operation, const Array& x, Single rule = kIfAllAre) {
  return evaluated(operation, 0, rule, x);
}

Array of_real(int operation, const Array& x, Single rule = kIfAllAre) {
  return evaluated(operation, 0, rule, checked_real(x, "x"));
}

Array of_reals(int operation, const Array& a, const Array& b, int result = 0) {
  return evaluated(operation, result, kIfAllAre, checked_real(a, "a"),
                   checked_real(b, "the second operand"));
}

Array complex_ndtr(const Array& z) {
  const Array turned = complex(real_part(z) * -std::sqrt(0.5), imag_part(z) * -std::sqrt(0.5));
  const Array tail = evaluate_erfc(turned);
  return complex(real_part(tail) / 2, imag_part(tail) / 2);
}

// Where the distribution function leaves the range, its scaled form does not.
Array complex_log_ndtr(const Array& z) {
  const Array x = real_part(z);
  const Array y = imag_part(z);
  const Array scaled = log(evaluate_erfcx(z * -std::sqrt(0.5)) / 2);
  const Array angle = imag_part(scaled) - x * y;
  const Array turns = round(angle / (2 * std::numbers::pi));
  const Array far =
      complex(real_part(scaled) - (x - y) * (x + y) / 2, angle - 2 * std::numbers::pi * turns);
  return where(x > abs(y), log1p(-complex_ndtr(-z)), far);
}

}  // namespace

Array special_gamma(const Array& x) { return of_any(RILL_OP_evaluate_gamma, x); }
Array special_digamma(const Array& x) { return of_any(RILL_OP_evaluate_digamma, x); }

Array special_polygamma(const Array& n, const Array& x) {
  const Array order = strong(checked_real(n, "n"));
  const Array point = strong(checked_real(x, "x"));
  const SpecialOperands types(kIfAllAre, {&order, &point});
  const Array next = types.wide(order) + 1;
  const Array value =
      pow(-1.0, next) * evaluate_gamma(next) * evaluate_hurwitz_zeta(next, types.wide(point));
  return types.own(where(order == 0, evaluate_digamma(types.wide(point)), value));
}

Array special_beta(const Array& a, const Array& b) { return of_reals(RILL_OP_evaluate_beta, a, b); }
Array special_betaln(const Array& a, const Array& b) {
  return of_reals(RILL_OP_evaluate_betaln, a, b);
}
Array special_binom(const Array& n, const Array& k) {
  return evaluated(RILL_OP_evaluate_binom, 0, kIfItHolds, checked_real(n, "n"),
                   checked_real(k, "k"));
}

Array special_gammainc(const Array& a, const Array& x) {
  return of_reals(RILL_OP_evaluate_gammainc, a, x, 0);
}
Array special_gammaincc(const Array& a, const Array& x) {
  return of_reals(RILL_OP_evaluate_gammainc, a, x, 1);
}
Array special_betainc(const Array& a, const Array& b, const Array& x) {
  return evaluated(RILL_OP_evaluate_betainc, 0, kIfItHolds, checked_real(a, "a"),
                   checked_real(b, "b"), checked_real(x, "x"));
}

Array special_erf(const Array& x) {
  if (is_complex(x.dtype)) return of_any(RILL_OP_evaluate_erf, x);
  return erf(SpecialOperands(kIfAllAre, {&x}).own(x));
}
Array special_erfc(const Array& x) {
  if (is_complex(x.dtype)) return of_any(RILL_OP_evaluate_erfc, x);
  return erfc(SpecialOperands(kIfAllAre, {&x}).own(x));
}
Array special_erfcx(const Array& x) { return of_any(RILL_OP_evaluate_erfcx, x); }
Array special_erfinv(const Array& x) { return of_real(RILL_OP_evaluate_erfinv, x, kIfItHolds); }
Array special_erfcinv(const Array& x) { return of_real(RILL_OP_evaluate_erfcinv, x, kIfItHolds); }

Array special_ndtr(const Array& x) {
  const SpecialOperands types(kIfAllAre, {&x});
  const Array z = types.wide(x);
  return types.own(is_complex(z.dtype) ? complex_ndtr(z) : evaluate_ndtr(z));
}

Array special_log_ndtr(const Array& x) {
  const SpecialOperands types(kIfAllAre, {&x});
  const Array z = types.wide(x);
  return types.own(is_complex(z.dtype) ? complex_log_ndtr(z) : evaluate_log_ndtr(z));
}

Array special_ndtri(const Array& x) {
  const SpecialOperands types(kIfItHolds, {&checked_real(x, "x")});
  // Subtracting from 0 gives the median no sign.
  return types.own(0 - std::numbers::sqrt2 * evaluate_erfcinv(2 * types.wide(x)));
}

Array special_j0(const Array& x) { return of_real(RILL_OP_evaluate_j0, x); }
Array special_j1(const Array& x) { return of_real(RILL_OP_evaluate_j1, x); }
Array special_y0(const Array& x) { return of_real(RILL_OP_evaluate_y0, x); }
Array special_y1(const Array& x) { return of_real(RILL_OP_evaluate_y1, x); }
Array special_i0(const Array& x) { return of_real(RILL_OP_evaluate_i0, x); }
Array special_i1(const Array& x) { return of_real(RILL_OP_evaluate_i1, x); }
Array special_i0e(const Array& x) { return of_real(RILL_OP_evaluate_i0e, x); }
Array special_i1e(const Array& x) { return of_real(RILL_OP_evaluate_i1e, x); }
Array special_k0(const Array& x) { return of_real(RILL_OP_evaluate_k0, x); }
Array special_k1(const Array& x) { return of_real(RILL_OP_evaluate_k1, x); }

Array special_jv(const Array& v, const Array& z) {
  return evaluated(RILL_OP_evaluate_jv, 0, kIfItHolds, checked_real(v, "v"), z);
}
Array special_iv(const Array& v, const Array& z) {
  return evaluated(RILL_OP_evaluate_iv, 0, kIfItHolds, checked_real(v, "v"), z);
}

Array special_exp1(const Array& x) { return of_any(RILL_OP_evaluate_exp1, x, kIfItHolds); }
Array special_expi(const Array& x) { return of_any(RILL_OP_evaluate_expi, x, kIfItHolds); }

SineAndCosineIntegrals special_sici(const Array& x, const Request& request) {
  const auto integral = [&](int result) {
    if (!request.wants(result)) return Array();
    return evaluated(RILL_OP_evaluate_sici, result, kIfItHolds, x);
  };
  return {request.wants(0) ? fitted_to_out(integral(0), request) : Array(), integral(1)};
}

Array special_zeta(const Array& x, const Array& q) {
  if (!q) return of_any(RILL_OP_evaluate_zeta, x);
  return evaluated(RILL_OP_evaluate_hurwitz_zeta, 0, kIfItHolds, checked_real(x, "x"),
                   checked_real(q, "q"));
}

Array special_lambertw(const Array& z, const Array& k) {
  const Array branch = trunc(convert(checked_real(k, "k"), RILL_FLOAT64));
  return evaluate_lambertw(convert(z, RILL_COMPLEX128), convert(branch, RILL_COMPLEX128));
}

Array special_ellipk(const Array& x) { return of_real(RILL_OP_evaluate_ellipk, x); }
Array special_ellipe(const Array& x) { return of_real(RILL_OP_evaluate_ellipe, x); }

}  // namespace rill::ops
