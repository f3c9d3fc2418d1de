// The first k of a sort, without sorting a long row.
#include <rill/sorting.h>
#include <bit>
#include <cmath>

#include "api/arguments.hpp"
#include "api/creation.hpp"
#include "api/elementwise.hpp"
#include "api/indexing.hpp"
#include "api/reduction.hpp"
#include "api/sorting.hpp"
#include "api/views.hpp"
#include "core/evaluate.hpp"
#include "core/steps.hpp"
#include "core/transfer.hpp"

namespace rill::api {
namespace {

// A row is narrowed down first if it is this long, and has this many elements for each of the k.
constexpr int64_t kLeastLongRow = 4096;
constexpr int64_t kLeastElementsPerResult = 256;

Dims with_last(const Array& rows, std::initializer_list<int64_t> lengths) {
  Dims shape = rows.shape();
  shape.pop_back();
  shape.append(lengths);
  return shape;
}

// The value that a sort along the last axis would put first.
Array leader(const Context& context, const Array& rows, bool largest) {
  const Axes last = {rows.rank() - 1};
  if (largest || !is_float(rows.dtype)) {
    return reduce(context, rows, largest ? RILL_COMBINE_MAX : RILL_COMBINE_MIN, last);
  }
  const Array is_nan = op::isnan(context, rows);
  const Array numbers = op::where(context, is_nan, weak(HUGE_VAL), rows);
  return op::where(context, reduce(context, is_nan, RILL_COMBINE_MIN, last), weak(std::nan("")),
                   reduce(context, numbers, RILL_COMBINE_MIN, last));
}

Array first_of_order(const Context& context, const Array& rows, int64_t k, bool largest) {
  return slice(argsort(context, rows, rows.rank() - 1, largest), rows.rank() - 1, 0, k);
}

// Rising positions that include the first k: those of the k blocks with the best leaders, and of
// what is left after the last whole block.
Array candidates(const Context& context, const Array& rows, int64_t k, bool largest) {
  const int last = rows.rank() - 1;
  const int64_t length = rows.shape().back();
  const int64_t width = int64_t{1} << std::bit_width(static_cast<uint64_t>(length / k)) / 2;
  const int64_t covered = length - length % width;
  const Array blocks =
      reshape(context, slice(rows, last, 0, covered), with_last(rows, {length / width, width}));
  const Array chosen =
      sort(context, first_of_order(context, leader(context, blocks, largest), k, largest), last);
  const Array within =
      op::add(context, op::multiply(context, expand_dims(chosen, last + 1), weak(width)),
              iota(context, width));
  const Array rest = op::add(context, iota(context, length - covered), weak(covered));
  return concatenate(context,
                     std::array{reshape(context, within, with_last(rows, {k * width})),
                                rest.broadcast_to(with_last(rows, {length - covered}))},
                     last);
}

Sorted top_of_rows(const Context& context, Array rows, int64_t k, bool largest) {
  const int last = rows.rank() - 1;
  const int64_t length = rows.shape().back();
  if (k == 0) rows = slice(rows, last, 0, 0);
  Array positions;
  if (rows.size() > 0 && length >= kLeastLongRow && length / k >= kLeastElementsPerResult &&
      !is_complex(rows.dtype) && rows.rank() < RILL_MAX_RANK) {
    positions = candidates(context, rows, k, largest);
    rows = take_along_axis(context, rows, positions, last, kInRange);
  }
  const Sorted sorted = sort_with_indices(context, rows, last, largest);
  const Array order = slice(sorted.indices, last, 0, k);
  return {slice(sorted.values, last, 0, k),
          positions ? take_along_axis(context, positions, order, last, kInRange) : order};
}

}  // namespace
}  // namespace rill::api

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_top_k(rill_array* values, rill_array* indices, rill_array x, int64_t k,
                       int32_t axis, bool largest, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& input = call.array(x, "x");
    const Context& context = call.begin(options, kAllButDtype);
    const int along = checked_axis(axis, input.rank());
    const int last = input.rank() - 1;
    if (k < 0 || k > input.shape()[along]) {
      fail(RILL_ERROR_ARGUMENT, "k is ", k, ", and axis ", along, " has length ",
           input.shape()[along]);
    }
    Sorted top = top_of_rows(context, move_axis(input, along, last), k, largest);
    // Copied at once, so that a small result does not keep a whole sort in memory.
    for (Array* part : {&top.values, &top.indices}) {
      *part = move_axis(*part, last, along);
      *part = part->covers_storage() ? row_major(context, *part) : copy_step(context, *part);
    }
    if (values != nullptr && call.out() == nullptr) evaluate(top.values);
    if (indices != nullptr) evaluate(top.indices);
    call.finish_all({{values, &top.values}, {indices, &top.indices}});
  });
}
