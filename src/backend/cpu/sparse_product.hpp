#pragma once

#include "common/sparse_product.hpp"

namespace rill::backend::cpu {

int64_t workspace_bytes(const SparseProductWork& work);
void run_sparse_product(const SparseProductWork& work, void* workspace);

}  // namespace rill::backend::cpu
