#pragma once

#include <pthread.h>

#include <atomic>
#include <mutex>

namespace rill::core {

// A mutex that one thread can take with no atomic instruction, once that thread has long been the
// only one to ask. Two such instructions would be a quarter of the cost of a small call. Any other
// thread first ends the favour, which takes it a system call.
class BiasedMutex {
 public:
  void lock() {
    const pthread_t self = this_thread();
    if (favoured_.load(std::memory_order_relaxed) == self) [[likely]] {
      is_favoured_inside_.store(true, std::memory_order_relaxed);
      // end_favour makes the processor's fence on this thread's behalf.
      std::atomic_signal_fence(std::memory_order_seq_cst);
      if (favoured_.load(std::memory_order_relaxed) == self) [[likely]]
        return;
      is_favoured_inside_.store(false, std::memory_order_release);
    }
    lock_and_count(self);
  }

  void unlock() {
    if (!holds_mutex_) [[likely]]
      return is_favoured_inside_.store(false, std::memory_order_release);
    holds_mutex_ = false;
    mutex_.unlock();
  }

  // For a fork, whose child must not find the inner mutex held by a thread that it lacks.
  void lock_without_favour();
  void forget_other_threads();

 private:
  static pthread_t this_thread() { return reinterpret_cast<pthread_t>(__builtin_thread_pointer()); }
  void lock_and_count(pthread_t self);
  void end_favour();

  std::atomic<pthread_t> favoured_{};
  std::atomic<bool> is_favoured_inside_{false};
  std::mutex mutex_;
  // The rest belongs to whoever has the lock.
  bool holds_mutex_ = false;
  // No other thread is ever favoured, since this one may be about to clear the flag above.
  pthread_t ever_favoured_{};
  pthread_t latest_{};
  int turns_in_a_row_ = 0;
};

}  // namespace rill::core
