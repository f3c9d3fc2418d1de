#pragma once

#include "common/gpu/launcher.hpp"
#include "common/primitives.hpp"

namespace rill::backend::opencl {

// The part of DECOMPOSE that RILL_DEVICE_SMALL_DECOMPOSE names.
void eliminate(gpu::Launcher& launcher, const DecomposeWork& work);

}  // namespace rill::backend::opencl
