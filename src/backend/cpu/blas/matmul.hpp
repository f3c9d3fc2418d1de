#pragma once

#include "common/primitives.hpp"

namespace rill::backend::cpu {

// Also loads OpenBLAS if the product needs it, so that a failure comes before anything is queued.
int64_t workspace_bytes(const MatmulWork& matmul);
void run_matmul(const MatmulWork& matmul, void* workspace);

}  // namespace rill::backend::cpu
