#pragma once

#include <unistd.h>

#include <string_view>

#include "core/base/error.hpp"

namespace rill::core {

// Work that is done once, without the engine's lock. A fork cannot wait for it, since a driver may
// fork as it starts, so the child refuses what it inherits half done.
class SetUp {
 public:
  // Called with the lock, by each thread that finds the work unfinished.
  void begin(std::string_view subject) {
    if (process_ == 0) process_ = getpid();
    if (process_ == getpid()) return;
    fail(RILL_ERROR_UNAVAILABLE, "another thread was setting up ", subject,
         " when this process forked; use it once before the fork");
  }

 private:
  pid_t process_ = 0;
};

}  // namespace rill::core
