#pragma once

#include "common/backend.hpp"
#include "common/gpu/launcher.hpp"

namespace rill::backend::gpu {

// At most five launches, whatever the mask holds.
void label(Launcher& launcher, const rill_plugin_label& label, const Workspace& workspace);

}  // namespace rill::backend::gpu
