#include <rill/norm.h>

#include <cmath>

#include "api/arguments.hpp"
#include "api/convert.hpp"
#include "api/decomposition.hpp"
#include "api/elementwise.hpp"
#include "api/reduction.hpp"
#include "api/stacks.hpp"
#include "core/evaluate.hpp"

namespace rill::api {
namespace {

// A float64 sum of squares that overflows, or is below kTiny and so may have lost digits, does
// neither once its parts are divided or multiplied by kScale.
constexpr double kTiny = 0x1p-900;
constexpr double kScale = 0x1p600;
// Added to the divided parts, it is too small to show, and keeps their squares from being
// subnormal, which some processors are slow at.
constexpr double kFloor = 0x1p-400;

Array sum(const Context& context, const Array& x, const Axes& axes) {
  return reduce(context, x, RILL_COMBINE_SUM, axes);
}

// Of magnitudes, so 0 if there are none.
Array largest(const Context& context, const Array& x, const Axes& axes) {
  const bool has_none = x.layout.permuted(axes).size() == 0;
  return reduce(context, x, has_none ? RILL_COMBINE_SUM : RILL_COMBINE_MAX, axes);
}

// Over the real and the imaginary parts, after `map`.
template <class Map>
Array sum_of_squares(const Context& context, const Array& x, const Axes& axes, const Map& map) {
  const auto squared = [&](const Array& part) { return op::square(context, map(part)); };
  if (!is_complex(x.dtype)) return sum(context, squared(x), axes);
  return sum(
      context,
      op::add(context, squared(op::real_part(context, x)), squared(op::imag_part(context, x))),
      axes);
}

// One pass, on a device that has float64: float32 parts square safely in that, and float64 ones are
// summed at three scales.
Array euclidean_norm(const Context& context, const Array& x, const Axes& axes) {
  const Array plain = sum_of_squares(
      context, x, axes, [&](const Array& part) { return convert(context, part, RILL_FLOAT64); });
  if (real_type(x.dtype) == RILL_FLOAT32) return op::sqrt(context, plain);
  const Array raised = sum_of_squares(context, x, axes, [&](const Array& part) {
    return op::multiply(context, part, weak(kScale));
  });
  const Array lowered = sum_of_squares(context, x, axes, [&](const Array& part) {
    return op::add(context, op::multiply(context, part, weak(1 / kScale)), weak(kFloor));
  });
  const auto root = [&](const Array& total, double scale) {
    return op::multiply(context, op::sqrt(context, total), weak(scale));
  };
  const Array finite = op::where(context, op::less(context, plain, weak(kTiny)),
                                 root(raised, 1 / kScale), op::sqrt(context, plain));
  return op::where(context, op::isinf(context, plain), root(lowered, kScale), finite);
}

Array power_norm(const Context& context, const Array& magnitudes, const Axes& axes, double order) {
  const Array total = sum(context, op::pow(context, magnitudes, weak(order)), axes);
  return op::pow(context, total, weak(1 / order));
}

// Two passes: the first finds the magnitude whose power is the largest.
Array scaled_power_norm(const Context& context, const Array& magnitudes, const Axes& axes,
                        double order) {
  const Array extreme =
      reduce(context, magnitudes, order > 0 ? RILL_COMBINE_MAX : RILL_COMBINE_MIN, axes);
  const Array is_usable = op::logical_and(context, op::isfinite(context, extreme),
                                          op::greater(context, extreme, weak(0)));
  const Array scale = op::where(context, is_usable, extreme, weak(1));
  evaluate_if_urgent(scale);
  const Array scaled = op::divide(context, magnitudes, keep_dims(scale, axes));
  return op::multiply(context, scale, power_norm(context, scaled, axes, order));
}

// x is inexact, and no half.
Array vector_norm(const Context& context, const Array& x, const Axes& axes, double order) {
  if (order == 2 && context.device().has(RILL_DEVICE_FLOAT64)) {
    return euclidean_norm(context, x, axes);
  }
  if (order == 0) {
    return sum(context, convert(context, convert(context, x, RILL_BOOL), RILL_INT64), axes);
  }
  const Array magnitudes = op::abs(context, x);
  if (order == 1) return sum(context, magnitudes, axes);
  if (order == INFINITY) return largest(context, magnitudes, axes);
  if (order == -INFINITY) return reduce(context, magnitudes, RILL_COMBINE_MIN, axes);
  const bool needs_scale = std::abs(order) >= 1 && x.size() > 0;
  return (needs_scale ? scaled_power_norm : power_norm)(context, magnitudes, axes, order);
}

// In the last two axes.
Array matrix_norm(const Call& call, const Context& context, const Array& x,
                  rill_matrix_norm_order order) {
  const int rows = x.rank() - 2;
  const auto sums = [&](int axis) { return vector_norm(context, x, {axis}, 1); };
  const auto singular_values = [&] {
    const Array matrices = convert(context, x, working_type(call, context, x.dtype));
    return svd(context, matrices, SingularVectors::kNone, "x").s;
  };
  const auto most = [&](const Array& values) { return largest(context, values, {rows}); };
  const auto least = [&](const Array& values) {
    return reduce(context, values, RILL_COMBINE_MIN, {rows});
  };
  switch (order) {
    case RILL_MATRIX_NORM_FROBENIUS: return vector_norm(context, x, {rows, rows + 1}, 2);
    case RILL_MATRIX_NORM_MAX_COLUMN_SUM: return most(sums(rows));
    case RILL_MATRIX_NORM_MIN_COLUMN_SUM: return least(sums(rows));
    case RILL_MATRIX_NORM_MAX_ROW_SUM: return most(sums(rows + 1));
    case RILL_MATRIX_NORM_MIN_ROW_SUM: return least(sums(rows + 1));
    case RILL_MATRIX_NORM_MAX_SINGULAR: return most(singular_values());
    case RILL_MATRIX_NORM_MIN_SINGULAR: return least(singular_values());
    case RILL_MATRIX_NORM_NUCLEAR: return sum(context, singular_values(), {rows});
    default: fail(RILL_ERROR_ARGUMENT, "order is ", order, ", not a rill_matrix_norm_order");
  }
}

// `norm` takes x in the type to compute in.
template <class Norm>
void finish_norm(Call& call, const Context& context, const Array& x, const Axes& kept,
                 const Norm& norm) {
  const rill_dtype dtype = asked_type(call, is_inexact(x.dtype) ? x.dtype : RILL_FLOAT64);
  const Array value = norm(convert(context, x, without_half(dtype)));
  call.finish(keep_dims(convert(context, value, real_type(dtype)), kept));
}

}  // namespace
}  // namespace rill::api

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_vector_norm(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                             bool keepdims, double order, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& input = call.array(x, "x");
    const Context& context = call.begin(result, options, kAllOptions);
    if (std::isnan(order)) fail(RILL_ERROR_ARGUMENT, "order is NaN");
    Axes reduced = checked_axes(axes, count, input.rank());
    std::sort(reduced.begin(), reduced.end());
    finish_norm(call, context, input, keepdims ? reduced : Axes(),
                [&](const Array& values) { return vector_norm(context, values, reduced, order); });
  });
}

rill_status rill_matrix_norm(rill_array* result, rill_array x, int32_t axis1, int32_t axis2,
                             bool keepdims, rill_matrix_norm_order order,
                             const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& input = checked_matrices(call.array(x, "x"), "x");
    const Context& context = call.begin(result, options, kAllOptions);
    const Axes axes = checked_axes(std::array{axis1, axis2}.data(), 2, input.rank());
    finish_norm(call, context, input, keepdims ? axes : Axes(), [&](const Array& values) {
      return matrix_norm(call, context, move_to_end(values, axes), order);
    });
  });
}
