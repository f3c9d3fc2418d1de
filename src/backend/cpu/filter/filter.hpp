#pragma once

#include "common/primitives.hpp"

namespace rill::backend::cpu {

int64_t workspace_bytes(const FilterWork& filter);
void run_filter(const FilterWork& filter, void* workspace);

}  // namespace rill::backend::cpu
