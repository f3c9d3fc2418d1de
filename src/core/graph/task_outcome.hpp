#pragma once

#include <atomic>
#include <mutex>
#include <optional>

#include "core/base/error.hpp"

namespace rill::core {

// How some tasks that run later, on other threads, have ended. Needs no lock.
class TaskOutcome {
 public:
  explicit TaskOutcome(size_t tasks) : unfinished_(tasks) {}

  // For each of the tasks, with why it failed or nothing.
  void finish(const std::optional<Error>& failure) {
    if (failure) {
      const std::lock_guard lock(mutex_);
      if (!has_failed_) failure_ = failure;
      has_failed_ = true;
    }
    --unfinished_;
  }

  bool is_finished() const { return unfinished_ == 0; }
  bool has_failed() const { return has_failed_; }
  // The first, once there is one.
  const Error& failure() const { return *failure_; }

 private:
  std::atomic<size_t> unfinished_;
  std::atomic<bool> has_failed_ = false;
  std::mutex mutex_;
  std::optional<Error> failure_;
};

}  // namespace rill::core
