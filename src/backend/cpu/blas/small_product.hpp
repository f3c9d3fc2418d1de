// Real products whose factors lie in the nearest cache as they are. OpenBLAS would pack them, into
// a buffer that threads take turns to get.
#pragma once

#include <cstdint>

#include "common/primitives.hpp"

namespace rill::backend::cpu {

// Computes the products [begin, end) of the batch.
using ProductKernel = void (*)(const MatmulWork& matmul, int64_t begin, int64_t end);

// NULL unless the work is such a product, and is neither scaled nor added to.
ProductKernel find_small_product(const MatmulWork& matmul);

}  // namespace rill::backend::cpu
