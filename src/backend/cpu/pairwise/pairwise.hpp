#pragma once

#include "common/pairwise.hpp"

namespace rill::backend::cpu {

int64_t workspace_bytes(const PairwiseWork& work);
void run_pairwise(const PairwiseWork& work, void* workspace);

}  // namespace rill::backend::cpu
