// Float scatter sums with no sort. The terms of a place are added as integers of 128 bits, scaled
// to its largest term, so their order changes no bit. A group sums one bucket of neighbouring
// places in shared memory, after up to two passes have dealt the terms into the buckets.
#pragma once

#include <rill/plugin.h>

#include "common/backend.hpp"
#include "common/gpu/launcher.hpp"

namespace rill::backend::gpu {

bool has_float_sums(const Traits& traits);
// ACCUMULATE, as far as RILL_DEVICE_ONLY_FLOAT_SUMS says.
void add_floats(Launcher& launcher, const AccumulateWork& work, const Workspace& workspace);

// Says how much of ACCUMULATE the shared kernels have on this device.
inline void limit_accumulation(const Traits& traits, rill_plugin_device_info& info) {
  if (has_float_sums(traits)) {
    info.flags |= RILL_DEVICE_ONLY_FLOAT_SUMS;
  } else {
    info.primitives &= ~primitive_bit(RILL_PRIMITIVE_ACCUMULATE);
  }
}

}  // namespace rill::backend::gpu
