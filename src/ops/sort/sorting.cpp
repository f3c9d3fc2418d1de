#include "ops/sort/sorting.hpp"
#include <rill/sorting.h>

#include "api/call.hpp"
#include "ops/common/primitive.hpp"
#include "ops/index/indexing.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// Real rows along the last axis, into the row-major arrays that `into` has.
void sort_real_rows(const Array& rows, bool descending, const Sorted& into) {
  const Array keys = row_major(rows);
  const int64_t length = keys.shape().back();
  call_primitive(RILL_PRIMITIVE_SORT, {keys.size() / length, length},
                 {reading(keys), writing(into.values), writing(into.indices)},
                 rill_sort_attributes{.descending = descending ? 1 : 0});
}

Array order_of_real_rows(const Array& rows, bool descending) {
  Array order = new_array(RILL_INT64, rows.shape());
  sort_real_rows(rows, descending, {.indices = order});
  return order;
}

Array reordered_rows(const Array& rows, const Array& order) {
  return take_along_axis(rows, order, rows.rank() - 1, kInRange);
}

// Stable sorts, from the least significant key up.
Array order_of_complex_rows(const Array& rows, bool descending) {
  Array order = order_of_real_rows(imag_part(rows), descending);
  const auto refine = [&](const Array& keys) {
    order = reordered_rows(order, order_of_real_rows(reordered_rows(keys, order), descending));
  };
  refine(real_part(rows));
  refine(isnan(rows));
  return order;
}

// `into` has row-major arrays for the results that are wanted.
void sort_rows(const Array& rows, bool descending, const Sorted& into) {
  if (rows.size() == 0 || (!into.values && !into.indices)) return;
  if (!is_complex(rows.dtype)) return sort_real_rows(rows, descending, into);
  const Array dense = row_major(rows);
  const Array order = order_of_complex_rows(dense, descending);
  if (into.indices) store(into.indices, order);
  if (into.values) {
    store(into.values, reordered_rows(dense, order));
  }
}

Sorted sort_along(const Array& x, int axis, bool descending, bool wants_values,
                  bool wants_indices) {
  const int last = x.rank() - 1;
  const Array rows = move_axis(x, axis, last);
  Sorted sorted;
  if (wants_values) sorted.values = new_array(x.dtype, rows.shape());
  if (wants_indices) sorted.indices = new_array(RILL_INT64, rows.shape());
  sort_rows(rows, descending, sorted);
  for (Array* result : {&sorted.values, &sorted.indices}) {
    if (*result) *result = move_axis(*result, last, axis);
  }
  return sorted;
}

rill_status run_sort(const char* function, rill_array* result, rill_array x, int32_t axis,
                     bool descending, bool wants_indices, const rill_options* options) {
  return run(function, [&](Call& call) {
    const Array& input = call.array(x, "x");
    call.begin(result, options, kAllButDtype);
    const int along = checked_axis(axis, input.rank());
    Sorted sorted;
    Array& output = wants_indices ? sorted.indices : sorted.values;
    if (along == input.rank() - 1) {
      output = call.destination(wants_indices ? RILL_INT64 : input.dtype, input.shape());
      sort_rows(input, descending, sorted);
    } else {
      sorted = sort_along(input, along, descending, !wants_indices, wants_indices);
    }
    call.finish(row_major(output));
  });
}

}  // namespace

Array sort(const Array& x, int axis, bool descending) {
  return sort_along(x, axis, descending, true, false).values;
}

Array argsort(const Array& x, int axis, bool descending) {
  return sort_along(x, axis, descending, false, true).indices;
}

Sorted sort_with_indices(const Array& x, int axis, bool descending) {
  return sort_along(x, axis, descending, true, true);
}

}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_sort(rill_array* result, rill_array x, int32_t axis, bool descending,
                      const rill_options* options) {
  return run_sort(__func__, result, x, axis, descending, false, options);
}

rill_status rill_argsort(rill_array* result, rill_array x, int32_t axis, bool descending,
                         const rill_options* options) {
  return run_sort(__func__, result, x, axis, descending, true, options);
}

rill_status rill_sort_by_key(rill_array* sorted_keys, rill_array* sorted_values, rill_array keys,
                             rill_array values, int32_t axis, bool descending,
                             const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& by = call.array(keys, "keys");
    const Array& carried = call.array(values, "values");
    call.begin(options, kAllButDtype);
    const int along = checked_axis(axis, by.rank());
    if (carried.rank() < by.rank() || carried.layout.axes(0, by.rank()).shape != by.shape()) {
      fail(RILL_ERROR_SHAPE, "values has shape ", carried.shape(),
           ", which does not begin with that of keys, ", by.shape());
    }
    Sorted sorted =
        sort_along(by, along, descending, call.wants_first(sorted_keys), sorted_values != nullptr);
    Array moved;
    if (sorted.indices) {
      while (sorted.indices.rank() < carried.rank()) sorted.indices.layout.push_axis(1, 0);
      moved = take_along_axis(carried, sorted.indices, along, kInRange);
    }
    if (sorted.values) sorted.values = row_major(sorted.values);
    call.finish_all({{sorted_keys, &sorted.values}, {sorted_values, &moved}});
  });
}
