#pragma once

#include "ops/common/row_sort.hpp"
#include "ops/sort.hpp"

namespace rill::ops {

// What `sort` and `argsort` give, from one sort. The axis counts from 0 and is in range. Each
// result has storage of its own, but is row-major only if the axis is the last.
Sorted sort_with_indices(const Array& x, int axis, bool descending = false);

// Whether so many places of each row, along the last axis, are found faster than by a sort.
bool selects_faster(const Array& rows, int64_t places);
// Where that is so: fills `into` as a sort would, but only at the int64 places. Those are one list
// along the last axis for all the rows, or one for each.
void partition_rows(const Array& rows, const Array& places, bool descending, const Sorted& into);

}  // namespace rill::ops
