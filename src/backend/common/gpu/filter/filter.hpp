#pragma once

#include "common/gpu/launcher.hpp"
#include "common/primitives.hpp"

namespace rill::backend::gpu {

// One launch.
void filter(Launcher& launcher, const FilterWork& filter);

}  // namespace rill::backend::gpu
