#pragma once

#include "common/gpu/launcher.hpp"
#include "common/pairwise.hpp"

namespace rill::backend::gpu {

void pairwise(Launcher& launcher, const PairwiseWork& work);

}  // namespace rill::backend::gpu
