// The trace and profilers' ranges are a layer between librill and a plugin, which is not there when
// neither is wanted. So it sees all of the work, and otherwise costs nothing.
#pragma once

#include <rill/plugin.h>

#include <string>

namespace rill::core {

// The table to call for a device: `plugin` itself, or one that observes it.
const rill_plugin& observed(const rill_plugin& plugin, const rill_plugin_device_info& info);
// Comes between opening a device through that table and any other use of it.
void observe_device(const rill_plugin& table, rill_plugin_device* device, const std::string& label);

}  // namespace rill::core
