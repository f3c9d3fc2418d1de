#pragma once

#include "common/primitives.hpp"

namespace rill::backend::cpu {

int64_t workspace_bytes(const SortWork& sort);
void run_sort(const SortWork& sort, void* workspace);

int64_t workspace_bytes(const PartitionWork& partition);
void run_partition(const PartitionWork& partition, void* workspace);

// The positions that sort some signed integers of that many bytes, found on the calling thread.
// `spare` has room for as many.
void find_order(const void* keys, int bytes, int64_t count, int64_t* order, int64_t* spare);

}  // namespace rill::backend::cpu
