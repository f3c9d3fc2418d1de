#include "ops/reduce/reduction.hpp"
#include <rill/reduction.h>

#include "api/call.hpp"
#include "core/schedule/evaluate.hpp"
#include "ops/index/indexing.hpp"
#include "ops/reduce/reduction_call.hpp"
#include "ops/shape/creation.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// The result of a reduction over no elements.
Array filled_result(const Array& x, const Axes& axes, int value) {
  const Layout kept = move_to_end(x, axes).layout.axes(0, x.rank() - axes.size());
  return full(weak(value), x.dtype, kept.shape);
}

Array count_true(const Array& mask, const Axes& axes) {
  const Array ones = convert(mask, counter_type(reduced_count(mask, axes)));
  return reduce(ones, RILL_COMBINE_SUM, axes);
}

rill_status run_arithmetic(const ReductionRequest& request, int combiner) {
  return run_reduction(
      request, kAllOptions, [&](const Array& x, const Axes& axes, rill_dtype dtype) {
        return reduce(convert(x, dtype_or(dtype, sum_type(x.dtype))), combiner, axes);
      });
}

rill_status run_extreme(const ReductionRequest& request, int combiner) {
  return run_reduction(request, kAllButDtype, [&](const Array& x, const Axes& axes, rill_dtype) {
    return reduce(x, combiner, axes);
  });
}

rill_status run_logical(const ReductionRequest& request, int combiner) {
  return run_reduction(request, kAllButDtype, [&](const Array& x, const Axes& axes, rill_dtype) {
    return reduce(convert(x, RILL_BOOL), combiner, axes);
  });
}

}  // namespace

rill_dtype sum_type(rill_dtype dtype) {
  if (is_inexact(dtype)) return dtype;
  return is_unsigned(dtype) ? RILL_UINT64 : RILL_INT64;
}

rill_dtype statistic_type(rill_dtype dtype, rill_dtype asked) {
  const rill_dtype chosen = dtype_or(asked, is_inexact(dtype) ? dtype : RILL_FLOAT64);
  if (!is_inexact(chosen)) {
    fail(RILL_ERROR_TYPE, "options->dtype is ", name_of(chosen), ", not a float or complex");
  }
  return chosen;
}

int64_t reduced_count(const Array& x, const Axes& axes) { return x.layout.permuted(axes).size(); }

Array divide_by_real(const Array& x, const Array& divisor) {
  if (!is_complex(x.dtype)) return x / divisor;
  return complex(real_part(x) / divisor, imag_part(x) / divisor);
}

Array squared_magnitude(const Array& x) {
  if (!is_complex(x.dtype)) return square(x);
  return square(real_part(x)) + square(imag_part(x));
}

std::pair<rill_dtype, int> combining(rill_dtype dtype, int combiner) {
  const bool is_arithmetic = combiner == RILL_COMBINE_SUM || combiner == RILL_COMBINE_PRODUCT;
  if (!is_arithmetic && is_complex(dtype)) {
    fail(RILL_ERROR_TYPE, "x is ", name_of(dtype), ", which has no order");
  }
  if (is_arithmetic && dtype == RILL_BOOL) {
    return {dtype, combiner == RILL_COMBINE_SUM ? RILL_COMBINE_MAX : RILL_COMBINE_MIN};
  }
  if (is_arithmetic && is_integer(dtype) && size_of(dtype) < 4) return {RILL_INT32, combiner};
  return {without_half(dtype), combiner};
}

Array reduce(const Array& x, int combiner, const Axes& axes) {
  const auto [dtype, native_combiner] = combining(x.dtype, combiner);
  if (reduced_count(x, axes) == 0) {
    if (combiner != RILL_COMBINE_SUM && combiner != RILL_COMBINE_PRODUCT) {
      fail(RILL_ERROR_SHAPE, "x has shape ", x.shape(), ", and there is no extreme of no elements");
    }
    return filled_result(x, axes, combiner == RILL_COMBINE_SUM ? 0 : 1);
  }
  const Array reduced =
      reduce_step(move_to_end(convert(x, dtype), axes), native_combiner, axes.size());
  const bool finds_place = combiner == RILL_COMBINE_ARGMIN || combiner == RILL_COMBINE_ARGMAX;
  return finds_place ? reduced : convert(reduced, x.dtype);
}

Array mean(const Array& x, const Axes& axes) {
  const Array total = reduce(convert(x, without_half(x.dtype)), RILL_COMBINE_SUM, axes);
  return divide_by_real(total, weak(static_cast<double>(reduced_count(x, axes))));
}

// Two passes, since a sum of squares less a squared sum cancels. Rows fuse into one all the same.
Array variance(const Array& x, const Axes& axes, double correction) {
  const Array wide = convert(x, without_half(x.dtype));
  const Array center = keep_dims(mean(wide, axes), axes);
  // Before x gets its second reader, or the first pass would store all of it for that one.
  evaluate_if_urgent(center);
  const Array deviations = wide - center;
  const Array total = reduce(squared_magnitude(deviations), RILL_COMBINE_SUM, axes);
  const double freedom = static_cast<double>(reduced_count(x, axes)) - correction;
  return divide_by_real(total, weak(freedom > 0 ? freedom : std::nan("")));
}

Array count_numbers(const Array& x, const Axes& axes) { return count_true(x == x, axes); }

bool read_any(const Array& mask) {
  const Axes all = checked_axes(nullptr, 0, mask.rank());
  return read_integer(reduce(mask, RILL_COMBINE_SUM, all)) != 0;
}

Array keep_dims(Array reduced, Axes axes) {
  std::sort(axes.begin(), axes.end());
  for (const int axis : axes) reduced = expand_dims(reduced, axis);
  return reduced;
}

}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

RILL_REDUCTION(sum, run_arithmetic, RILL_COMBINE_SUM)
RILL_REDUCTION(prod, run_arithmetic, RILL_COMBINE_PRODUCT)
RILL_REDUCTION(min, run_extreme, RILL_COMBINE_MIN)
RILL_REDUCTION(max, run_extreme, RILL_COMBINE_MAX)
RILL_REDUCTION(argmin, run_extreme, RILL_COMBINE_ARGMIN)
RILL_REDUCTION(argmax, run_extreme, RILL_COMBINE_ARGMAX)
RILL_REDUCTION(all, run_logical, RILL_COMBINE_PRODUCT)
RILL_REDUCTION(any, run_logical, RILL_COMBINE_SUM)
RILL_REDUCTION(mean, run_statistic, mean)

rill_status rill_count_nonzero(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                               bool keepdims, const rill_options* options) {
  return run_reduction({__func__, result, x, axes, count, keepdims, options}, kAllButDtype,
                       [](const Array& values, const Axes& reduced, rill_dtype) {
                         const Array mask = convert(values, RILL_BOOL);
                         return convert(count_true(mask, reduced), RILL_INT64);
                       });
}

rill_status rill_var(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                     bool keepdims, double correction, const rill_options* options) {
  return run_statistic({__func__, result, x, axes, count, keepdims, options},
                       [&](const Array& values, const Axes& reduced) {
                         return variance(values, reduced, correction);
                       });
}

rill_status rill_std(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                     bool keepdims, double correction, const rill_options* options) {
  return run_statistic({__func__, result, x, axes, count, keepdims, options},
                       [&](const Array& values, const Axes& reduced) {
                         return sqrt(variance(values, reduced, correction));
                       });
}
