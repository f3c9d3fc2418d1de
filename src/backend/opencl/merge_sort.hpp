// Boost.Compute's merge sort, for one long row on a CPU device.
#pragma once

#include "opencl/stream.hpp"

namespace rill::backend::opencl {

bool suits_merge_sort(const gpu::Traits& traits, const SortWork& sort);
void merge_sort(ClStream& stream, const SortWork& sort, const Workspace& workspace);

}  // namespace rill::backend::opencl
