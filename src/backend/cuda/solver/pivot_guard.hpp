// cuSOLVER and cuBLAS multiply by a pivot's reciprocal, which overflows if the pivot is subnormal.
// Batched cuBLAS also goes wrong where a complex pivot's square is out of range. So a kernel looks
// at each matrix's pivots afterwards, and works such a matrix again by division.
#pragma once

#include "common/backend.hpp"
#include "common/gpu/launcher.hpp"

namespace rill::backend::cuda {

// For LU, SOLVE and TRIANGULAR_SOLVE. The originals are copies of those of a and b that it
// replaces.
void redo_for_tiny_pivots(gpu::Launcher& launcher, const DecomposeWork& work, void* original_a,
                          void* original_b, bool is_batched);

}  // namespace rill::backend::cuda
