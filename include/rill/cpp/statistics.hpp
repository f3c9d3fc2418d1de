// Order statistics.
#pragma once

#include <rill/statistics.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {

enum class QuantileMethod : rill_quantile_method {
  kLinear = RILL_QUANTILE_LINEAR,
  kMidpoint = RILL_QUANTILE_MIDPOINT,
  kAveragedInvertedCdf = RILL_QUANTILE_AVERAGED_INVERTED_CDF,
  kInterpolatedInvertedCdf = RILL_QUANTILE_INTERPOLATED_INVERTED_CDF,
  kHazen = RILL_QUANTILE_HAZEN,
  kWeibull = RILL_QUANTILE_WEIBULL,
  kMedianUnbiased = RILL_QUANTILE_MEDIAN_UNBIASED,
  kNormalUnbiased = RILL_QUANTILE_NORMAL_UNBIASED,
  kLower = RILL_QUANTILE_LOWER,
  kHigher = RILL_QUANTILE_HIGHER,
  kNearest = RILL_QUANTILE_NEAREST,
  kInvertedCdf = RILL_QUANTILE_INVERTED_CDF,
  kClosestObservation = RILL_QUANTILE_CLOSEST_OBSERVATION,
};

#define RILL_REDUCTION(name)                                                                       \
  inline Array name(const Array& x, const Axes& axes = {}, bool keepdims = false,                  \
                    const Options& options = {}) {                                                 \
    return detail::produce(rill_##name, options, x.handle(), axes.data(), axes.count(), keepdims); \
  }
RILL_REDUCTION(median)
RILL_REDUCTION(nanmedian)
#undef RILL_REDUCTION

inline Array quantile(const Array& x, const Operand& q, const Axes& axes = {},
                      bool keepdims = false, QuantileMethod method = QuantileMethod::kLinear,
                      const Options& options = {}) {
  return detail::produce(rill_quantile, options, x.handle(), q.handle(), axes.data(), axes.count(),
                         keepdims, static_cast<rill_quantile_method>(method));
}
inline Array nanquantile(const Array& x, const Operand& q, const Axes& axes = {},
                         bool keepdims = false, QuantileMethod method = QuantileMethod::kLinear,
                         const Options& options = {}) {
  return detail::produce(rill_nanquantile, options, x.handle(), q.handle(), axes.data(),
                         axes.count(), keepdims, static_cast<rill_quantile_method>(method));
}

}  // namespace v1
}  // namespace rill
