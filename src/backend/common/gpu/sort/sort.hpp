// The sort primitive in generated kernels, for CUDA and OpenCL alike.
#pragma once

#include "common/backend.hpp"
#include "common/gpu/launcher.hpp"

namespace rill::backend::gpu {

// Whether rows are short enough to be sorted in shared memory, by one kernel with no workspace.
bool sorts_in_one_group(const Traits& traits, const SortWork& sort);

// Only for rows that are that short.
void sort_in_groups(Launcher& launcher, const SortWork& sort);

// For rows of any length: a stable pass per byte of the key, over all rows at once.
void sort_by_radix(Launcher& launcher, const SortWork& sort, const Workspace& workspace);

// For each row, `count` of the kernels' type Pivot.
struct Pivots {
  void* buffer = nullptr;
  int count = 0;
};

// One stable pass, which orders the keys only by where they lie among the pivots' ranges.
void split_at_pivots(Launcher& launcher, const SortWork& sort, const Pivots& pivots,
                     const Workspace& workspace);

void partition(Launcher& launcher, const PartitionWork& work, const Workspace& workspace);

inline void sort(Launcher& launcher, const SortWork& sort, const Workspace& workspace) {
  if (sorts_in_one_group(launcher.traits(), sort)) {
    sort_in_groups(launcher, sort);
  } else {
    sort_by_radix(launcher, sort, workspace);
  }
}

}  // namespace rill::backend::gpu
