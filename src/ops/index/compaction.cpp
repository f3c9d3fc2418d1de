// Keeping the elements that a mask selects.
#include "ops/index/places.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/reduce/scan.hpp"
#include "ops/shape.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

Array as_counters(const Array& mask) { return convert(mask, counter_type(mask.size())); }

int64_t read_count(const Array& mask) {
  if (mask.size() == 0) return 0;
  if (!mask.storage) return mask.value.words[0] != 0 ? mask.size() : 0;
  return read_integer(reduce(as_counters(mask), RILL_COMBINE_SUM, AxisList().of(mask.rank())));
}

}  // namespace

Compaction::Compaction(const Array& mask) : Compaction(mask, read_count(mask)) {}

Compaction::Compaction(const Array& mask, int64_t count)
    : mask_(flattened(strong(mask))), mask_rank_(mask.rank()), count_(count) {}

Array Compaction::select(const Array& x) const {
  const bool has_rows = mask_rank_ == 1 && x.rank() > 1;
  const Array rows = has_rows ? x : reshape(x, mask_.shape());
  Dims shape = rows.shape();
  shape[0] = count_;
  Array kept = new_array(x.dtype, shape);
  if (kept.size() == 0) return kept;
  const Array ranks = inclusive_scan(as_counters(mask_), RILL_COMBINE_SUM, 0);
  // Another thread may have written the mask since it was counted.
  const Array is_kept = logical_and(mask_, ranks <= count_);
  const Places places = Places::along(kept, convert(ranks - 1, RILL_INT64), 0);
  places.write(rows, places.spread(is_kept));
  return kept;
}

Array Compaction::positions() const { return select(iota(mask_.size())); }

RunTotals reduce_by_key(const Array& keys, const Array& values, rill_combiner combiner,
                        const Request& request) {
  const Array terms = keyed_values(keys, values, combiner, request);
  const Array starts = run_starts(keys);
  const Array running = scan_runs(starts, terms, combiner, false);
  const Compaction firsts(starts);
  const Compaction lasts(run_ends(keys), firsts.count());
  return {firsts.select(keys), lasts.select(running)};
}

Array flatnonzero(const Array& x) { return Compaction(convert(x, RILL_BOOL)).positions(); }

std::vector<Array> nonzero(const Array& x, const Request& request) {
  const int rank = x.rank();
  if (rank == 0) fail(RILL_ERROR_SHAPE, "x has shape (), and so no coordinates");
  request.check_room(rank);
  const Dims periods = Layout::row_major(x.shape()).strides;
  std::vector<Array> coordinates(rank, flatnonzero(x));
  for (int axis = 0; axis < rank; ++axis) {
    Array& along = coordinates[axis];
    if (axis < rank - 1) along = floor_divide(along, periods[axis]);
    if (axis > 0) along = along % x.shape()[axis];
  }
  return coordinates;
}

Array argwhere(const Array& x) {
  if (x.rank() > 0) return stack(nonzero(x), 1);
  return new_array(RILL_INT64, {read_count(convert(x, RILL_BOOL)), 0});
}

Array compress(const Array& x, const Array& condition, int32_t axis) {
  checked_vector(condition, "condition");
  return take(x, flatnonzero(condition), axis);
}

Array extract(const Array& condition, const Array& x) {
  return take(flattened(x), flatnonzero(condition), 0);
}

}  // namespace rill::ops
