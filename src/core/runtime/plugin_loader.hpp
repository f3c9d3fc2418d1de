// Finding and opening plugins. None of this needs the engine lock.
#pragma once

#include <rill/plugin.h>

#include <string>
#include <vector>

namespace rill::core {

// The names of the plugins in RILL_PLUGIN_PATH and beside librill.
std::vector<std::string> plugin_names();

struct LoadedPlugin {
  rill_plugin table;  // a copy, which the child of a fork may disable
  std::vector<rill_plugin_device_info> devices;
};

// Throws RILL_ERROR_UNAVAILABLE with the reason.
LoadedPlugin load_plugin(const std::string& name);

}  // namespace rill::core
