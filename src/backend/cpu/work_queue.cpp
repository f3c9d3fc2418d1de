#include "cpu/work_queue.hpp"

#include <pthread.h>

#include <algorithm>
#include <cstdlib>
#include <thread>
#include <utility>
#include <vector>

#include "common/host.hpp"

namespace rill::backend::cpu {
namespace {
thread_local bool is_worker = false;
}

// Every live queue, for the sake of exit and fork.
class QueueRegistry {
 public:
  static QueueRegistry& instance() {
    static auto* const registry = new QueueRegistry;
    return *registry;
  }

  std::unique_lock<std::mutex> lock() { return std::unique_lock(mutex_); }

  // These need the lock.
  void add(WorkQueue* queue) { queues_.push_back(queue); }
  void remove(WorkQueue* queue) { std::erase(queues_, queue); }
  bool exiting() const { return exiting_; }
  bool forking() const { return forks_ > 0; }
  void wait_out_forks(std::unique_lock<std::mutex>& held) {
    forks_ended_.wait(held, [&] { return !forking(); });
  }

  // Workers must be idle before the libraries that they call are torn down. Handlers run newest
  // first, so registering late puts this one ahead of those libraries' own.
  void drain_at_exit() {
    if (std::exchange(drains_at_exit_, true)) return;
    std::atexit([] {
      QueueRegistry& registry = instance();
      if (const auto held = registry.lock()) registry.exiting_ = true;
      registry.drain();
    });
  }

  // New work is held back until the fork ends, since the child would never run it.
  static void drain_at_fork() {
    pthread_atfork(
        [] {
          if (const auto held = instance().lock()) ++instance().forks_;
          // A task that starts a program would wait for itself.
          if (is_worker) return;
          if (!instance().has_tasks()) return instance().drain();
          wait_at_fork([](void* /*context*/) { instance().drain(); }, nullptr);
        },
        [] {
          if (const auto held = instance().lock()) --instance().forks_;
          instance().forks_ended_.notify_all();
        },
        nullptr);
  }

 private:
  QueueRegistry() {
    pthread_atfork([] { instance().mutex_.lock(); }, [] { instance().mutex_.unlock(); },
                   [] {
                     for (WorkQueue* queue : instance().queues_) queue->restart_after_fork();
                     std::construct_at(&instance().forks_ended_);
                     instance().forks_ = 0;
                     instance().mutex_.unlock();
                   });
  }

  bool has_tasks() {
    const auto held = lock();
    return std::ranges::any_of(queues_,
                               [](const auto* queue) { return !queue->passed(queue->last_task_); });
  }

  void drain() {
    std::vector<std::shared_ptr<WorkQueue>> alive;
    if (const auto held = lock()) {
      for (WorkQueue* queue : queues_) {
        if (!queue->passed(queue->last_ticket())) alive.push_back(queue->shared_from_this());
      }
    }
    for (const auto& queue : alive) queue->wait(queue->last_ticket());
  }

  std::mutex mutex_;
  std::vector<WorkQueue*> queues_;
  std::condition_variable forks_ended_;
  int forks_ = 0;
  bool drains_at_exit_ = false;
  bool exiting_ = false;
};

namespace {
// Queued work takes memory, so a caller who is this far ahead waits.
constexpr WorkQueue::Ticket kMostQueued = 8192;

QueueRegistry& registry() { return QueueRegistry::instance(); }
// Made at load, so that a fork takes its lock after librill's, as calls do.
[[maybe_unused]] const QueueRegistry& kRegistry = registry();
}  // namespace

void drain_queues_first_at_fork() { QueueRegistry::drain_at_fork(); }

WorkQueue::WorkQueue() {
  // Queued tasks may call librill, so they must end before its handler takes its lock.
  [[maybe_unused]] static const bool drains = (drain_queues_first_at_fork(), true);
  const auto lock = registry().lock();
  registry().add(this);
}

WorkQueue::~WorkQueue() {
  const auto lock = registry().lock();
  registry().remove(this);
}

std::unique_lock<std::mutex> WorkQueue::wait_for_room() {
  auto lock = registry().lock();
  progress_.wait(lock, [&] { return issued_ - finished_ < kMostQueued; });
  registry().wait_out_forks(lock);
  return lock;
}

void WorkQueue::push(std::function<void()> work) { hand_over(wait_for_room(), std::move(work)); }

void WorkQueue::push_task(std::function<void()> work) {
  auto lock = wait_for_room();
  last_task_ = issued_ + 1;
  hand_over(std::move(lock), std::move(work));
}

void WorkQueue::push_marker(std::function<void()> work) {
  hand_over(registry().lock(), std::move(work));
}

void WorkQueue::hand_over(std::unique_lock<std::mutex> lock, std::function<void()> work) {
  if (registry().exiting()) {
    lock.unlock();
    return run_in_turn(work);
  }
  if (!has_worker_) {
    registry().drain_at_exit();
    std::thread([self = shared_from_this()] { self->serve(); }).detach();
    has_worker_ = true;
  }
  jobs_.push_back({issued_ + 1, std::move(work)});
  ++issued_;
  job_ready_.notify_one();
}

void WorkQueue::wait(Ticket ticket) {
  if (passed(ticket)) return;
  auto lock = registry().lock();
  progress_.wait(lock, [&] { return passed(ticket); });
}

void WorkQueue::rethrow_failure(Ticket ticket) {
  const auto lock = registry().lock();
  if (!failure_ || failed_ticket_ > ticket) return;
  failed_ticket_ = 0;
  std::rethrow_exception(std::exchange(failure_, {}));
}

void WorkQueue::close() {
  const auto lock = registry().lock();
  closed_ = true;
  job_ready_.notify_one();
}

bool WorkQueue::begin_if_idle() {
  const auto lock = registry().lock();
  if (!passed(issued_) || registry().forking()) return false;
  issued_.store(issued_ + 1, std::memory_order_release);
  return true;
}

void WorkQueue::begin_in_turn() {
  auto lock = registry().lock();
  registry().wait_out_forks(lock);
  const Ticket ahead = issued_++;
  progress_.wait(lock, [&] { return passed(ahead); });
}

void WorkQueue::finish() {
  const auto lock = registry().lock();
  finished_.store(finished_ + 1, std::memory_order_release);
  progress_.notify_all();
  if (!jobs_.empty()) job_ready_.notify_one();
}

void WorkQueue::serve() {
  is_worker = true;
  while (true) {
    auto lock = registry().lock();
    job_ready_.wait(lock,
                    [&] { return jobs_.empty() ? closed_ : passed(jobs_.front().ticket - 1); });
    if (jobs_.empty()) {
      has_worker_ = false;
      return;
    }
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    const Turn turn(*this);
    try {
      // What the job holds is let go before anyone sees it as finished.
      std::exchange(job.work, nullptr)();
    } catch (...) {
      keep_failure(job.ticket, std::current_exception());
    }
  }
}

void WorkQueue::keep_failure(Ticket ticket, const std::exception_ptr& failure) {
  const auto lock = registry().lock();
  if (failure_) return;
  failure_ = failure;
  failed_ticket_ = ticket;
}

void WorkQueue::restart_after_fork() {
  // The old ones count waiters that the child does not have.
  std::construct_at(&progress_);
  std::construct_at(&job_ready_);
  has_worker_ = false;
  if (passed(issued_)) return;
  // Only markers are left, unless a task forked. Destroying one might take the lock, which is held
  // here.
  std::construct_at(&jobs_);
  finished_ = issued_.load();
}

}  // namespace rill::backend::cpu
