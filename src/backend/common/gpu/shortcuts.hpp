#pragma once

#include "common/gpu/float_sums.hpp"

namespace rill::backend::gpu {

// Adds those of the optional primitives that the shared kernels have.
inline void list_shortcuts(const Traits& traits, rill_plugin_device_info& info) {
  info.primitives |= primitive_bit(RILL_PRIMITIVE_JOIN) | primitive_bit(RILL_PRIMITIVE_PARTITION);
  if (!has_float_sums(traits)) return;
  info.primitives |= primitive_bit(RILL_PRIMITIVE_ACCUMULATE);
  info.flags |= RILL_DEVICE_ONLY_FLOAT_SUMS;
}

}  // namespace rill::backend::gpu
