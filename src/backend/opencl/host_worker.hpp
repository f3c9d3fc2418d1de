#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "opencl/cl.hpp"

namespace rill::backend::opencl {

// Runs host code between a queue's commands. It has a thread of its own, since a driver's event
// callbacks come on threads that must not be kept waiting.
class HostWorker {
 public:
  explicit HostWorker(compute::command_queue& queue) : queue_(queue) {}
  HostWorker(const HostWorker&) = delete;
  HostWorker& operator=(const HostWorker&) = delete;
  ~HostWorker();

  // Waits while many jobs have not begun.
  void enqueue(void (*function)(void*), void* argument);

 private:
  struct Job {
    compute::event reached;
    compute::user_event finished;
    void (*function)(void*);
    void* argument;
  };

  void wait_for_room();
  void serve();

  compute::command_queue& queue_;
  std::mutex order_mutex_;  // keeps the jobs in the order of their commands
  std::mutex mutex_;
  std::condition_variable changed_;
  std::condition_variable job_taken_;
  std::deque<Job> jobs_;
  bool is_closed_ = false;
  std::thread thread_;
};

}  // namespace rill::backend::opencl
