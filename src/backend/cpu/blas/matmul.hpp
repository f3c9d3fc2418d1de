#pragma once

#include <rill/plugin.h>

namespace rill::backend::cpu {

// Also loads OpenBLAS if the product needs it, so that a failure comes before anything is queued.
int64_t workspace_bytes(const rill_plugin_matmul& matmul);
void run_matmul(const rill_plugin_matmul& matmul, void* workspace);

}  // namespace rill::backend::cpu
