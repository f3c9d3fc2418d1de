// What the filters of every backend share.
#pragma once

#include <vector>

#include "common/primitives.hpp"

namespace rill::backend {

inline bool is_sum(const FilterWork& filter) {
  return filter.kind == RILL_WINDOW_CORRELATE || filter.kind == RILL_WINDOW_CORRELATE_IN_DOUBLE;
}
// The type that elements take between being read and being written.
inline rill_dtype working_type(const FilterWork& filter) {
  return filter.kind == RILL_WINDOW_CORRELATE_IN_DOUBLE ? RILL_FLOAT64 : filter.dtype;
}

// Maps elements, read as signed integers of their width, to such integers in the filter's order.
// MAX reverses the order, so that it is a MIN. All four fields are sign-extended.
//
//   key = (bits & largest) > infinity ? nan : (bits < 0 ? bits ^ magnitude : bits) ^ flip
struct WindowKeys {
  explicit WindowKeys(const FilterWork& filter);
  int64_t magnitude = 0, flip = 0, infinity, nan;
};

// Puts the lesser of two values at `low` and the greater at `high`.
struct Comparator {
  int low, high;
  bool needs_low, needs_high;  // whether anything reads it afterwards
};

// Leaves at `rank` the value that sorting would: Batcher's network, less what cannot reach there.
std::vector<Comparator> selection_network(int count, int rank);

}  // namespace rill::backend
