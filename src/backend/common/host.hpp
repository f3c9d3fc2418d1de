#pragma once

#include <rill/plugin.h>

namespace rill::backend {

// Called once, before any other thread enters the plugin.
void set_host(const rill_plugin_host* host);

}  // namespace rill::backend
