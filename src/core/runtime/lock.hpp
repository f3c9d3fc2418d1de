// One lock guards all of the engine's bookkeeping. A call holds it throughout, and lets go of it
// to compile, enqueue, wait or run user code. So whatever may do one of those may also find, on
// its return, that other threads have changed the engine.
#pragma once

#include <functional>

#include "core/runtime/biased_mutex.hpp"

namespace rill::core {

inline constinit BiasedMutex engine_mutex;

// For destructors, which must keep the lock: `action` starts locked, at a point where it may
// unlock, before the lock's holder returns to the user.
void defer(std::function<void()> action);
void run_deferred() noexcept;
inline constinit bool has_deferred = false;

class Locked {
 public:
  Locked() { engine_mutex.lock(); }
  Locked(const Locked&) = delete;
  Locked& operator=(const Locked&) = delete;
  ~Locked() {
    if (has_deferred) run_deferred();
    engine_mutex.unlock();
  }
};

// No counted object may be copied or destroyed while one of these lives.
class Unlocked {
 public:
  Unlocked();
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
  ~Unlocked();
};

// Marks this thread as running a task's callback, which holds claims or a stream's turn: to queue
// work there or wait for it could be to wait for itself. Needs no lock.
class CallbackScope {
 public:
  explicit CallbackScope(bool is_inside = true);
  CallbackScope(const CallbackScope&) = delete;
  CallbackScope& operator=(const CallbackScope&) = delete;
  ~CallbackScope();

 private:
  bool was_inside_;
};
bool is_in_callback();
void refuse_inside_callback();

// Sleeps, unlocked, until some thread gives up its claims on storage.
void wait_for_claims();
void notify_claims_released();

}  // namespace rill::core
