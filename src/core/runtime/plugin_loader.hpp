// Finding and opening plugins. None of this needs the engine lock.
#pragma once

#include <rill/plugin.h>

#include <string>
#include <vector>

namespace rill::core {

// The names of the plugins in RILL_PLUGIN_PATH and beside librill.
std::vector<std::string> plugin_names();

struct LoadedPlugin {
  rill_plugin table;  // with NULL for what the plugin's own table is too short to hold
  std::vector<rill_plugin_device_info> devices;
};

// Throws RILL_ERROR_UNAVAILABLE with the reason.
LoadedPlugin load_plugin(const std::string& name);

}  // namespace rill::core
