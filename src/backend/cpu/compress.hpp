#pragma once

#include "common/primitives.hpp"

namespace rill::backend::cpu {

int64_t workspace_bytes(const CompressWork& compress);
void run_compress(const CompressWork& compress, void* workspace);

}  // namespace rill::backend::cpu
