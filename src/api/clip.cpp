#include <rill/elementwise.h>

#include "api/arguments.hpp"
#include "api/convert.hpp"
#include "api/elementwise.hpp"
#include "core/steps.hpp"

namespace rill::api {
namespace {

// An integer bound beyond the range of an integer type clips nothing, or everything. As in NumPy,
// a weak one that would clip everything is left to overflow.
Array bound_within(const Context& context, const Array& bound, rill_dtype dtype, bool is_upper) {
  if (!is_integer(bound.dtype) || !is_integer(dtype)) return convert(context, bound, dtype);
  const __int128 lowest = lowest_of(dtype);
  const __int128 highest = highest_of(dtype);
  if (bound.is_weak) {
    const __int128 value = bound.scalar().integer();
    return weak(integer_scalar(is_upper ? std::min(value, highest) : std::max(value, lowest)));
  }
  Array within = bound;
  if (lowest_of(bound.dtype) < lowest)
    within = op::maximum(context, within, weak(integer_scalar(lowest)));
  if (highest_of(bound.dtype) > highest)
    within = op::minimum(context, within, weak(integer_scalar(highest)));
  return convert(context, within, dtype);
}

}  // namespace
}  // namespace rill::api

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_clip(rill_array* result, rill_array x, rill_array low, rill_array high,
                      const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array given = strong(call.array(x, "x"));
    const Array& lowest = call.optional_array(low, "low");
    const Array& highest = call.optional_array(high, "high");
    const Context& context = call.begin(result, options, kAllOptions);
    SmallVector<const Array*, 3> operands;
    for (const Array* operand : {&given, &lowest, &highest}) {
      if (*operand) operands.push_back(operand);
    }
    const rill_dtype dtype = dtype_or(call.dtype(), promoted_type(operands));
    for (const Array* operand : operands) check_computable(*operand, dtype);
    if (is_complex(dtype)) fail(RILL_ERROR_TYPE, "clip does not take ", name_of(dtype));
    Array clipped = convert(context, given, dtype);
    if (lowest)
      clipped = op::maximum(context, clipped, bound_within(context, lowest, dtype, false));
    if (highest)
      clipped = op::minimum(context, clipped, bound_within(context, highest, dtype, true));
    if (!lowest && !highest) clipped = copy_step(context, clipped);
    call.finish(std::move(clipped), true);
  });
}
