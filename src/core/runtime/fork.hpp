// What is left of the engine in the child of a fork. A device that computes in host memory goes on,
// and its plugin sees to its own threads. A driver's threads and mappings are gone, so the child
// never calls the plugin of any other device that was listed before.
#pragma once

#include <rill/blocking.h>

#include "core/runtime/device.hpp"

namespace rill::core {

// A fork then takes the engine's lock before any lock that the plugins loaded so far take in their
// own handlers, as calls do. Called without the lock.
void lock_before_plugins_at_fork();
// `table` is what the device calls.
void disable_in_child_of_fork(const rill_plugin& table);

void set_fork_hooks(const rill_blocking_hooks& hooks);
// As rill_plugin_host describes it.
void wait_at_fork(void (*wait)(void* context), void* context);

// The lock's own part, in lock.cpp.
void lock_for_fork();
void unlock_after_fork(bool is_child);

// The last_error of a disabled table.
const char* why_lost_to_fork();

inline void refuse_if_lost_to_fork(const Device& device) {
  if (device.plugin().last_error == why_lost_to_fork) device.check(RILL_ERROR_UNAVAILABLE);
}

}  // namespace rill::core
