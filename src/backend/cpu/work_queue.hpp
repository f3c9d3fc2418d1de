#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>

#include "cpu/float_mode.hpp"

namespace rill::backend::cpu {

// Runs work in order: on the calling thread, or on a worker that starts at first need. Each piece
// of work has a ticket, counted from 1. Exit and fork wait for what has been queued.
class WorkQueue : public std::enable_shared_from_this<WorkQueue> {
 public:
  using Ticket = uint64_t;

  WorkQueue();
  ~WorkQueue();

  // Runs `work` on this thread if nothing is ahead of it, and says whether it did.
  template <class Work>
  bool run_if_idle(const Work& work) {
    if (!begin_if_idle()) return false;
    const Turn turn(*this);
    work();
    return true;
  }

  // Runs `work` on this thread once all that is ahead of it has run.
  template <class Work>
  void run_in_turn(const Work& work) {
    begin_in_turn();
    const Turn turn(*this);
    work();
  }

  // Hands `work` to the worker. What it throws is kept for rethrow_failure. Waits while the queue
  // is full or another thread forks.
  void push(std::function<void()> work);
  // The same for the user's code, which may need a lock that a forking thread holds.
  void push_task(std::function<void()> work);
  // For events, whose caller may hold librill's lock: does not wait, and a fork's child drops it.
  void push_marker(std::function<void()> work);

  Ticket last_ticket() const { return issued_; }
  bool passed(Ticket ticket) const { return finished_ >= ticket; }
  // True if all its work has ended, and no failure waits to be thrown. Takes no lock.
  bool is_idle() const { return passed(issued_) && failed_ticket_ == 0; }
  void wait(Ticket ticket);
  // Throws, once, the first failure among pushed work up to `ticket`.
  void rethrow_failure(Ticket ticket);
  // Lets the worker end once it has nothing to do.
  void close();

 private:
  friend class QueueRegistry;

  struct Job {
    Ticket ticket;
    std::function<void()> work;
  };

  class Turn {
   public:
    explicit Turn(WorkQueue& queue) : queue_(queue) {}
    ~Turn() { queue_.finish(); }

   private:
    WorkQueue& queue_;
    DefaultFloatMode mode_;
  };

  std::unique_lock<std::mutex> wait_for_room();
  void hand_over(std::unique_lock<std::mutex> lock, std::function<void()> work);
  bool begin_if_idle();
  void begin_in_turn();
  void finish();
  void serve();
  void keep_failure(Ticket ticket, const std::exception_ptr& failure);
  void restart_after_fork();

  // Written under the registry's mutex, which all queues share so that a fork can hold them all.
  std::atomic<Ticket> issued_{0};
  std::atomic<Ticket> finished_{0};
  std::deque<Job> jobs_;
  std::condition_variable progress_;
  std::condition_variable job_ready_;
  std::exception_ptr failure_;
  std::atomic<Ticket> failed_ticket_{0};  // 0 unless there is a failure
  Ticket last_task_ = 0;
  bool has_worker_ = false;
  bool closed_ = false;
};

// Makes a fork wait for every queue before it runs any handler that has been registered so far.
void drain_queues_first_at_fork();

}  // namespace rill::backend::cpu
