#pragma once

#include "common/gpu/kernel_writer.hpp"

namespace rill::backend::gpu {

// For a scan in one launch: given the group's own Run in step_total[0], leaves the total of all the
// earlier splits of the row in totalN[0]. Needs warps, a group of 256, and `scratch` cleared.
void write_look_back(KernelWriter& writer, int index);

}  // namespace rill::backend::gpu
