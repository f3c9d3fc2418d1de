#include "core/runtime/biased_mutex.hpp"

#include <linux/membarrier.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <chrono>
#include <thread>
#include <utility>

namespace rill::core {
namespace {

// By then the thread has spent about as long on locking as the first favour takes to set up.
constexpr int kTurnsBeforeFavour = 1 << 16;

bool membarrier(int command) { return syscall(SYS_membarrier, command, 0, 0) == 0; }

}  // namespace

void BiasedMutex::lock_without_favour() {
  mutex_.lock();
  if (favoured_.load(std::memory_order_relaxed) != pthread_t{}) end_favour();
  holds_mutex_ = true;
}

[[gnu::noinline]] void BiasedMutex::lock_and_count(pthread_t self) {
  lock_without_favour();
  if (std::exchange(latest_, self) != self) turns_in_a_row_ = 0;
  if (++turns_in_a_row_ < kTurnsBeforeFavour) return;
  turns_in_a_row_ = 0;
  if ((ever_favoured_ == pthread_t{} || ever_favoured_ == self) &&
      membarrier(MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED)) {
    favoured_.store(ever_favoured_ = self, std::memory_order_relaxed);
  }
}

void BiasedMutex::end_favour() {
  constexpr std::chrono::microseconds kPause(50);
  favoured_.store(pthread_t{});
  // A sandbox may have come to forbid the call. No store stays unseen for this long.
  if (!membarrier(MEMBARRIER_CMD_PRIVATE_EXPEDITED)) std::this_thread::sleep_for(200 * kPause);
  while (is_favoured_inside_.load(std::memory_order_acquire)) std::this_thread::sleep_for(kPause);
}

void BiasedMutex::forget_other_threads() {
  is_favoured_inside_ = false;
  ever_favoured_ = {};
}

}  // namespace rill::core
