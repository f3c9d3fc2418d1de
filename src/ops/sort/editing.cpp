// Copies with positions deleted or inserted. An edit at one place joins the parts around it, and so
// needs no workspace.
#include "core/schedule/evaluate.hpp"
#include "core/schedule/extremes.hpp"
#include "ops/index/places.hpp"
#include "ops/reduce.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/shape.hpp"
#include "ops/shape/rearranging.hpp"
#include "ops/sort.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// x with the optional `added` in place of a range of positions.
Array spliced(const Array& x, int axis, int64_t start, int64_t stop, const Array& added = {}) {
  std::vector<Array> parts = {slice(x, axis, 0, start), slice(x, axis, stop, INT64_MAX)};
  if (added) parts.insert(parts.begin() + 1, added);
  return concat(parts, axis);
}

// Counted from the first. It waits, unless the host knows the one integer.
int64_t read_position(const Array& position, int64_t length, int64_t last) {
  const auto known = known_extremes(context(), position);
  int64_t place =
      known && known->lowest == known->highest ? known->lowest : read_integer(strong(position));
  if (place < 0 && is_unsigned(position.dtype)) place = INT64_MAX;
  if (place < -length || place > last) {
    fail(index_out_of_range(place, length), "index ", place,
         " is out of range for an axis of length ", length);
  }
  return place < 0 ? place + length : place;
}

Array kept_along(const Array& x, const Array& is_kept, int axis) {
  const Compaction kept(is_kept);
  return x.rank() == 1 ? kept.select(x) : take(x, kept.positions(), axis, RILL_INDEX_CLIP);
}

Array true_except_at(const Array& positions, int64_t length, int mode) {
  Array mask = ones(RILL_BOOL, {length});
  put(mask, positions, weak(false), mode);
  return mask;
}

// Each position moves past the values that go before it. The sort is stable, so ties keep their
// order.
Array places_once_inserted(const Array& positions, int64_t length) {
  if (read_any((positions < -length) | (positions > length))) {
    fail(RILL_ERROR_INDEX, "a position is out of range for an axis of length ", length);
  }
  Array places = convert(positions, RILL_INT64);
  places = where(places < 0, places + length, places);
  return places + argsort(argsort(places));
}

// x spread out to that shape, with any values at the places.
Array with_gaps_at(const Array& x, const Array& places, const Dims& shape, int axis) {
  if (x.shape()[axis] == 0) return empty(x.dtype, shape);
  const Array is_old = true_except_at(places, shape[axis], RILL_INDEX_CLIP);
  return take(x, cumulative_sum(is_old, 0) - 1, axis, RILL_INDEX_CLIP);
}

}  // namespace

Array delete_at(const Array& x, const Array& positions, int32_t axis) {
  axis = checked_axis(axis, x.rank());
  const int64_t length = x.shape()[axis];
  if (positions.dtype == RILL_BOOL) {
    if (positions.shape() == Dims{length}) return kept_along(x, ~positions, axis);
    fail(RILL_ERROR_SHAPE, "positions has shape ", positions.shape(), ", and a mask needs ", length,
         " values");
  }
  if (positions.size() == 0) return spliced(x, axis, 0, 0);
  if (!is_integer(positions.dtype)) {
    fail(RILL_ERROR_INDEX, "positions is ", name_of(positions.dtype),
         ", not bool or an integer type");
  }
  if (positions.size() > 1)
    return kept_along(x, true_except_at(positions, length, RILL_INDEX_RAISE), axis);
  const int64_t place = read_position(positions, length, length - 1);
  return spliced(x, axis, place, place + 1);
}

Array delete_slice(const Array& x, int32_t axis, int64_t start, int64_t stop, int64_t step) {
  axis = checked_axis(axis, x.rank());
  const Dims line = {x.shape()[axis]};
  const Layout gone = slice(x.with(Layout::row_major(line)), 0, start, stop, step).layout;
  if (gone.size() <= 1 || step == 1 || step == -1) {
    const int64_t first = gone.offset - (step == -1 && gone.size() > 0 ? gone.size() - 1 : 0);
    return spliced(x, axis, first, first + gone.size());
  }
  const Array is_kept = ones(RILL_BOOL, line);
  store(is_kept.with(gone), constant(false, RILL_BOOL));
  return kept_along(x, is_kept, axis);
}

Array insert(const Array& x, const Array& positions, const Array& values, int32_t axis) {
  axis = checked_axis(axis, x.rank());
  const bool is_mask = positions.dtype == RILL_BOOL;
  if (positions.rank() > 1 || (is_mask && positions.rank() == 0)) {
    fail(RILL_ERROR_SHAPE, "positions has shape ", positions.shape(),
         ", not one position or a row of them");
  }
  const Array before = is_mask ? flatnonzero(positions) : positions;
  if (before.size() > 0) integer_argument(before, "positions");
  Array added = convert(values, x.dtype);
  while (added.rank() < x.rank()) added = expand_dims(added, 0);
  if (before.rank() == 0) added = moveaxis(added, 0, axis);

  const int64_t length = x.shape()[axis];
  Dims shape = x.shape();
  if (before.size() == 1) {
    const int64_t place = read_position(before, length, length);
    shape[axis] = added.shape()[axis];
    return spliced(x, axis, place, place, broadcast_to(added, shape));
  }
  shape[axis] = checked_length(__int128{length} + before.size(), axis);
  const Array places = places_once_inserted(before, length);
  evaluate(places);  // which frees the sorts before the result is made
  Array result = with_gaps_at(x, places, shape, axis);
  const Places gaps = Places::along(result, bounded(places, shape[axis], RILL_INDEX_CLIP), axis);
  gaps.write(fitted(added, x.dtype, gaps.shape()));
  return result;
}

}  // namespace rill::ops
