#pragma once

#include <rill/program.h>

#include "common/backend.hpp"
#include "common/gpu/launcher.hpp"

namespace rill::backend::gpu {

// Picks a kernel shape for the program, generates its source on first use, and launches it.
void run_program(Launcher& launcher, const rill_program& program, const Workspace& workspace);

// For rill_plugin_device_info.
int64_t max_fused_row(const Traits& traits);

// A kernel of no more points takes about as long as a launch does.
inline constexpr int kMostBriefPoints = 1 << 20;
bool is_brief(const rill_program& program);

}  // namespace rill::backend::gpu
