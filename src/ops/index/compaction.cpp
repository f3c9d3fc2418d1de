// Keeping the elements that a mask selects.
#include <rill/searching.h>
#include "api/call.hpp"
#include "ops/index.hpp"
#include "ops/index/places.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/reduce/scan.hpp"
#include "ops/shape/creation.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

Array as_counters(const Array& mask) { return convert(mask, counter_type(mask.size())); }

int64_t count_true(const Array& mask) {
  if (mask.size() == 0) return 0;
  if (!mask.storage) return mask.value.words[0] != 0 ? mask.size() : 0;
  return read_integer(
      reduce(as_counters(mask), RILL_COMBINE_SUM, checked_axes(nullptr, 0, mask.rank())));
}

}  // namespace

Compaction::Compaction(const Array& mask) : Compaction(mask, count_true(mask)) {}

Compaction::Compaction(const Array& mask, int64_t count)
    : mask_(reshape(strong(mask), {mask.size()})), mask_rank_(mask.rank()), count_(count) {}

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

}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_nonzero(rill_array* results, int32_t capacity, rill_array x,
                         const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& values = call.array(x, "x");
    call.begin(options, kPlacement);
    const int rank = values.rank();
    if (rank == 0) fail(RILL_ERROR_SHAPE, "x has shape (), and so no coordinates");
    if (capacity < rank) {
      fail(capacity_too_small(rank, capacity), "capacity is ", capacity, ", and x has ", rank,
           " axes");
    }
    required(results, "results");
    const Array positions = Compaction(convert(values, RILL_BOOL)).positions();
    const Dims periods = Layout::row_major(values.shape()).strides;
    std::vector<Array> coordinates(rank, positions);
    for (int axis = 0; axis < rank; ++axis) {
      Array& along = coordinates[axis];
      if (axis < rank - 1) along = floor_divide(along, periods[axis]);
      if (axis > 0) along = along % values.shape()[axis];
    }
    for (int axis = 0; axis < rank; ++axis) results[axis] = array_handle(coordinates[axis]);
  });
}
