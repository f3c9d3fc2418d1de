// The sort primitive, which scatters need as well as sorts.
#pragma once

#include "ops/common/primitive.hpp"
#include "ops/common/steps.hpp"

namespace rill::ops {

struct Sorted {
  Array values;
  Array indices;
};

// A stable sort of real rows along the last axis, into the row-major arrays that `into` has.
inline void sort_real_rows(const Array& rows, bool descending, const Sorted& into) {
  if (rows.size() == 0) return;
  const Array keys = row_major(rows);
  const int64_t length = keys.shape().back();
  call_primitive(RILL_PRIMITIVE_SORT, {keys.size() / length, length},
                 {reading(keys), writing(into.values), writing(into.indices)},
                 rill_sort_attributes{.descending = descending ? 1 : 0});
}

}  // namespace rill::ops
