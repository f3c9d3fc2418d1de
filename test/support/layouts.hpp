// The same values in each of the forms that an input can take.
#pragma once

#include "support/reference.hpp"

namespace rill::test {

enum class Layout { kDense, kOffset, kStrided, kReversed, kTransposed, kBroadcast, kPending };

inline constexpr Layout kAllLayouts[] = {Layout::kDense,    Layout::kOffset,     Layout::kStrided,
                                         Layout::kReversed, Layout::kTransposed, Layout::kBroadcast,
                                         Layout::kPending};

const char* layout_name(Layout layout);

struct Input {
  Array array;
  // Those given, except that a broadcast repeats the first slice along axis 0.
  Reference values;
};

// Only a pending input needs a kernel. Memory around and between the elements holds other values.
Input make_input(const Reference& values, Layout layout);

}  // namespace rill::test
