#include "ops/reduce/scan.hpp"

#include <cmath>

#include "ops/reduce.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/shape.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

static_assert(int{RILL_COMBINER_SUM} == RILL_COMBINE_SUM &&
              int{RILL_COMBINER_PROD} == RILL_COMBINE_PRODUCT &&
              int{RILL_COMBINER_MIN} == RILL_COMBINE_MIN &&
              int{RILL_COMBINER_MAX} == RILL_COMBINE_MAX);

Array identity_of(int combiner, rill_dtype dtype) {
  if (combiner == RILL_COMBINE_SUM) return constant(0, dtype);
  if (combiner == RILL_COMBINE_PRODUCT) return constant(1, dtype);
  const bool is_highest = combiner == RILL_COMBINE_MIN;
  if (dtype == RILL_BOOL) return constant(is_highest, dtype);
  if (is_inexact(dtype)) return constant(is_highest ? HUGE_VAL : -HUGE_VAL, dtype);
  return constant(integer_scalar(is_highest ? highest_of(dtype) : lowest_of(dtype)), dtype);
}

Array after_identity(Array scanned, int combiner, int axis) {
  Dims shape = scanned.shape();
  shape[axis] = 1;
  const std::array parts = {identity_of(combiner, scanned.dtype).broadcast_to(shape),
                            std::move(scanned)};
  return concat(parts, axis);
}

// True where a key differs from the one `step` away, or there is none.
Array differs_from_neighbour(const Array& keys, int64_t step) {
  const Array source = in_memory(keys);
  const Array has_neighbour = iota(keys.size()) != (step < 0 ? 0 : keys.size() - 1);
  const Array neighbours =
      gather_step(source, constant(step * source.layout.strides[0], RILL_INT64), has_neighbour);
  return logical_or(logical_not(has_neighbour), source != neighbours);
}

// x in the type of the result.
Array scan_input(const Array& x, int combiner, const Request& request) {
  const bool widens = combiner == RILL_COMBINE_SUM || combiner == RILL_COMBINE_PRODUCT;
  return convert(x, request.dtype_or(widens ? sum_type(x.dtype) : x.dtype));
}

Array cumulative(int combiner, const Array& x, int axis, bool include_initial,
                 const Request& request) {
  Array scanned = scan(x, combiner, axis, false, request);
  if (!include_initial) return scanned;
  return after_identity(std::move(scanned), combiner, checked_axis(axis, x.rank()));
}

}  // namespace

Array inclusive_scan(const Array& x, int combiner, int axis, const Array& restart) {
  const auto [dtype, native_combiner] = combining(x.dtype, combiner);
  return convert(scan_step(convert(x, dtype), native_combiner, axis, restart), x.dtype);
}

Array exclusive_scan(const Array& x, int combiner, int axis, const Array& restart) {
  if (x.size() == 0) return inclusive_scan(x, combiner, axis);
  // Only an integer sum can be undone exactly.
  if (combiner == RILL_COMBINE_SUM && is_integer(x.dtype)) {
    return inclusive_scan(x, combiner, axis, restart) - x;
  }
  const Array starts = restart ? restart.broadcast_to(x.shape()) : restart;
  Array earlier = inclusive_scan(slice(x, axis, 0, -1), combiner, axis,
                                 restart ? slice(starts, axis, 0, -1) : restart);
  if (restart) {
    earlier = where(slice(starts, axis, 1, INT64_MAX), identity_of(combiner, x.dtype), earlier);
  }
  return after_identity(std::move(earlier), combiner, axis);
}

Array run_starts(const Array& keys) { return differs_from_neighbour(keys, -1); }

Array run_ends(const Array& keys) { return differs_from_neighbour(keys, 1); }

Array scan_runs(Array starts, const Array& values, int combiner, bool exclusive) {
  while (starts.rank() < values.rank()) starts.layout.push_axis(1, 0);
  return (exclusive ? exclusive_scan : inclusive_scan)(values, combiner, 0, starts);
}

Array keyed_values(const Array& keys, const Array& values, int combiner, const Request& request) {
  if (keys.rank() != 1 || values.rank() == 0 || keys.size() != values.shape()[0]) {
    fail(RILL_ERROR_SHAPE, "keys has shape ", keys.shape(), " and values has ", values.shape(),
         "; there must be one key for each position along the first axis");
  }
  return scan_input(values, combiner, request);
}

Array scan(const Array& x, rill_combiner combiner, int32_t axis, bool exclusive,
           const Request& request) {
  axis = checked_axis(axis, x.rank());
  return (exclusive ? exclusive_scan : inclusive_scan)(scan_input(x, combiner, request), combiner,
                                                       axis, {});
}

Array cumulative_sum(const Array& x, int32_t axis, bool include_initial, const Request& request) {
  return cumulative(RILL_COMBINE_SUM, x, axis, include_initial, request);
}

Array cumulative_prod(const Array& x, int32_t axis, bool include_initial, const Request& request) {
  return cumulative(RILL_COMBINE_PRODUCT, x, axis, include_initial, request);
}

Array scan_by_key(const Array& keys, const Array& values, rill_combiner combiner, bool exclusive,
                  const Request& request) {
  const Array terms = keyed_values(keys, values, combiner, request);
  return scan_runs(run_starts(keys), terms, combiner, exclusive);
}

}  // namespace rill::ops
