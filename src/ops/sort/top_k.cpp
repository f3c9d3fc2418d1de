// The first k of a sort, without sorting a long row.
#include <bit>
#include <cmath>

#include "core/schedule/evaluate.hpp"
#include "ops/index/indexing.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/shape.hpp"
#include "ops/sort/sorting.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// A row is narrowed down first if it is this long, and has this many elements for each of the k.
constexpr int64_t kLeastLongRow = 4096;
constexpr int64_t kLeastElementsPerResult = 256;
// With fewer, sorting the k costs what selecting them saves.
constexpr int64_t kLeastElementsPerSelected = 4;

Dims with_last(const Array& rows, std::initializer_list<int64_t> lengths) {
  Dims shape = rows.shape();
  shape.pop_back();
  shape.append(lengths);
  return shape;
}

// The value that a sort along the last axis would put first.
Array leader(const Array& rows, bool largest) {
  const Axes last = {rows.rank() - 1};
  if (largest || !is_float(rows.dtype)) {
    return reduce(rows, largest ? RILL_COMBINE_MAX : RILL_COMBINE_MIN, last);
  }
  const Array is_nan = isnan(rows);
  const Array numbers = where(is_nan, HUGE_VAL, rows);
  return where(reduce(is_nan, RILL_COMBINE_MIN, last), std::nan(""),
               reduce(numbers, RILL_COMBINE_MIN, last));
}

bool selects_first(const Array& rows, int64_t k) {
  return selects_faster(rows, 1) && k <= rows.shape().back() / kLeastElementsPerSelected;
}

// The positions of the first k, rising.
Array positions_of_first(const Array& rows, int64_t k, bool largest) {
  const int last = rows.rank() - 1;
  if (!selects_first(rows, k)) return sort(slice(argsort(rows, last, largest), last, 0, k), last);
  const Array order = new_array(RILL_INT64, rows.shape());
  partition_rows(rows, constant(k - 1, RILL_INT64).broadcast_to({1}), largest, {.indices = order});
  return sort(slice(order, last, 0, k), last);
}

// Rising positions that include the first k: those of the k blocks with the best leaders, and of
// what is left after the last whole block.
Array contending_positions(const Array& rows, int64_t k, bool largest) {
  const int last = rows.rank() - 1;
  const int64_t length = rows.shape().back();
  const int64_t width = int64_t{1} << std::bit_width(static_cast<uint64_t>(length / k)) / 2;
  const int64_t covered = length - length % width;
  const Array blocks =
      reshape(slice(rows, last, 0, covered), with_last(rows, {length / width, width}));
  const Array chosen = positions_of_first(leader(blocks, largest), k, largest);
  const Array within = expand_dims(chosen, last + 1) * width + iota(width);
  const Array rest = iota(length - covered) + covered;
  return concat(std::array{reshape(within, with_last(rows, {k * width})),
                           rest.broadcast_to(with_last(rows, {length - covered}))},
                last);
}

Sorted top_of_rows(Array rows, int64_t k, bool largest) {
  const int last = rows.rank() - 1;
  const int64_t length = rows.shape().back();
  if (k == 0) rows = slice(rows, last, 0, 0);
  Array positions;
  if (rows.size() > 0 && length >= kLeastLongRow && length / k >= kLeastElementsPerResult &&
      !is_complex(rows.dtype) && rows.rank() < RILL_MAX_RANK) {
    positions = contending_positions(rows, k, largest);
    rows = take_along_axis(rows, positions, last, kInRange);
  }
  if (selects_first(rows, k)) {
    const Array chosen = positions_of_first(rows, k, largest);
    rows = take_along_axis(rows, chosen, last, kInRange);
    positions = positions ? take_along_axis(positions, chosen, last, kInRange) : chosen;
  }
  const Sorted sorted = sort_with_indices(rows, last, largest);
  const Array order = slice(sorted.indices, last, 0, k);
  return {slice(sorted.values, last, 0, k),
          positions ? take_along_axis(positions, order, last, kInRange) : order};
}

}  // namespace

TopK top_k(const Array& x, int64_t k, int32_t axis, bool largest, const Request& request) {
  axis = checked_axis(axis, x.rank());
  const int last = x.rank() - 1;
  if (k < 0 || k > x.shape()[axis]) {
    fail(RILL_ERROR_ARGUMENT, "k is ", k, ", and axis ", axis, " has length ", x.shape()[axis]);
  }
  Sorted top = top_of_rows(moveaxis(x, axis, last), k, largest);
  // Copied at once, so that a small result does not keep a whole sort in memory.
  for (Array* part : {&top.values, &top.indices}) {
    *part = moveaxis(*part, last, axis);
    *part = part->covers_storage() ? row_major(*part) : copy_step(*part);
  }
  if (request.wants(0) && request.out == nullptr) evaluate(top.values);
  if (request.wants(1)) evaluate(top.indices);
  return {top.values, top.indices};
}

}  // namespace rill::ops
