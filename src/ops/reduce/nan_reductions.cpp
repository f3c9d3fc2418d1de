// Reductions and scans that skip NaN, by putting a neutral value in its place as it is read.
#include <rill/statistics.h>

#include <cmath>

#include "api/call.hpp"
#include "core/schedule/evaluate.hpp"
#include "ops/reduce/reduction_call.hpp"
#include "ops/reduce/scan.hpp"

namespace rill::ops {
namespace {

Array without_nan(const Array& x, int neutral) {
  return is_inexact(x.dtype) ? where(isnan(x), neutral, x) : x;
}

// What a sum or a product combines.
Array terms_of(const Array& x, int combiner, rill_dtype asked) {
  return convert(without_nan(x, combiner == RILL_COMBINE_SUM ? 0 : 1),
                 dtype_or(asked, sum_type(x.dtype)));
}

rill_status run_nan_arithmetic(const ReductionRequest& request, int combiner) {
  return run_reduction(request, kAllOptions,
                       [&](const Array& x, const Axes& axes, rill_dtype asked) {
                         return reduce(terms_of(x, combiner, asked), combiner, axes);
                       });
}

rill_status run_scan(const char* function, rill_array* result, rill_array x, int combiner,
                     int32_t axis, const rill_options* options) {
  return run(function, [&](Call& call) {
    const Array& given = call.array(x, "x");
    call.begin(result, options, kAllOptions);
    const int along = checked_axis(axis, given.rank());
    Array scanned = scan(terms_of(given, combiner, call.dtype()), combiner, along);
    call.finish(std::move(scanned));
  });
}

int64_t highest_key(rill_dtype dtype) { return size_of(dtype) == 4 ? INT32_MAX : INT64_MAX; }

// Between a float's bits and an integer that has its order, either way.
Array reordered_bits(const Array& bits) {
  return where(signbit(bits), bits ^ highest_key(bits.dtype), bits);
}

// Integers in the order of the floats. A NaN loses even to an infinity, and its key is that of a
// NaN, so one reduction tells the three apart.
Array order_keys(const Array& x, bool seeks_least) {
  const Array wide = convert(x, without_half(x.dtype));
  const Array bits = bitcast_step(wide, wide.dtype == RILL_FLOAT32 ? RILL_INT32 : RILL_INT64);
  const int64_t highest = highest_key(bits.dtype);
  return where(isnan(wide), seeks_least ? highest : -highest - 1, reordered_bits(bits));
}

rill_status run_nan_extreme(const ReductionRequest& request, int combiner) {
  return run_reduction(request, kAllButDtype, [&](const Array& x, const Axes& axes, rill_dtype) {
    if (!is_float(x.dtype)) return reduce(x, combiner, axes);
    const Array key = reduce(order_keys(x, combiner == RILL_COMBINE_MIN), combiner, axes);
    return convert(bitcast_step(reordered_bits(key), without_half(x.dtype)), x.dtype);
  });
}

Array place_of_extreme(const Array& x, int combiner, const Axes& axes) {
  if (!is_float(x.dtype)) return reduce(x, combiner, axes);
  if (x.size() > 0 && read_any(reduce(isnan(x), RILL_COMBINE_PRODUCT, axes))) {
    fail(RILL_ERROR_ARGUMENT, "x has shape ", x.shape(), " and a slice with nothing but NaN");
  }
  // Adding zero makes the two zeros one, so that the first of them wins.
  const Array keys = order_keys(x + 0, combiner == RILL_COMBINE_ARGMIN);
  return reduce(keys, combiner, axes);
}

rill_status run_place(const ReductionRequest& request, int combiner) {
  return run_reduction(request, kAllButDtype, [&](const Array& x, const Axes& axes, rill_dtype) {
    return place_of_extreme(x, combiner, axes);
  });
}

struct Mean {
  Array value;
  Array count;
};

// Halves give float32.
Mean mean_and_count(const Array& x, const Axes& axes) {
  const Array wide = convert(x, without_half(x.dtype));
  const Array total = reduce(without_nan(wide, 0), RILL_COMBINE_SUM, axes);
  Array count = convert(count_numbers(wide, axes), real_type(wide.dtype));
  return {divide_by_real(total, count), std::move(count)};
}

Array variance_of_numbers(const Array& x, const Axes& axes, double correction) {
  const Mean center = mean_and_count(x, axes);
  evaluate_if_urgent(center.value);
  const Array deviations = x - keep_dims(center.value, axes);
  // By x's NaNs and not by those of the deviations, which an infinity makes too.
  const Array squares = where(isnan(x), 0, squared_magnitude(deviations));
  const Array freedom = center.count - correction;
  const Array is_defined = center.count > std::max(correction, 0.0);
  return reduce(squares, RILL_COMBINE_SUM, axes) / where(is_defined, freedom, std::nan(""));
}

}  // namespace
}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

RILL_REDUCTION(nansum, run_nan_arithmetic, RILL_COMBINE_SUM)
RILL_REDUCTION(nanprod, run_nan_arithmetic, RILL_COMBINE_PRODUCT)
RILL_REDUCTION(nanmin, run_nan_extreme, RILL_COMBINE_MIN)
RILL_REDUCTION(nanmax, run_nan_extreme, RILL_COMBINE_MAX)
RILL_REDUCTION(nanargmin, run_place, RILL_COMBINE_ARGMIN)
RILL_REDUCTION(nanargmax, run_place, RILL_COMBINE_ARGMAX)

rill_status rill_nanmean(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                         bool keepdims, const rill_options* options) {
  return run_statistic({__func__, result, x, axes, count, keepdims, options},
                       [](const Array& values, const Axes& reduced) {
                         return mean_and_count(values, reduced).value;
                       });
}

rill_status rill_nanvar(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                        bool keepdims, double correction, const rill_options* options) {
  return run_statistic({__func__, result, x, axes, count, keepdims, options},
                       [&](const Array& values, const Axes& reduced) {
                         return variance_of_numbers(values, reduced, correction);
                       });
}

rill_status rill_nanstd(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                        bool keepdims, double correction, const rill_options* options) {
  return run_statistic({__func__, result, x, axes, count, keepdims, options},
                       [&](const Array& values, const Axes& reduced) {
                         return sqrt(variance_of_numbers(values, reduced, correction));
                       });
}

rill_status rill_nancumsum(rill_array* result, rill_array x, int32_t axis,
                           const rill_options* options) {
  return run_scan(__func__, result, x, RILL_COMBINE_SUM, axis, options);
}

rill_status rill_nancumprod(rill_array* result, rill_array x, int32_t axis,
                            const rill_options* options) {
  return run_scan(__func__, result, x, RILL_COMBINE_PRODUCT, axis, options);
}
