#pragma once

#include <cstdlib>
#include <string_view>

namespace rill::core {

// A switch is on unless its variable is set to 0.
inline bool environment_switch(const char* name) {
  const char* setting = std::getenv(name);
  return setting == nullptr || std::string_view(setting) != "0";
}

}  // namespace rill::core
