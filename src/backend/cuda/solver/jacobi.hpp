// Eigenvalues and singular values of matrices that fit a warp. On a batch of those, cuSOLVER's
// Jacobi routines are slower, and their vectors are further from orthogonal.
#pragma once

#include "common/backend.hpp"
#include "common/gpu/launcher.hpp"

namespace rill::backend::cuda {

inline bool suits_jacobi(const DecomposeWork& work) { return work.m <= 32; }
// EIGH or SVD.
void jacobi(gpu::Launcher& launcher, const DecomposeWork& work);

}  // namespace rill::backend::cuda
