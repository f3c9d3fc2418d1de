#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace rill::delay {

using Job = std::function<void()>;

// Runs jobs in order on a thread of its own, each after a random delay. Waiting for a job ends the
// delays up to it, so ordered work is fast, and work that nobody waits for is overtaken.
class Queue {
 public:
  Queue();
  ~Queue();

  // Returns the job's number, from 1.
  int64_t push(Job job);
  int64_t last_pushed();
  bool has_finished(int64_t job);
  void wait_for(int64_t job);

 private:
  void work();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Job> jobs_;
  int64_t pushed_ = 0;
  int64_t awaited_ = 0;
  int64_t finished_ = 0;
  bool is_closing_ = false;
  std::thread worker_;
};

}  // namespace rill::delay
