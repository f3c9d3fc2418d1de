#pragma once

#include "common/gpu/launcher.hpp"
#include "common/primitives.hpp"

namespace rill::backend::gpu {

// The table of choices travels as kernel arguments: one launch if it fits `max_argument_bytes`,
// else one for each part of it that does.
void choose(Launcher& launcher, const ChooseWork& choose, int max_argument_bytes);

}  // namespace rill::backend::gpu
