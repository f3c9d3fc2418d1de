#pragma once

#include "common/backend.hpp"
#include "common/gpu/launcher.hpp"

namespace rill::backend::gpu {

void spline(Launcher& launcher, const rill_primitive& primitive, const Workspace& workspace);
void distance(Launcher& launcher, const rill_primitive& primitive, const Workspace& workspace);

}  // namespace rill::backend::gpu
