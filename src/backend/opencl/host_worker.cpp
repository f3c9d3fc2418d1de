#include "opencl/host_worker.hpp"

namespace rill::backend::opencl {
namespace {

// The time that drivers take to end a job grows with the number of commands queued behind it.
constexpr size_t kMaxWaitingJobs = 256;

}  // namespace

HostWorker::~HostWorker() {
  if (!thread_.joinable()) return;
  {
    const std::lock_guard lock(mutex_);
    is_closed_ = true;
  }
  changed_.notify_one();
  thread_.join();
}

void HostWorker::enqueue(void (*function)(void*), void* argument) {
  const std::lock_guard in_order(order_mutex_);
  if (!thread_.joinable()) thread_ = std::thread([this] { serve(); });
  wait_for_room();
  Job job = checked("queueing host code", [&] {
    compute::user_event finished(queue_.get_context());
    compute::event reached = queue_.enqueue_marker({});
    queue_.flush();
    queue_.enqueue_barrier(finished);
    return Job{std::move(reached), std::move(finished), function, argument};
  });
  const std::lock_guard lock(mutex_);
  jobs_.push_back(std::move(job));
  changed_.notify_one();
}

void HostWorker::wait_for_room() {
  std::unique_lock lock(mutex_);
  job_taken_.wait(lock, [&] { return jobs_.size() < kMaxWaitingJobs; });
}

void HostWorker::serve() {
  while (true) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return is_closed_ || !jobs_.empty(); });
    if (jobs_.empty()) return;
    const Job job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job_taken_.notify_one();
    const cl_int status = clWaitForEvents(1, &job.reached.get());
    if (status == CL_SUCCESS) job.function(job.argument);
    // A failure, being negative, fails the commands that follow.
    clSetUserEventStatus(job.finished.get(), status == CL_SUCCESS ? CL_COMPLETE : status);
  }
}

}  // namespace rill::backend::opencl
