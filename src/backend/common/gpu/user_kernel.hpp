// The user's own kernels, for CUDA and OpenCL alike.
#pragma once

#include <rill/primitives/user_kernel.h>

#include "common/gpu/launcher.hpp"

namespace rill::backend::gpu {

void launch_user_kernel(Launcher& launcher, const rill_primitive& primitive);

}  // namespace rill::backend::gpu
