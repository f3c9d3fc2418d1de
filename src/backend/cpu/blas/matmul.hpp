#pragma once

#include "common/primitives.hpp"

namespace rill::backend::cpu {

// Small products do not, and need no workspace either.
bool needs_openblas(const MatmulWork& matmul);
// For those that do. It loads OpenBLAS, so that a failure comes before anything is queued.
int64_t workspace_bytes(const MatmulWork& matmul);
void run_matmul(const MatmulWork& matmul, void* workspace);

}  // namespace rill::backend::cpu
