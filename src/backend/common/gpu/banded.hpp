#pragma once

#include "common/backend.hpp"
#include "common/banded.hpp"
#include "common/gpu/launcher.hpp"

namespace rill::backend::gpu {

void solve_banded(Launcher& launcher, const BandedWork& work, const Workspace& workspace);

}  // namespace rill::backend::gpu
