#include "core/runtime/lock.hpp"

#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <utility>

#include "core/base/log.hpp"
#include "core/runtime/blocking.hpp"
#include "core/runtime/fork.hpp"

namespace rill::core {
namespace {

int unlocked_calls = 0;
bool has_lost_calls = false;  // those of other threads, at a fork
int claim_waiters = 0;
uint64_t releases_to_waiters = 0;
thread_local bool is_inside_callback = false;

// Neither is ever destroyed: calls may still come while the process exits.
std::condition_variable_any& claims_released() {
  static auto* const condition = new std::condition_variable_any;
  return *condition;
}

std::deque<std::function<void()>>& deferred() {
  static auto* const actions = new std::deque<std::function<void()>>;
  return *actions;
}

}  // namespace

// The hooks may take a runtime's own lock, so they only ever run without this one.
Unlocked::Unlocked() {
  ++unlocked_calls;
  engine_mutex.unlock();
  enter_blocking();
}

Unlocked::~Unlocked() {
  leave_blocking();
  engine_mutex.lock();
  --unlocked_calls;
}

void lock_for_fork() { engine_mutex.lock_without_favour(); }

void unlock_after_fork(bool is_child) {
  if (is_child) {
    has_lost_calls |= std::exchange(unlocked_calls, 0) > 0;
    claim_waiters = 0;
    engine_mutex.forget_other_threads();
    std::construct_at(&claims_released());
  }
  engine_mutex.unlock();
}

void defer(std::function<void()> action) {
  deferred().push_back(std::move(action));
  has_deferred = true;
}

[[gnu::noinline]] void run_deferred() noexcept {
  auto& actions = deferred();
  while (!actions.empty() && !is_inside_callback) {
    const std::function<void()> action = std::move(actions.front());
    actions.pop_front();
    try {
      action();
    } catch (const std::exception& error) {
      log(RILL_LOG_ERROR, "while cleaning up: ", error.what());
    }
  }
  has_deferred = !actions.empty();
}

CallbackScope::CallbackScope(bool is_inside)
    : was_inside_(std::exchange(is_inside_callback, is_inside)) {}

CallbackScope::~CallbackScope() { is_inside_callback = was_inside_; }

bool is_in_callback() { return is_inside_callback; }

void refuse_inside_callback() {
  if (is_inside_callback) {
    fail(RILL_ERROR_UNSUPPORTED, "a task's callback cannot queue Rill's work or wait for it");
  }
}

void wait_for_claims() {
  if (has_lost_calls && unlocked_calls <= claim_waiters) {
    fail(RILL_ERROR_UNAVAILABLE, "another thread was using the array when this process forked");
  }
  const uint64_t seen = releases_to_waiters;
  ++claim_waiters;
  {
    const Unlocked unlocked;
    std::unique_lock lock(engine_mutex);
    claims_released().wait(lock, [&] { return releases_to_waiters != seen; });
  }
  --claim_waiters;
}

void notify_claims_released() {
  if (claim_waiters == 0) return;
  ++releases_to_waiters;
  claims_released().notify_all();
}

}  // namespace rill::core
