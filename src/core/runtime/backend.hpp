#pragma once

#include <rill/plugin.h>

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/base/set_up.hpp"
#include "core/runtime/plugin_loader.hpp"

namespace rill::core {

class Device;

// A plugin by name, loaded on first need. Backends and devices are never destroyed.
class Backend {
 public:
  explicit Backend(std::string name) : name_(std::move(name)) {}

  const std::string& name() const { return name_; }
  bool is_loaded() const { return loaded_; }
  // Loads the plugin. Empty if it is unavailable.
  const std::vector<Device*>& try_devices();
  // The same, but fails with the reason.
  const std::vector<Device*>& devices();
  Device& device(int64_t index);
  // By an index from the plugin, which may have come upon more devices since it was loaded.
  Device& found_device(int32_t index);
  const std::string& why_unavailable() const { return reason_; }

 private:
  std::string name_;
  SetUp loading_;
  std::once_flag load_once_;
  std::optional<LoadedPlugin> plugin_;
  std::string reason_;
  bool loaded_ = false;
  std::vector<Device*> devices_;
};

// In the order in which they are preferred.
const std::vector<Backend*>& backends();
Backend& find_backend(std::string_view name);
// By a name such as "cuda" or "cuda:1".
Device& find_device(std::string_view name);

}  // namespace rill::core
