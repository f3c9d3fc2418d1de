#pragma once

#include "common/backend.hpp"
#include "common/gpu/launcher.hpp"

namespace rill::backend::gpu {

// Runs a RECURRENCE or a POLYPHASE.
void filter_signals(Launcher& launcher, const rill_primitive& primitive,
                    const Workspace& workspace);

}  // namespace rill::backend::gpu
