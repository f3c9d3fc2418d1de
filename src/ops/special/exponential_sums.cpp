// Sums of exponentials, each shifted by its largest exponent so that it stays in range.
#include <cmath>

#include "ops/reduce.hpp"
#include "ops/shape.hpp"
#include "ops/special.hpp"
#include "ops/view.hpp"

namespace rill::ops {
namespace {

Array real_or_itself(const Array& x) { return is_complex(x.dtype) ? real_part(x) : x; }

// The type that `exp` gives.
rill_dtype exponential_type(const Array& x) { return promote(x.dtype, RILL_FLOAT16); }

// The largest terms are summed apart, so that the logarithm keeps the digits of small others.
SignedLogarithm log_of_sum(const Array& a, const Array& b, const AxisList& axes, bool keepdims,
                           bool is_signed) {
  const rill_dtype promoted = b ? promoted_type(std::array{&a, &b}) : a.dtype;
  const rill_dtype dtype = is_inexact(promoted) ? promoted : RILL_FLOAT64;
  Array x = atleast_1d(convert(a, without_half(dtype)));
  const Array weights = b ? convert(b, x.dtype) : Array();
  if (b) x = where(weights == 0, -HUGE_VAL, x);
  const auto finished = [&](const Array& value) {
    const Array typed = convert(value, is_complex(value.dtype) ? dtype : real_type(dtype));
    return keepdims ? typed : squeeze(typed, axes.of(x.rank()));
  };
  if (x.size() == 0) {
    const Array nothing = sum(x, axes, true);
    const Array lowest = (is_signed ? real_or_itself(nothing) : nothing) - HUGE_VAL;
    return {finished(lowest), finished(nothing - 1)};
  }
  const Array height = real_or_itself(x);
  const Array top = max(height, axes, true);
  const Array shift = where(isfinite(top), top, 0);
  const Array terms = b ? weights * exp(x - shift) : exp(x - shift);
  const Array largest = sum(where(height == top, terms, 0), axes, true);
  const Array others = sum(where(height == top, 0, terms), axes, true);
  const Array total = largest + others;
  const Array apart = log(abs(largest)) + real_or_itself(log1p(others / largest));
  const Array size = where(abs(others) < abs(largest), apart, log(abs(total))) + shift;
  if (is_signed) return {finished(size), finished(sign(total))};
  if (!is_complex(dtype)) return {finished(where(total < 0, NAN, size)), {}};
  return {finished(complex(size, imag_part(log(total)))), {}};
}

}  // namespace

Array special_logsumexp(const Array& a, const AxisList& axes, const Array& b, bool keepdims) {
  return log_of_sum(a, b, axes, keepdims, false).logarithm;
}

SignedLogarithm special_signed_logsumexp(const Array& a, const AxisList& axes, const Array& b,
                                         bool keepdims) {
  return log_of_sum(a, b, axes, keepdims, true);
}

Array special_softmax(const Array& x, const AxisList& axes) {
  const Array values = convert(x, without_half(exponential_type(x)));
  const Array terms = exp(values - max(values, axes, true));
  return convert(terms / sum(terms, axes, true), exponential_type(x));
}

Array special_log_softmax(const Array& x, const AxisList& axes) {
  const Array values = convert(x, without_half(exponential_type(x)));
  const Array top = max(values, axes, true);
  const Array shifted = values - where(isfinite(top), top, 0);
  return convert(shifted - log(sum(exp(shifted), axes, true)), exponential_type(x));
}

}  // namespace rill::ops
