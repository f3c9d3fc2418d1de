#include "core/runtime/fork.hpp"

#include <pthread.h>

#include <cstring>

#include "core/runtime/trace/trace_log.hpp"

namespace rill::core {
namespace {

std::vector<rill_plugin*>& tables_to_disable() {
  static auto* const tables = new std::vector<rill_plugin*>;
  return *tables;
}

rill_status answer_unavailable() { return RILL_ERROR_UNAVAILABLE; }

// Every function fails, whatever its arguments, but for those that letting go of an object calls.
void disable(rill_plugin& table) {
  const auto refusal = &answer_unavailable;
  auto* bytes = reinterpret_cast<std::byte*>(&table);
  for (size_t at = offsetof(rill_plugin, last_error); at < sizeof table; at += sizeof refusal) {
    std::memcpy(bytes + at, &refusal, sizeof refusal);
  }
  const auto do_nothing = [](auto... /*arguments*/) -> rill_status { return RILL_OK; };
  table.last_error = why_lost_to_fork;
  table.memory_free = do_nothing;
  table.host_free = do_nothing;
  table.stream_destroy = do_nothing;
  table.graph_destroy = do_nothing;
  table.event_record = do_nothing;
  table.event_destroy = do_nothing;
  table.event_query = [](rill_plugin_event* /*event*/, bool* done) -> rill_status {
    *done = true;
    return RILL_OK;
  };
}

// The handlers may be registered several times, and the outermost do the work.
thread_local int fork_depth = 0;
constinit rill_blocking_hooks fork_hooks{};

void before_fork() {
  if (fork_depth++ > 0) return;
  lock_for_fork();
  trace_mutex.lock();
}

void after_fork_in_parent() {
  if (--fork_depth > 0) return;
  trace_mutex.unlock();
  unlock_after_fork(false);
}

void after_fork_in_child() {
  if (--fork_depth > 0) return;
  for (rill_plugin* table : tables_to_disable()) disable(*table);
  restart_trace_in_child();
  trace_mutex.unlock();
  unlock_after_fork(true);
}

[[maybe_unused]] const bool kLocksAtFork = (lock_before_plugins_at_fork(), true);

}  // namespace

// The latest handler prepares first.
void lock_before_plugins_at_fork() {
  pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child);
}

void set_fork_hooks(const rill_blocking_hooks& hooks) { fork_hooks = hooks; }

void wait_at_fork(void (*wait)(void* context), void* context) {
  // The locks are held already if another plugin was loaded after the caller's.
  before_fork();
  const rill_blocking_hooks hooks = fork_hooks;
  const int outer_depth = std::exchange(fork_depth, 1) - 1;
  after_fork_in_parent();
  void* entered = hooks.enter != nullptr ? hooks.enter(hooks.context) : nullptr;
  wait(context);
  if (hooks.leave != nullptr) hooks.leave(hooks.context, entered);
  while (fork_depth < outer_depth) before_fork();
}

void disable_in_child_of_fork(const rill_plugin& table) {
  tables_to_disable().push_back(const_cast<rill_plugin*>(&table));
}

const char* why_lost_to_fork() {
  return "its driver was loaded before this process forked, and cannot be used in the child; use "
         "the cpu backend, or start the process afresh (Python's 'spawn')";
}

}  // namespace rill::core
