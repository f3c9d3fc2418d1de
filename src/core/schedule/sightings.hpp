// A trip to a GPU costs what thousands of elements do. So a loop that reads one element after
// another gets them a page at a time, and one that takes its indices from a part of a long array
// has the whole array checked once.
#pragma once

#include "core/graph/array.hpp"

namespace rill::core {

// For one element in memory, whose faults have been looked at. False if it has read nothing.
bool try_read_nearby(const Context& context, const Array& x, void* host);

// After the host has waited for a check of these indices. It may learn their array's extremes.
void note_index_check(const Context& context, const Array& indices);

}  // namespace rill::core
