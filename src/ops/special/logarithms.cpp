// The special functions that are formulas in the elementary ones. They compute in the result's
// type.
#include <cfloat>
#include <cmath>

#include "ops/special.hpp"
#include "ops/special/types.hpp"

namespace rill::ops {
namespace {

Array in_answer_type(const Array& x, Single rule = Single::kIfAllAre) {
  return SpecialOperands(rule, {&checked_real(x, "x")}).own(x);
}

std::pair<Array, Array> in_answer_type(const Array& x, const Array& y, Single rule) {
  const SpecialOperands types(rule, {&x, &y});
  return {types.own(x), types.own(y)};
}

Array times_unless_zero(const Array& x, const Array& y, const Array& logarithm) {
  return where((x == 0) & ~isnan(y), 0, x * logarithm);
}

// x log(x / y), for positive x and y.
Array weighted_log_ratio(const Array& x, const Array& y) {
  const Array ratio = x / y;
  const bool is_single = ratio.dtype == RILL_FLOAT32;
  const Array is_normal = (ratio >= (is_single ? FLT_MIN : DBL_MIN)) & isfinite(ratio);
  const Array far = log(where(is_normal, ratio, x)) - log(where(is_normal, 1, y));
  return x * where((ratio > 0.5) & (ratio < 2), log1p((x - y) / y), far);
}

Array divergence(const Array& x, const Array& y, const Array& inside, const Array& at_zero) {
  const Array outside = where(isnan(x) | isnan(y), NAN, convert(weak(HUGE_VAL), x.dtype));
  return where((x > 0) & (y > 0), inside, where((x == 0) & (y >= 0), at_zero, outside));
}

}  // namespace

Array special_gammaln(const Array& x) {
  const Array value = in_answer_type(x);
  return where(isinf(value), value, lgamma(value));
}

Array special_gammasgn(const Array& x) {
  const Array value = in_answer_type(x);
  const Array below = floor(value);
  const Array is_even = floor(below / 2) == below / 2;
  const Array side = copysign(1, where((value < 0) & is_even, 1, value));
  return where(isnan(value) | ((value < 0) & (below == value)), NAN, side);
}

Array special_expit(const Array& x) { return sigmoid(in_answer_type(x)); }

Array special_logit(const Array& x) {
  const Array p = in_answer_type(x);
  return where(p < 0.25, log(p / (1 - p)),
               copysign(log1p(abs(2 * p - 1) / minimum(p, 1 - p)), p - 0.5));
}

Array special_log_expit(const Array& x) {
  const Array value = in_answer_type(x);
  return -(maximum(-value, 0) + log1p(exp(-abs(value))));
}

Array special_xlogy(const Array& x, const Array& y) {
  const auto [factor, value] = in_answer_type(x, y, Single::kIfAllAre);
  return times_unless_zero(factor, value, log(value));
}

Array special_xlog1py(const Array& x, const Array& y) {
  const auto [factor, value] = in_answer_type(x, y, Single::kIfAllAre);
  return times_unless_zero(factor, value, log1p(value));
}

Array special_entr(const Array& x) {
  const Array p = in_answer_type(x, Single::kIfItHolds);
  return where(p < 0, -HUGE_VAL, where(p == 0, 0, -p * log(p)));
}

Array special_rel_entr(const Array& x, const Array& y) {
  const auto [p, q] =
      in_answer_type(checked_real(x, "x"), checked_real(y, "y"), Single::kIfItHolds);
  return divergence(p, q, weighted_log_ratio(p, q), constant(0, p.dtype));
}

Array special_kl_div(const Array& x, const Array& y) {
  const auto [p, q] =
      in_answer_type(checked_real(x, "x"), checked_real(y, "y"), Single::kIfItHolds);
  return divergence(p, q, weighted_log_ratio(p, q) + (q - p), q);
}

}  // namespace rill::ops
