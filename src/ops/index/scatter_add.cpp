// Integers add atomically, since their order does not matter. Floats need a fixed order, which a
// primitive gives them, or else a sort by index and a sum of each run.
#include "ops/index/accumulation.hpp"
#include "ops/index/places.hpp"
#include "ops/reduce/scan.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// `values` has one axis in place of all those of `positions`.
void add_sorted(const Array& destination, const Array& positions, const Array& values, int axis,
                const Array& mask) {
  // What the mask leaves out sorts to a run of its own, past the end.
  const int64_t length = destination.shape()[axis];
  const Sorted sorted = sort_keys(mask ? where(mask, positions, length) : positions, length);
  const Places places =
      Places::along(destination, bounded(sorted.values, length, RILL_BOUND_CLIP), axis);
  const Array totals =
      inclusive_scan(take(values, sorted.indices, axis, kInRange), RILL_COMBINE_SUM, axis,
                     places.spread(run_starts(sorted.values)));
  const Array is_total = logical_and(run_ends(sorted.values), sorted.values < length);
  places.write(convert(places.read() + totals, destination.dtype), places.spread(is_total));
}

// Indices that the host knows to be in range need no pass of their own.
Array positions_to_add_at(const Array& indices, int64_t length, int mode) {
  if (mode != RILL_BOUND_RAISE || indices.is_weak || indices.size() == 0 || length == 0) {
    return bounded(indices, length, mode);
  }
  mode = mode_after_host_check(indices, -length, length, mode);
  return bounded(indices, length, mode == RILL_BOUND_CLIP ? kInRange : mode);
}

}  // namespace

void scatter_add(const Array& destination, const Array& indices, const Array& values, int axis,
                 int mode, const Array& mask) {
  const rill_dtype dtype = destination.dtype;
  const Array positions = positions_to_add_at(indices, destination.shape()[axis], mode);
  const Places places = Places::along(destination, positions, axis);
  const bool stays_narrow =
      dtype == RILL_FLOAT64 && values.dtype == RILL_FLOAT32 && !values.is_weak;
  const Array terms =
      fitted(values, stays_narrow ? RILL_FLOAT32 : without_half(dtype), places.shape());
  if (terms.size() == 0) return;
  const Array included = mask ? places.spread(mask) : mask;
  if (dtype == RILL_BOOL) {
    return places.write(constant(true, dtype), mask ? logical_and(included, terms) : terms);
  }
  Dims shape = destination.shape();
  shape[axis] = positions.size();
  if ((is_inexact(dtype) || outgrows_fused_scatter(destination)) &&
      try_accumulate(destination, mask ? where(mask, positions, -1) : positions,
                     reshape(terms, shape), axis, RILL_COMBINE_SUM)) {
    return;
  }
  if (is_integer(dtype) && size_of(dtype) >= 4)
    return places.write(terms, included, RILL_COMBINE_SUM);
  add_sorted(destination, positions, reshape(convert(terms, without_half(dtype)), shape), axis,
             mask);
}

void scatter_add(const Array& destination, const Array& indices, const Array& values, int32_t axis,
                 rill_index_mode mode) {
  integer_argument(indices, "indices");
  if (!casts_within_kind(values.dtype, destination.dtype) &&
      !(is_integer(values.dtype) && is_integer(destination.dtype))) {
    fail(RILL_ERROR_TYPE, "destination is ", name_of(destination.dtype),
         ", which cannot take a sum of ", name_of(values.dtype), " values");
  }
  scatter_add(destination, indices, values, checked_axis(axis, destination.rank()), mode, {});
}

}  // namespace rill::ops
