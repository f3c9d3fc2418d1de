#pragma once

#include <rill/plugin.h>

namespace rill::backend {

// Called once, before any other thread enters the plugin.
void set_host(const rill_plugin_host* host);

// For a fork handler whose `wait` is for a task's code.
void wait_at_fork(void (*wait)(void* context), void* context);

}  // namespace rill::backend
