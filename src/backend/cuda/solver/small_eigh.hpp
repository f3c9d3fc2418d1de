// Eigenvalues and vectors of matrices small enough for a warp's registers. cuSOLVER takes several
// times as long over a batch of these.
#pragma once

#include "common/backend.hpp"
#include "common/gpu/launcher.hpp"

namespace rill::backend::cuda {

bool is_small_eigh(const rill_plugin_decompose& work);
void small_eigh(gpu::Launcher& launcher, const rill_plugin_decompose& work);

}  // namespace rill::backend::cuda
