// The eigensolver of cuSOLVER 12.0 gives wrong values, and vectors that are not orthogonal, when it
// meets a column whose squares are subnormal. Such a column may be given, as in a narrow Gaussian
// kernel, or be left by cancellation, as in a matrix of ones. So negligible elements are cleared,
// the rest are scaled up, and a slight shift of the diagonal puts a floor under what cancels.
#pragma once

#include "common/backend.hpp"
#include "common/gpu/launcher.hpp"

namespace rill::backend::cuda {

void guard_matrices(gpu::Launcher& launcher, const DecomposeWork& work);
// Takes the scale and the shift out of the eigenvalues.
void unguard_values(gpu::Launcher& launcher, const DecomposeWork& work);

}  // namespace rill::backend::cuda
