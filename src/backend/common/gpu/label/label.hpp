#pragma once

#include "common/backend.hpp"
#include "common/gpu/launcher.hpp"

namespace rill::backend::gpu {

// At most five launches, whatever the mask holds.
void label(Launcher& launcher, const LabelWork& label, const Workspace& workspace);

}  // namespace rill::backend::gpu
