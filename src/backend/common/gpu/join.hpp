#pragma once

#include "common/gpu/launcher.hpp"
#include "common/primitives.hpp"

namespace rill::backend::gpu {

void join(Launcher& launcher, const JoinWork& join);

}  // namespace rill::backend::gpu
