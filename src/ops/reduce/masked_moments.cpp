// Means and spreads of the values that a mask keeps, or about a mean that the caller has.
#include <cmath>

#include "core/schedule/evaluate.hpp"
#include "ops/reduce.hpp"
#include "ops/reduce/reduction.hpp"

namespace rill::ops {
namespace {

// The values that count, in a type that is no half.
class Counted {
 public:
  Counted(const Array& x, const Axes& axes, const Array& mask, bool skips_nan)
      : values_(convert(x, without_half(x.dtype))), axes_(axes) {
    kept_ = mask_over(mask ? mask : constant(true, RILL_BOOL), x);
    if (skips_nan) kept_ = kept_ & ~isnan(x);
    count_ = convert(count_nonzero(kept_, axes), real_type(values_.dtype));
  }

  const Array& count() const { return count_; }
  Array mean() const { return divide_by_real(total(values_), count_); }
  Array squares_about(const Array& center) const {
    return total(squared_magnitude(values_ - convert(center, values_.dtype)));
  }

 private:
  Array total(const Array& terms) const {
    return reduce(where(kept_, terms, 0), RILL_COMBINE_SUM, axes_);
  }

  Array values_;
  Axes axes_;
  Array kept_;
  Array count_;
};

Array spread_where(bool takes_root, const Array& x, const AxisList& axes, bool keepdims,
                   double correction, const Array& mask, const Array& center, bool skips_nan,
                   const Request& request) {
  if (!broadcasts_to(center.shape(), x.shape())) {
    fail(RILL_ERROR_SHAPE, "the mean has shape ", center.shape(),
         ", which does not broadcast to that of x, ", x.shape());
  }
  const bool skips = skips_nan && is_inexact(x.dtype);
  const Array whole = strong(x);
  const bool widens = center && !skips && request.dtype == RILL_DTYPE_DEFAULT;
  const auto compute = [&](const Array& values, const Axes& rising, double /*correction*/) {
    const Counted counted(values, rising, mask, skips);
    const Array about = center ? center : expand_dims(counted.mean(), rising);
    if (!center) evaluate_if_urgent(about);
    const Array freedom = counted.count() - correction;
    const Array variance =
        counted.squares_about(about) / where(freedom > 0, freedom, skips ? std::nan("") : 0.0);
    return takes_root ? sqrt(variance) : variance;
  };
  return statistic_over_axes(
      widens ? convert(whole, promoted_type(std::array{&whole, &center})) : x, axes, keepdims,
      correction, request, compute);
}

}  // namespace

Array masked_mean(const Array& x, const AxisList& axes, bool keepdims, const Array& mask,
                  bool skips_nan, const Request& request) {
  const auto compute = [&](const Array& values, const Axes& rising, double /*correction*/) {
    return Counted(values, rising, mask, skips_nan).mean();
  };
  return statistic_over_axes(x, axes, keepdims, 0, request, compute);
}

Array masked_var(const Array& x, const AxisList& axes, bool keepdims, const Array& mask,
                 bool skips_nan, double correction, const Array& center, const Request& request) {
  return spread_where(false, x, axes, keepdims, correction, mask, center, skips_nan, request);
}

Array masked_std(const Array& x, const AxisList& axes, bool keepdims, const Array& mask,
                 bool skips_nan, double correction, const Array& center, const Request& request) {
  return spread_where(true, x, axes, keepdims, correction, mask, center, skips_nan, request);
}

}  // namespace rill::ops
