#pragma once

#include <rill/plugin.h>

#include "core/base/error.hpp"

namespace rill::core {

// Levels are plugin.h's. RILL_LOG sets the lowest that is printed.
bool log_enabled(int32_t level);
void log_message(int32_t level, const char* message);

template <class... Parts>
void log(int32_t level, const Parts&... parts) {
  if (log_enabled(level)) log_message(level, text_of(parts...).c_str());
}

}  // namespace rill::core
