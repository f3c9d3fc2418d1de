#include <rill/norm.h>

#include <cmath>

#include "api/call.hpp"
#include "core/schedule/evaluate.hpp"
#include "ops/linalg/decomposition.hpp"
#include "ops/linalg/stacks.hpp"
#include "ops/reduce.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// A float64 sum of squares that overflows, or is below kTiny and so may have lost digits, does
// neither once its parts are divided or multiplied by kScale.
constexpr double kTiny = 0x1p-900;
constexpr double kScale = 0x1p600;
// Added to the divided parts, it is too small to show, and keeps their squares from being
// subnormal, which some processors are slow at.
constexpr double kFloor = 0x1p-400;

// Of magnitudes, so 0 if there are none.
Array largest(const Array& x, const Axes& axes) {
  const bool has_none = x.layout.permuted(axes).size() == 0;
  return reduce(x, has_none ? RILL_COMBINE_SUM : RILL_COMBINE_MAX, axes);
}

// Over the real and the imaginary parts, after `map`.
template <class Map>
Array sum_of_squares(const Array& x, const Axes& axes, const Map& map) {
  const auto squared = [&](const Array& part) { return square(map(part)); };
  if (!is_complex(x.dtype)) return sum(squared(x), axes);
  return sum(squared(real_part(x)) + squared(imag_part(x)), axes);
}

// One pass, on a device that has float64: float32 parts square safely in that, and float64 ones are
// summed at three scales.
Array euclidean_norm(const Array& x, const Axes& axes) {
  const Array plain =
      sum_of_squares(x, axes, [&](const Array& part) { return convert(part, RILL_FLOAT64); });
  if (real_type(x.dtype) == RILL_FLOAT32) return sqrt(plain);
  const Array raised = sum_of_squares(x, axes, [&](const Array& part) { return part * kScale; });
  const Array lowered =
      sum_of_squares(x, axes, [&](const Array& part) { return part * (1 / kScale) + kFloor; });
  const auto root = [&](const Array& total, double scale) { return sqrt(total) * scale; };
  const Array finite = where(plain < kTiny, root(raised, 1 / kScale), sqrt(plain));
  return where(isinf(plain), root(lowered, kScale), finite);
}

Array power_norm(const Array& magnitudes, const Axes& axes, double order) {
  const Array total = sum(pow(magnitudes, order), axes);
  return pow(total, 1 / order);
}

// Two passes: the first finds the magnitude whose power is the largest.
Array scaled_power_norm(const Array& magnitudes, const Axes& axes, double order) {
  const Array extreme = reduce(magnitudes, order > 0 ? RILL_COMBINE_MAX : RILL_COMBINE_MIN, axes);
  const Array is_usable = logical_and(isfinite(extreme), extreme > 0);
  const Array scale = where(is_usable, extreme, 1);
  evaluate_if_urgent(scale);
  const Array scaled = magnitudes / keep_dims(scale, axes);
  return scale * power_norm(scaled, axes, order);
}

// x is inexact, and no half.
Array vector_norm(const Array& x, const Axes& axes, double order) {
  if (order == 2 && context().device().has(RILL_DEVICE_FLOAT64)) {
    return euclidean_norm(x, axes);
  }
  if (order == 0) {
    return sum(convert(convert(x, RILL_BOOL), RILL_INT64), axes);
  }
  const Array magnitudes = abs(x);
  if (order == 1) return sum(magnitudes, axes);
  if (order == INFINITY) return largest(magnitudes, axes);
  if (order == -INFINITY) return reduce(magnitudes, RILL_COMBINE_MIN, axes);
  const bool needs_scale = std::abs(order) >= 1 && x.size() > 0;
  return (needs_scale ? scaled_power_norm : power_norm)(magnitudes, axes, order);
}

// In the last two axes.
Array matrix_norm(const Call& call, const Array& x, rill_matrix_norm_order order) {
  const int rows = x.rank() - 2;
  const auto sums = [&](int axis) { return vector_norm(x, {axis}, 1); };
  const auto singular_values = [&] {
    const Array matrices = convert(x, working_type(call, x.dtype));
    return svd(matrices, SingularVectors::kNone, "x").s;
  };
  const auto most = [&](const Array& values) { return largest(values, {rows}); };
  const auto least = [&](const Array& values) { return reduce(values, RILL_COMBINE_MIN, {rows}); };
  switch (order) {
    case RILL_MATRIX_NORM_FROBENIUS: return vector_norm(x, {rows, rows + 1}, 2);
    case RILL_MATRIX_NORM_MAX_COLUMN_SUM: return most(sums(rows));
    case RILL_MATRIX_NORM_MIN_COLUMN_SUM: return least(sums(rows));
    case RILL_MATRIX_NORM_MAX_ROW_SUM: return most(sums(rows + 1));
    case RILL_MATRIX_NORM_MIN_ROW_SUM: return least(sums(rows + 1));
    case RILL_MATRIX_NORM_MAX_SINGULAR: return most(singular_values());
    case RILL_MATRIX_NORM_MIN_SINGULAR: return least(singular_values());
    case RILL_MATRIX_NORM_NUCLEAR: return sum(singular_values(), {rows});
    default: fail(RILL_ERROR_ARGUMENT, "order is ", order, ", not a rill_matrix_norm_order");
  }
}

// `norm` takes x in the type to compute in.
template <class Norm>
void finish_norm(Call& call, const Array& x, const Axes& kept, const Norm& norm) {
  const rill_dtype dtype = asked_type(call, is_inexact(x.dtype) ? x.dtype : RILL_FLOAT64);
  const Array value = norm(convert(x, without_half(dtype)));
  call.finish(keep_dims(convert(value, real_type(dtype)), kept));
}

}  // namespace
}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_vector_norm(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                             bool keepdims, double order, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& input = call.array(x, "x");
    call.begin(result, options, kAllOptions);
    if (std::isnan(order)) fail(RILL_ERROR_ARGUMENT, "order is NaN");
    Axes reduced = checked_axes(axes, count, input.rank());
    std::sort(reduced.begin(), reduced.end());
    finish_norm(call, input, keepdims ? reduced : Axes(),
                [&](const Array& values) { return vector_norm(values, reduced, order); });
  });
}

rill_status rill_matrix_norm(rill_array* result, rill_array x, int32_t axis1, int32_t axis2,
                             bool keepdims, rill_matrix_norm_order order,
                             const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& input = checked_matrices(call.array(x, "x"), "x");
    call.begin(result, options, kAllOptions);
    const Axes axes = checked_axes(std::array{axis1, axis2}.data(), 2, input.rank());
    finish_norm(call, input, keepdims ? axes : Axes(), [&](const Array& values) {
      return matrix_norm(call, move_to_end(values, axes), order);
    });
  });
}
