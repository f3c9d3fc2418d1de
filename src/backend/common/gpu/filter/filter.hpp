#pragma once

#include <rill/plugin.h>

#include "common/gpu/launcher.hpp"

namespace rill::backend::gpu {

// One launch.
void filter(Launcher& launcher, const rill_plugin_filter& filter);

}  // namespace rill::backend::gpu
