// Sets and complex sorts by the merge primitive, where the device has it and it pays.
#pragma once

#include <rill/primitives/merge.h>

#include "ops/common/row_sort.hpp"

namespace rill::ops {

bool can_merge_sets(const Array& a, const Array& b);
// Where that is so: the set of that kind. An input that does not ascend is replaced by its sorted
// values. The result is false if either has a NaN, and for a union that one sort makes as fast.
Array merged_set(int kind, Array& a, Array& b);

bool sorts_by_merging(const Array& rows);
// Where that is so: fills the row-major arrays that `into` has.
void sort_by_merging(const Array& row, bool descending, const Sorted& into);

}  // namespace rill::ops
