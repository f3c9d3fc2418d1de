#pragma once

#include "common/gpu/launcher.hpp"
#include "common/primitives.hpp"

namespace rill::backend::gpu {

// Whether it is the part of DECOMPOSE that RILL_DEVICE_SMALL_DECOMPOSE names.
bool is_small_elimination(const DecomposeWork& work);
void eliminate(Launcher& launcher, const DecomposeWork& work);

}  // namespace rill::backend::gpu
