#pragma once

#include "common/banded.hpp"

namespace rill::backend::cpu {

// It loads OpenBLAS, and so fails at the call if that is missing.
int64_t workspace_bytes(const BandedWork& work);
void run_banded(const BandedWork& work, void* workspace);

}  // namespace rill::backend::cpu
