#include "ops/math.hpp"

namespace rill::ops {
namespace {

// An integer bound beyond the range of an integer type clips nothing, or everything. As in NumPy,
// a weak one that would clip everything is left to overflow.
Array bound_within(const Array& bound, rill_dtype dtype, bool is_upper) {
  if (!is_integer(bound.dtype) || !is_integer(dtype)) return convert(bound, dtype);
  const __int128 lowest = lowest_of(dtype);
  const __int128 highest = highest_of(dtype);
  if (bound.is_weak) {
    const __int128 value = bound.scalar().integer();
    return weak(integer_scalar(is_upper ? std::min(value, highest) : std::max(value, lowest)));
  }
  Array within = bound;
  if (lowest_of(bound.dtype) < lowest) within = maximum(within, integer_scalar(lowest));
  if (highest_of(bound.dtype) > highest) within = minimum(within, integer_scalar(highest));
  return convert(within, dtype);
}

}  // namespace

Array clip(const Array& x, const Array& low, const Array& high, const Request& request) {
  const Array values = strong(x);
  SmallVector<const Array*, 3> operands;
  for (const Array* operand : {&values, &low, &high}) {
    if (*operand) operands.push_back(operand);
  }
  const rill_dtype dtype = request.dtype_or(promoted_type(operands));
  for (const Array* operand : operands) check_computable(*operand, dtype);
  Array clipped = convert(values, dtype);
  if (low) clipped = maximum(clipped, bound_within(low, dtype, false));
  if (high) clipped = minimum(clipped, bound_within(high, dtype, true));
  return low || high ? clipped : copy_step(clipped);
}

}  // namespace rill::ops
