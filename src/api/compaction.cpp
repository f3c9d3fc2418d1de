// Keeping the elements that a mask selects.
#include <rill/searching.h>
#include "api/arguments.hpp"
#include "api/convert.hpp"
#include "api/creation.hpp"
#include "api/elementwise.hpp"
#include "api/places.hpp"
#include "api/reduction.hpp"
#include "api/scan.hpp"
#include "api/views.hpp"

namespace rill::api {
namespace {

Array as_counters(const Context& context, const Array& mask) {
  return convert(context, mask, counter_type(mask.size()));
}

int64_t count_true(const Context& context, const Array& mask) {
  if (mask.size() == 0) return 0;
  if (!mask.storage) return mask.value.words[0] != 0 ? mask.size() : 0;
  return read_integer(context, reduce(context, as_counters(context, mask), RILL_COMBINE_SUM,
                                      checked_axes(nullptr, 0, mask.rank())));
}

}  // namespace

Compaction::Compaction(const Context& context, const Array& mask)
    : Compaction(context, mask, count_true(context, mask)) {}

Compaction::Compaction(const Context& context, const Array& mask, int64_t count)
    : context_(context),
      mask_(reshape(context, strong(mask), {mask.size()})),
      mask_rank_(mask.rank()),
      count_(count) {}

Array Compaction::select(const Array& x) const {
  const bool has_rows = mask_rank_ == 1 && x.rank() > 1;
  const Array rows = has_rows ? x : reshape(context_, x, mask_.shape());
  Dims shape = rows.shape();
  shape[0] = count_;
  Array kept = new_array(context_, x.dtype, shape);
  if (kept.size() == 0) return kept;
  const Array ranks = scan(context_, as_counters(context_, mask_), RILL_COMBINE_SUM, 0);
  // Another thread may have written the mask since it was counted.
  const Array is_kept =
      op::logical_and(context_, mask_, op::less_equal(context_, ranks, weak(count_)));
  const Places places = Places::along(
      context_, kept, convert(context_, op::subtract(context_, ranks, weak(1)), RILL_INT64), 0);
  places.write(rows, places.spread(is_kept));
  return kept;
}

Array Compaction::positions() const { return select(iota(context_, mask_.size())); }

}  // namespace rill::api

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_nonzero(rill_array* results, int32_t capacity, rill_array x,
                         const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& values = call.array(x, "x");
    const Context& context = call.begin(options, kPlacement);
    const int rank = values.rank();
    if (rank == 0) fail(RILL_ERROR_SHAPE, "x has shape (), and so no coordinates");
    if (capacity < rank) {
      fail(RILL_ERROR_ARGUMENT, "capacity is ", capacity, ", and x has ", rank, " axes");
    }
    required(results, "results");
    const Array positions = Compaction(context, convert(context, values, RILL_BOOL)).positions();
    const Dims periods = Layout::row_major(values.shape()).strides;
    std::vector<Array> coordinates(rank, positions);
    for (int axis = 0; axis < rank; ++axis) {
      Array& along = coordinates[axis];
      if (axis < rank - 1) along = op::floor_divide(context, along, weak(periods[axis]));
      if (axis > 0) along = op::remainder(context, along, weak(values.shape()[axis]));
    }
    for (int axis = 0; axis < rank; ++axis) results[axis] = array_handle(coordinates[axis]);
  });
}
