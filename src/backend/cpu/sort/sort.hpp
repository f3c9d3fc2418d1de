#pragma once

#include "common/primitives.hpp"

namespace rill::backend::cpu {

int64_t workspace_bytes(const SortWork& sort);
void run_sort(const SortWork& sort, void* workspace);

}  // namespace rill::backend::cpu
