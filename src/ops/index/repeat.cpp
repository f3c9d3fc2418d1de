#include "core/schedule/evaluate.hpp"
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

// `ends` has the running totals of the counts.
Array repeat_by_search(const Array& x, const Array& ends, int64_t total, int axis) {
  Dims shape = x.shape();
  shape[axis] = total;
  check_shape(shape, size_of(x.dtype));
  const Array positions = searchsorted(ends, iota(total), RILL_SIDE_RIGHT);
  if (x.size() > ends.size()) evaluate(positions);
  return take(x, positions, axis, RILL_INDEX_CLIP);
}

// A modest total shows that no count is negative or huge, so one wait serves for the check too.
std::optional<Array> try_repeat_in_one_wait(const Array& x, const Array& repeats, int axis) {
  constexpr int64_t kModest = int64_t{1} << 31;
  if (repeats.size() >= kModest) return std::nullopt;
  const Array capped = convert(minimum(convert(repeats, RILL_UINT64), kModest), RILL_INT64);
  const Array ends = cumulative_sum(capped, 0, false, RILL_INT64);
  const int64_t total = read_integer(ends(-1));
  if (total >= kModest) return std::nullopt;
  return repeat_by_search(x, ends, total, axis);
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
  const bool is_primitive = has_primitive(context().device(), RILL_PRIMITIVE_REPEAT);
  if (repeats.size() > 1 && !is_primitive) {
    if (auto result = try_repeat_in_one_wait(x, repeats, axis)) return *result;
  }
  Dims counts(x.rank(), 1);
  counts[axis] = largest_count(repeats, "repeats");
  if (repeats.size() <= 1) return repeated(x, counts, true);
  checked_length(__int128{length} * counts[axis], axis);
  if (is_primitive) {
    if (x.layout.axes(0, axis).size() < kManyRows) return repeat_by_primitive(x, repeats, axis);
    return take(x, repeat_by_primitive(iota(length), repeats, 0), axis, RILL_INDEX_CLIP);
  }
  const Array ends = cumulative_sum(repeats, 0, false, RILL_INT64);
  return repeat_by_search(x, ends, read_integer(ends(-1)), axis);
}

}  // namespace rill::ops
