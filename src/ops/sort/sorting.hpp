// Stable sorts of any type, for composing other operations. The axis counts from 0 and is in range.
// Each result has storage of its own, but is row-major only if the axis is the last.
#pragma once

#include "ops/common.hpp"

namespace rill::ops {

Array sort(const Array& x, int axis, bool descending = false);
Array argsort(const Array& x, int axis, bool descending = false);

struct Sorted {
  Array values;
  Array indices;
};
// Both, from one sort.
Sorted sort_with_indices(const Array& x, int axis, bool descending = false);

}  // namespace rill::ops
