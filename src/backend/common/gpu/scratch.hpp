// Small fixed kernels that prepare scratch memory for a generated one.
#pragma once

#include "common/gpu/launcher.hpp"

namespace rill::backend::gpu {

// Both take a multiple of 8 bytes.
void clear_scratch(Launcher& launcher, void* buffer, int64_t bytes);
// The bytes travel as kernel arguments, so the host's copy may go at once.
void upload_scratch(Launcher& launcher, void* buffer, std::span<const std::byte> bytes);

}  // namespace rill::backend::gpu
