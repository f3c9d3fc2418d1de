#pragma once

#include <rill/plugin.h>

#include "common/gpu/launcher.hpp"

namespace rill::backend::gpu {

// The table of choices travels as kernel arguments: one launch if it fits `max_argument_bytes`,
// else one for each part of it that does.
void choose(Launcher& launcher, const rill_plugin_choose& choose, int max_argument_bytes);

}  // namespace rill::backend::gpu
