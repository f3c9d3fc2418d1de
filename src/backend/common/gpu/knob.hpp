// Switches for measuring schedules against each other, read only if RILL_KNOBS is set.
#pragma once

#include <cstdlib>

namespace rill::backend::gpu {

inline int knob(const char* name, int usual) {
  static const bool is_on = std::getenv("RILL_KNOBS") != nullptr;
  const char* text = is_on ? std::getenv(name) : nullptr;
  return text != nullptr ? std::atoi(text) : usual;
}

}  // namespace rill::backend::gpu
