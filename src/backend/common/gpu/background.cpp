#include "common/gpu/background.hpp"

#include <unistd.h>

#include <algorithm>
#include <condition_variable>
#include <cstdlib>
#include <deque>
#include <mutex>
#include <system_error>
#include <thread>

namespace rill::backend::gpu {
namespace {

// Each takes about 50 MB while it compiles.
constexpr unsigned kMostThreads = 8;

class Workers {
 public:
  void add(std::function<void()> job) {
    const std::lock_guard lock(mutex_);
    if (is_exiting_) return;
    jobs_.push_back(std::move(job));
    if (running_ >= std::clamp(std::thread::hardware_concurrency(), 1U, kMostThreads)) return;
    try {
      std::thread([this] { work(); }).detach();
      ++running_;
    } catch (const std::system_error&) {
      jobs_.pop_back();
    }
  }

  void stop() {
    if (owner_ != getpid()) return;  // a forked child has none of the threads
    std::unique_lock lock(mutex_);
    is_exiting_ = true;
    ended_.wait(lock, [&] { return running_ == 0; });
  }

 private:
  void work() {
    std::unique_lock lock(mutex_);
    while (!jobs_.empty() && !is_exiting_) {
      const std::function<void()> job = std::move(jobs_.front());
      jobs_.pop_front();
      lock.unlock();
      job();
      lock.lock();
    }
    --running_;
    ended_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable ended_;
  std::deque<std::function<void()>> jobs_;
  unsigned running_ = 0;
  bool is_exiting_ = false;
  pid_t owner_ = getpid();
};

Workers& workers() {
  static Workers* const instance = [] {
    static_cast<void>(std::atexit([] { workers().stop(); }));
    return new Workers;
  }();
  return *instance;
}

// The exiting thread's destructors run before those of the statics that a compiler makes later.
struct MainThreadWatch {
  ~MainThreadWatch() {
    if (gettid() == getpid()) workers().stop();
  }
};

}  // namespace

void run_in_background(std::function<void()> job) {
  thread_local const MainThreadWatch watch;
  workers().add(std::move(job));
}

}  // namespace rill::backend::gpu
