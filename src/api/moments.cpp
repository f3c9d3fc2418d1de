// Weighted averages, covariance and correlation.
#include <rill/statistics.h>

#include "api/elementwise.hpp"
#include "api/matmul.hpp"
#include "api/reduction_call.hpp"
#include "api/views.hpp"
#include "core/evaluate.hpp"
#include "core/transfer.hpp"

namespace rill::api {
namespace {

// The weights with x's rank, and length 1 along the axes that they lack.
Array aligned_weights(const Array& weights, const Array& x, const Axes& axes) {
  if (weights.shape() == x.shape()) return weights;
  const Dims lengths = x.layout.permuted(axes).shape;
  if (weights.shape() != lengths) {
    fail(RILL_ERROR_SHAPE, "weights has shape ", weights.shape(), ", which is neither x's shape ",
         x.shape(), " nor the lengths ", lengths, " of the axes");
  }
  Layout layout{Dims(x.rank(), 1), Dims(x.rank(), 0), weights.layout.offset};
  for (int i = 0; i < axes.size(); ++i) {
    layout.shape[axes[i]] = lengths[i];
    layout.strides[axes[i]] = weights.layout.strides[i];
  }
  return weights.with(layout);
}

// Waits to check it.
Array total_weight(const Context& context, const Array& weights, const Axes& axes) {
  Array total = reduce(context, weights, RILL_COMBINE_SUM, axes);
  evaluate(total);
  if (read_any(context, op::equal(context, total, weak(0)))) {
    fail(RILL_ERROR_ARGUMENT, "the weights sum to zero");
  }
  return total;
}

Array weighted_mean(const Context& context, const Array& x, const Array& weights,
                    const Array& total, const Axes& axes) {
  const Array sum = reduce(context, op::multiply(context, x, weights), RILL_COMBINE_SUM, axes);
  return is_complex(total.dtype) ? op::divide(context, sum, total)
                                 : divide_by_real(context, sum, total);
}

// Halves give float32.
Array average(const Context& context, const Array& x, const Array& weights, const Axes& axes,
              rill_dtype dtype) {
  const rill_dtype wide = without_half(dtype);
  Axes rising = axes;
  std::sort(rising.begin(), rising.end());
  if (!weights) return mean(context, convert(context, x, wide), rising);
  const Array factors = aligned_weights(
      convert(context, weights, is_complex(weights.dtype) ? wide : real_type(wide)), x, axes);
  const Array total = total_weight(context, factors, rising);
  return weighted_mean(context, convert(context, x, wide), factors, total, rising);
}

// One for each observation, checked and converted; false if they are left out.
Array observation_weights(const Context& context, const Array& given, const Array& x,
                          rill_dtype dtype, const char* name, bool are_whole) {
  if (!given) return given;
  if (is_complex(given.dtype)) {
    fail(RILL_ERROR_TYPE, name, " is ", name_of(given.dtype), ", not a real type");
  }
  if (given.shape() != Dims{x.shape().back()}) {
    fail(RILL_ERROR_SHAPE, name, " has shape ", given.shape(), ", and there are ", x.shape().back(),
         " observations");
  }
  if (read_any(context, op::less(context, given, weak(0)))) {
    fail(RILL_ERROR_ARGUMENT, name, " has a negative value");
  }
  if (are_whole && is_float(given.dtype) &&
      read_any(context, op::not_equal(context, given, op::round(context, given)))) {
    fail(RILL_ERROR_TYPE, name, " has a value that is not a whole number");
  }
  return convert(context, given, real_type(dtype));
}

struct Observations {
  Array rows;  // one for each variable
  Array frequencies;
  Array weights;
};

// rows - centers, laid out as the rows are, since BLAS reads either way and a transpose costs.
Array centered(const Context& context, const Array& rows, const Array& centers, rill_dtype dtype) {
  if (std::abs(rows.layout.strides[0]) >= std::abs(rows.layout.strides[1])) {
    return op::subtract(context, convert(context, rows, dtype), expand_dims(centers, 1));
  }
  const Array columns = convert(context, swap_axes(rows, 0, 1), dtype);
  return swap_axes(op::subtract(context, columns, centers), 0, 1);
}

Array covariance(const Context& context, const Observations& given, double correction,
                 rill_dtype dtype) {
  const auto& [rows, frequencies, weights] = given;
  Array factors = frequencies ? frequencies : weights;
  if (frequencies && weights) factors = op::multiply(context, frequencies, weights);
  const Array total =
      factors ? total_weight(context, factors, {0}) : constant(rows.shape()[1], real_type(dtype));
  const Array centers =
      factors ? weighted_mean(context, convert(context, rows, dtype), factors, total, {1})
              : mean(context, convert(context, rows, dtype), {1});
  evaluate(centers);
  const Array deviations = centered(context, rows, centers, dtype);
  const Array transposed = swap_axes(deviations, 0, 1);
  const Array products =
      matmul(context, factors ? op::multiply(context, deviations, factors) : deviations,
             is_complex(dtype) ? conj_view(transposed) : transposed);
  // An observation that counts for less also takes less freedom away.
  const Array lost = weights ? op::multiply(context, weak(correction),
                                            weighted_mean(context, weights, factors, total, {0}))
                             : weak(correction);
  return divide_by_real(context, products,
                        op::maximum(context, op::subtract(context, total, lost), weak(0)));
}

// Rounding could leave it a little past 1.
Array within_one(const Context& context, const Array& x) {
  const auto clipped = [&](const Array& part) {
    return op::minimum(context, op::maximum(context, part, weak(-1)), weak(1));
  };
  if (!is_complex(x.dtype)) return clipped(x);
  return op::complex(context, clipped(op::real_part(context, x)),
                     clipped(op::imag_part(context, x)));
}

Array correlation(const Context& context, const Array& covariances) {
  evaluate(covariances);
  const Array variances = diagonal(covariances, 0, 0, 1);
  const Array spreads =
      op::sqrt(context, is_complex(variances.dtype) ? real_view(variances) : variances);
  const Array by_row = divide_by_real(context, covariances, expand_dims(spreads, 1));
  return within_one(context, divide_by_real(context, by_row, spreads));
}

Array variables_of(const Array& x) {
  if (x.rank() != 1 && x.rank() != 2) {
    fail(RILL_ERROR_SHAPE, "x has shape ", x.shape(), ", and is neither a vector nor a matrix");
  }
  return x.rank() == 1 ? expand_dims(x, 0) : x;
}

rill_dtype covariance_type(const Call& call, const Array& x) {
  return statistic_type(promote(x.dtype, RILL_FLOAT64), call.dtype());
}

void finish_pairs(Call& call, const Context& context, const Array& x, const Array& pairs) {
  const Array value = convert(context, pairs, covariance_type(call, x));
  call.finish(x.rank() == 1 ? reshape(context, value, {}) : row_major(context, value));
}

}  // namespace
}  // namespace rill::api

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_average(rill_array* result, rill_array x, rill_array weights, const int32_t* axes,
                         int32_t count, bool keepdims, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& values = call.array(x, "x");
    const Array& factors = call.optional_array(weights, "weights");
    const Context& context = call.begin(result, options, kAllOptions);
    const Axes reduced = checked_axes(axes, count, values.rank());
    const rill_dtype own = statistic_type(values.dtype);
    const rill_dtype dtype =
        statistic_type(factors ? promote(own, factors.dtype) : own, call.dtype());
    Array value = convert(context, average(context, values, factors, reduced, dtype), dtype);
    if (keepdims) value = keep_dims(std::move(value), reduced);
    call.finish(std::move(value));
  });
}

rill_status rill_cov(rill_array* result, rill_array x, rill_array frequencies, rill_array weights,
                     double correction, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& values = call.array(x, "x");
    const Array& counts = call.optional_array(frequencies, "frequencies");
    const Array& factors = call.optional_array(weights, "weights");
    const Context& context = call.begin(result, options, kAllOptions);
    const rill_dtype wide = without_half(covariance_type(call, values));
    const Observations given = {
        variables_of(values),
        observation_weights(context, counts, values, wide, "frequencies", true),
        observation_weights(context, factors, values, wide, "weights", false)};
    finish_pairs(call, context, values, covariance(context, given, correction, wide));
  });
}

rill_status rill_corrcoef(rill_array* result, rill_array x, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& values = call.array(x, "x");
    const Context& context = call.begin(result, options, kAllOptions);
    const rill_dtype wide = without_half(covariance_type(call, values));
    const Array pairs =
        correlation(context, covariance(context, {.rows = variables_of(values)}, 1, wide));
    finish_pairs(call, context, values, pairs);
  });
}
