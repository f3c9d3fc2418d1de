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

// The primitive skips what is out of range, so indices that the host has checked need no clipping.
bool are_known_in_range(const Array& indices, int64_t length, int mode) {
  return mode == RILL_BOUND_RAISE && !indices.is_weak &&
         mode_after_host_check(indices, -length, length, mode) == RILL_BOUND_CLIP;
}

}  // namespace

void scatter_add(const Array& destination, const Array& indices, const Array& values, int axis,
                 int mode, const Array& mask) {
  const rill_dtype dtype = destination.dtype;
  const Array positions = bounded(indices, destination.shape()[axis], mode);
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
  if (is_inexact(dtype) || outgrows_fused_scatter(destination)) {
    Array targets = positions;
    if (are_known_in_range(indices, destination.shape()[axis], mode))
      targets = convert(indices, RILL_INT64);
    if (mask) targets = where(mask, targets, -1);
    if (try_accumulate(destination, targets, reshape(terms, shape), axis, RILL_COMBINE_SUM)) return;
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
