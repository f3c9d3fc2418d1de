// Worker threads that can join a job within a microsecond, and always in the same seat, so that a
// loop of small kernels finds its data in each core's cache.
#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <vector>

namespace rill::backend::cpu {

// Lets the core's other hardware thread run while this one spins.
inline void relax() {
#if defined(__x86_64__) || defined(__i386__)
  __builtin_ia32_pause();
#elif defined(__aarch64__)
  asm volatile("yield");
#endif
}

// Its threads never end, so it must never be destroyed.
class ThreadPool {
 public:
  static constexpr int kMaxThreads = 1024;

  // `threads` counts the caller. An idle worker spins for `patience` before it sleeps.
  ThreadPool(int threads, std::chrono::microseconds patience);
  ~ThreadPool() = delete;

  // Calls job(0) here, and job(seat) on each worker below `seats` that is free before job(0)
  // returns. So job(0) must take up whatever the others leave. It must not throw.
  void run(int seats, const std::function<void(int seat)>& job);

 private:
  // Tells one job from another, and holds its number of seats. 0 is no job.
  using Ticket = uint32_t;

  // Where a caller offers its job. Further callers at the same time work alone.
  static constexpr int kBoards = 8;
  struct Board {
    alignas(64) std::atomic<Ticket> ticket{0};
    const std::function<void(int)>* job = nullptr;
    alignas(64) std::atomic<bool> taken{false};
    uint32_t jobs_posted = 0;
  };

  struct Worker {
    alignas(64) std::atomic<Ticket> current{0};
    alignas(64) std::atomic<uint32_t> asleep{0};
  };

  using Seen = std::array<Ticket, kBoards>;

  void serve(int seat);
  int find_job(int seat, const Seen& seen) const;
  int await_job(int seat, const Seen& seen);
  void wake_followers(int seat, Ticket ticket);
  void await_leaving(const Worker& worker, Ticket ticket) const;

  std::array<Board, kBoards> boards_;
  std::vector<Worker> workers_;  // by seat; the first is unused
  std::chrono::microseconds patience_;
};

}  // namespace rill::backend::cpu
