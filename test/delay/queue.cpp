#include "queue.hpp"

#include <algorithm>
#include <atomic>
#include <random>
#include <utility>

namespace rill::delay {
namespace {

constexpr int kLongestDelayMicroseconds = 2000;

std::atomic<unsigned> queues_made;

}  // namespace

Queue::Queue() : worker_([this] { work(); }) {}

Queue::~Queue() {
  {
    const std::scoped_lock lock(mutex_);
    is_closing_ = true;
    awaited_ = pushed_;
  }
  changed_.notify_all();
  worker_.join();
}

int64_t Queue::push(Job job) {
  const std::scoped_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  if (jobs_.size() == 1) changed_.notify_all();
  return ++pushed_;
}

int64_t Queue::last_pushed() {
  const std::scoped_lock lock(mutex_);
  return pushed_;
}

bool Queue::has_finished(int64_t job) {
  const std::scoped_lock lock(mutex_);
  return finished_ >= job;
}

void Queue::wait_for(int64_t job) {
  std::unique_lock lock(mutex_);
  if (finished_ >= job) return;
  awaited_ = std::max(awaited_, job);
  changed_.notify_all();
  changed_.wait(lock, [&] { return finished_ >= job; });
}

void Queue::work() {
  std::mt19937 random(queues_made++);
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return is_closing_ || !jobs_.empty(); });
    if (jobs_.empty()) return;
    // Half of the jobs start at once, so that a stream may also get ahead.
    if (random() % 2 == 0) {
      const std::chrono::microseconds delay(random() % kLongestDelayMicroseconds);
      changed_.wait_for(lock, delay, [&] { return awaited_ > finished_; });
    }
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    std::exchange(job, nullptr)();
    lock.lock();
    if (++finished_ <= awaited_) changed_.notify_all();
  }
}

}  // namespace rill::delay
