#include "ops/reduce/reduction.hpp"

#include <cmath>

#include "core/schedule/evaluate.hpp"
#include "ops/math.hpp"
#include "ops/reduce.hpp"
#include "ops/shape.hpp"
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

Array reduce_as(rill_dtype dtype, int combiner, const Array& x, const AxisList& axes,
                bool keepdims) {
  return over_axes(x, axes, keepdims, [&](const Array& values, const Axes& rising) {
    return reduce(convert(values, dtype), combiner, rising);
  });
}

Array wide_mean(const Array& x, const Axes& axes, double /*correction*/ = 0) {
  const Array total = reduce(convert(x, without_half(x.dtype)), RILL_COMBINE_SUM, axes);
  return divide_by_real(total, weak(static_cast<double>(reduced_count(x, axes))));
}

// Two passes, since a sum of squares less a squared sum cancels. Rows fuse into one all the same.
Array variance(const Array& x, const Axes& axes, double correction) {
  const Array wide = convert(x, without_half(x.dtype));
  const Array center = expand_dims(wide_mean(wide, axes), axes);
  // Before x gets its second reader, or the first pass would store all of it for that one.
  evaluate_if_urgent(center);
  const Array deviations = wide - center;
  const Array total = reduce(squared_magnitude(deviations), RILL_COMBINE_SUM, axes);
  const double freedom = static_cast<double>(reduced_count(x, axes)) - correction;
  return divide_by_real(total, weak(freedom > 0 ? freedom : std::nan("")));
}

Array standard_deviation(const Array& x, const Axes& axes, double correction) {
  return sqrt(variance(x, axes, correction));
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

Array count_numbers(const Array& x, const Axes& axes) {
  return count_true(logical_not(isnan(x)), axes);
}

bool read_any(const Array& mask) { return read_integer(any(mask)) != 0; }

Array statistic_over_axes(const Array& x, const AxisList& axes, bool keepdims, double correction,
                          const Request& request, Statistic compute) {
  return over_axes(x, axes, keepdims, [&](const Array& values, const Axes& rising) {
    const rill_dtype dtype = statistic_type(values.dtype, request.dtype);
    const Array value = compute(convert(values, dtype), rising, correction);
    return is_half(dtype) || request.dtype != RILL_DTYPE_DEFAULT ? convert(value, dtype) : value;
  });
}

Array sum(const Array& x, const AxisList& axes, bool keepdims, const Request& request) {
  return reduce_as(request.dtype_or(sum_type(x.dtype)), RILL_COMBINE_SUM, x, axes, keepdims);
}

Array prod(const Array& x, const AxisList& axes, bool keepdims, const Request& request) {
  return reduce_as(request.dtype_or(sum_type(x.dtype)), RILL_COMBINE_PRODUCT, x, axes, keepdims);
}

Array min(const Array& x, const AxisList& axes, bool keepdims) {
  return reduce_as(x.dtype, RILL_COMBINE_MIN, x, axes, keepdims);
}

Array max(const Array& x, const AxisList& axes, bool keepdims) {
  return reduce_as(x.dtype, RILL_COMBINE_MAX, x, axes, keepdims);
}

Array argmin(const Array& x, const AxisList& axes, bool keepdims) {
  return reduce_as(x.dtype, RILL_COMBINE_ARGMIN, x, axes, keepdims);
}

Array argmax(const Array& x, const AxisList& axes, bool keepdims) {
  return reduce_as(x.dtype, RILL_COMBINE_ARGMAX, x, axes, keepdims);
}

Array all(const Array& x, const AxisList& axes, bool keepdims) {
  return reduce_as(RILL_BOOL, RILL_COMBINE_PRODUCT, x, axes, keepdims);
}

Array any(const Array& x, const AxisList& axes, bool keepdims) {
  return reduce_as(RILL_BOOL, RILL_COMBINE_SUM, x, axes, keepdims);
}

Array count_nonzero(const Array& x, const AxisList& axes, bool keepdims) {
  return over_axes(x, axes, keepdims, [](const Array& values, const Axes& rising) {
    return convert(count_true(convert(values, RILL_BOOL), rising), RILL_INT64);
  });
}

Array ptp(const Array& x, const AxisList& axes, bool keepdims) {
  return max(x, axes, keepdims) - min(x, axes, keepdims);
}

Array mean(const Array& x, const AxisList& axes, bool keepdims, const Request& request) {
  return statistic_over_axes(x, axes, keepdims, 0, request, wide_mean);
}

Array var(const Array& x, const AxisList& axes, bool keepdims, double correction,
          const Request& request) {
  return statistic_over_axes(x, axes, keepdims, correction, request, variance);
}

Array std(const Array& x, const AxisList& axes, bool keepdims, double correction,
          const Request& request) {
  return statistic_over_axes(x, axes, keepdims, correction, request, standard_deviation);
}

Array allclose(const Array& a, const Array& b, const Array& rtol, const Array& atol,
               bool equal_nan) {
  return all(isclose(a, b, rtol, atol, equal_nan));
}

Array array_equal(const Array& a, const Array& b, bool equal_nan) {
  if (a.shape() != b.shape()) return constant(false, RILL_BOOL);
  return all(equal_nan ? (a == b) | (isnan(a) & isnan(b)) : a == b);
}

}  // namespace rill::ops
