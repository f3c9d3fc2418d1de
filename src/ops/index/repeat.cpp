#include "ops/common/primitive.hpp"
#include "ops/index/indexing.hpp"
#include "ops/reduce.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/shape/rearranging.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// So many rows share one list of positions, and do not each go through the counts.
constexpr int64_t kManyRows = 8;

Array repeat_by_primitive(const Array& x, const Array& repeats, int axis) {
  const Array counts = row_major(convert(repeats, RILL_INT64));
  Dims shape = x.shape();
  shape[axis] = read_integer(reduce(counts, RILL_COMBINE_SUM, {0}));
  check_shape(shape, size_of(x.dtype));
  Array result = new_array(x.dtype, shape);
  if (result.size() == 0) return result;
  const Array input = row_major(strong(x));
  call_primitive(RILL_PRIMITIVE_REPEAT,
                 {x.layout.axes(0, axis).size(), counts.size(),
                  x.layout.axes(axis + 1, x.rank()).size(), shape[axis]},
                 {reading(input), reading(counts), writing(result)});
  return result;
}

}  // namespace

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
  if (has_primitive(context().device(), RILL_PRIMITIVE_REPEAT)) {
    if (x.layout.axes(0, axis).size() < kManyRows) return repeat_by_primitive(x, repeats, axis);
    return take(x, repeat_by_primitive(iota(length), repeats, 0), axis, RILL_INDEX_CLIP);
  }
  const Array ends = cumulative_sum(repeats, 0, false, RILL_INT64);
  return take(x, searchsorted(ends, iota(read_integer(ends(-1))), RILL_SIDE_RIGHT), axis,
              RILL_INDEX_CLIP);
}

}  // namespace rill::ops
