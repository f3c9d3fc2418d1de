// A merge sort, for one long row on a CPU device.
#pragma once

#include "common/backend.hpp"
#include "common/gpu/launcher.hpp"

namespace rill::backend::opencl {

bool suits_merge_sort(const gpu::Traits& traits, const SortWork& sort);
void merge_sort(gpu::Launcher& launcher, const SortWork& sort, const Workspace& workspace);

}  // namespace rill::backend::opencl
