#pragma once

#include "ops/common/row_sort.hpp"
#include "ops/sort.hpp"

namespace rill::ops {

// What `sort` and `argsort` give, from one sort. The axis counts from 0 and is in range. Each
// result has storage of its own, but is row-major only if the axis is the last.
Sorted sort_with_indices(const Array& x, int axis, bool descending = false);

}  // namespace rill::ops
