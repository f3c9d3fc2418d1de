#include "ops/index/indexing.hpp"
#include "ops/reduce.hpp"
#include "ops/shape/rearranging.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {

Array repeat(const Array& x, const Array& repeats, int32_t axis) {
  integer_argument(repeats, "repeats");
  axis = checked_axis(axis, x.rank());
  const int64_t length = x.shape()[axis];
  if (repeats.rank() > 1 || (repeats.size() != 1 && repeats.size() != length)) {
    fail(RILL_ERROR_SHAPE, "repeats has shape ", repeats.shape(), ", and axis ", axis,
         " has length ", length);
  }
  Dims counts(x.rank(), 1);
  counts[axis] = largest_count(repeats, "repeats");
  if (repeats.size() <= 1) return repeated(x, counts, true);
  checked_length(__int128{length} * counts[axis], axis);
  const Array ends = cumulative_sum(repeats, 0, false, RILL_INT64);
  return take(x, searchsorted(ends, iota(read_integer(ends(-1))), RILL_SIDE_RIGHT), axis,
              RILL_INDEX_CLIP);
}

}  // namespace rill::ops
