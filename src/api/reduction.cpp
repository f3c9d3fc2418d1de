#include "api/reduction.hpp"
#include <rill/reduction.h>

#include "api/arguments.hpp"
#include "api/convert.hpp"
#include "api/creation.hpp"
#include "api/elementwise.hpp"
#include "api/views.hpp"
#include "core/evaluate.hpp"
#include "core/steps.hpp"

namespace rill::api {
namespace {

int64_t reduced_count(const Array& x, const Axes& axes) { return x.layout.permuted(axes).size(); }

// The result of a reduction over no elements.
Array filled_result(const Context& context, const Array& x, const Axes& axes, int value) {
  const Layout kept = move_to_end(x, axes).layout.axes(0, x.rank() - axes.size());
  return full(context, weak(value), x.dtype, kept.shape);
}

Array divide_by_real(const Context& context, const Array& x, double divisor) {
  if (!is_complex(x.dtype)) return op::divide(context, x, weak(divisor));
  return op::complex(context, op::divide(context, op::real_part(context, x), weak(divisor)),
                     op::divide(context, op::imag_part(context, x), weak(divisor)));
}

Array squared_magnitude(const Context& context, const Array& x) {
  if (!is_complex(x.dtype)) return op::square(context, x);
  return op::add(context, op::square(context, op::real_part(context, x)),
                 op::square(context, op::imag_part(context, x)));
}

// The arguments that all reductions share.
struct Request {
  const char* function;
  rill_array* result;
  rill_array x;
  const int32_t* axes;
  int32_t count;
  bool keepdims;
  const rill_options* options;
};

// `compute` takes the context, x, the axes in rising order, and options->dtype.
template <class Compute>
rill_status run_reduction(const Request& request, int takes, const Compute& compute) {
  return run(request.function, [&](Call& call) {
    const Array& x = call.array(request.x, "x");
    const Context& context = call.begin(request.result, request.options, takes);
    Axes axes = checked_axes(request.axes, request.count, x.rank());
    std::sort(axes.begin(), axes.end());
    Array reduced = compute(context, strong(x), axes, call.dtype());
    if (request.keepdims) reduced = keep_dims(std::move(reduced), axes);
    call.finish(std::move(reduced));
  });
}

rill_status run_arithmetic(const Request& request, int combiner) {
  return run_reduction(
      request, kAllOptions,
      [&](const Context& context, const Array& x, const Axes& axes, rill_dtype dtype) {
        return reduce(context, convert(context, x, dtype_or(dtype, sum_type(x.dtype))), combiner,
                      axes);
      });
}

rill_status run_extreme(const Request& request, int combiner) {
  return run_reduction(request, kAllButDtype,
                       [&](const Context& context, const Array& x, const Axes& axes, rill_dtype) {
                         return reduce(context, x, combiner, axes);
                       });
}

rill_status run_logical(const Request& request, int combiner) {
  return run_reduction(request, kAllButDtype,
                       [&](const Context& context, const Array& x, const Axes& axes, rill_dtype) {
                         return reduce(context, convert(context, x, RILL_BOOL), combiner, axes);
                       });
}

// `statistic` takes the context, x in an inexact type, and the axes.
template <class Statistic>
rill_status run_statistic(const Request& request, const Statistic& statistic) {
  return run_reduction(
      request, kAllOptions,
      [&](const Context& context, const Array& x, const Axes& axes, rill_dtype asked) {
        const rill_dtype dtype = dtype_or(asked, is_inexact(x.dtype) ? x.dtype : RILL_FLOAT64);
        if (!is_inexact(dtype)) {
          fail(RILL_ERROR_TYPE, "options->dtype is ", name_of(dtype), ", not a float or complex");
        }
        const Array value = statistic(context, convert(context, x, dtype), axes);
        return is_half(dtype) ? convert(context, value, dtype) : value;
      });
}

}  // namespace

rill_dtype sum_type(rill_dtype dtype) {
  if (is_inexact(dtype)) return dtype;
  return is_unsigned(dtype) ? RILL_UINT64 : RILL_INT64;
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

Array reduce(const Context& context, const Array& x, int combiner, const Axes& axes) {
  const auto [dtype, native_combiner] = combining(x.dtype, combiner);
  if (reduced_count(x, axes) == 0) {
    if (combiner != RILL_COMBINE_SUM && combiner != RILL_COMBINE_PRODUCT) {
      fail(RILL_ERROR_SHAPE, "x has shape ", x.shape(), ", and there is no extreme of no elements");
    }
    return filled_result(context, x, axes, combiner == RILL_COMBINE_SUM ? 0 : 1);
  }
  const Array reduced = reduce_step(context, move_to_end(convert(context, x, dtype), axes),
                                    native_combiner, axes.size());
  const bool finds_place = combiner == RILL_COMBINE_ARGMIN || combiner == RILL_COMBINE_ARGMAX;
  return finds_place ? reduced : convert(context, reduced, x.dtype);
}

Array mean(const Context& context, const Array& x, const Axes& axes) {
  const Array total =
      reduce(context, convert(context, x, without_half(x.dtype)), RILL_COMBINE_SUM, axes);
  return divide_by_real(context, total, static_cast<double>(reduced_count(x, axes)));
}

// Two passes, since a sum of squares less a squared sum cancels. Rows fuse into one all the same.
Array variance(const Context& context, const Array& x, const Axes& axes, double correction) {
  const Array wide = convert(context, x, without_half(x.dtype));
  const Array center = keep_dims(mean(context, wide, axes), axes);
  // Before x gets its second reader, or the first pass would store all of it for that one.
  evaluate_if_urgent(center);
  const Array deviations = op::subtract(context, wide, center);
  const Array total =
      reduce(context, squared_magnitude(context, deviations), RILL_COMBINE_SUM, axes);
  const double freedom = static_cast<double>(reduced_count(x, axes)) - correction;
  return divide_by_real(context, total, freedom > 0 ? freedom : std::nan(""));
}

Array keep_dims(Array reduced, Axes axes) {
  std::sort(axes.begin(), axes.end());
  for (const int axis : axes) reduced = expand_dims(reduced, axis);
  return reduced;
}

}  // namespace rill::api

using namespace rill::api;  // NOLINT(google-build-using-namespace)

#define RILL_REDUCTION(name, runner, combiner)                                                  \
  rill_status rill_##name(rill_array* result, rill_array x, const int32_t* axes, int32_t count, \
                          bool keepdims, const rill_options* options) {                         \
    return runner({__func__, result, x, axes, count, keepdims, options}, combiner);             \
  }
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
  return run_reduction(
      {__func__, result, x, axes, count, keepdims, options}, kAllButDtype,
      [](const Context& context, const Array& values, const Axes& reduced, rill_dtype) {
        const rill_dtype counter =
            reduced_count(values, reduced) > INT32_MAX ? RILL_INT64 : RILL_INT32;
        const Array ones = convert(context, convert(context, values, RILL_BOOL), counter);
        return convert(context, reduce(context, ones, RILL_COMBINE_SUM, reduced), RILL_INT64);
      });
}

rill_status rill_var(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                     bool keepdims, double correction, const rill_options* options) {
  return run_statistic({__func__, result, x, axes, count, keepdims, options},
                       [&](const Context& context, const Array& values, const Axes& reduced) {
                         return variance(context, values, reduced, correction);
                       });
}

rill_status rill_std(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                     bool keepdims, double correction, const rill_options* options) {
  return run_statistic({__func__, result, x, axes, count, keepdims, options},
                       [&](const Context& context, const Array& values, const Axes& reduced) {
                         return op::sqrt(context, variance(context, values, reduced, correction));
                       });
}
