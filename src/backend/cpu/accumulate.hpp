#pragma once

#include "common/primitives.hpp"

namespace rill::backend::cpu {

int64_t workspace_bytes(const AccumulateWork& accumulate);
void run_accumulate(const AccumulateWork& accumulate, void* workspace);

}  // namespace rill::backend::cpu
