#pragma once

#include "common/backend.hpp"
#include "opencl/cl.hpp"

namespace rill::backend::opencl {

class ClEvent final : public Event {
 public:
  explicit ClEvent(compute::event event) : event_(std::move(event)) {}
  const compute::event& handle() const { return event_; }

  bool done() override {
    const cl_int status = checked("asking about an event", [&] { return event_.status(); });
    if (status < 0) fail(status, "queued work");
    return status == CL_COMPLETE;
  }

  void synchronize() override {
    checked("waiting for an event", [&] { event_.wait(); });
  }

  double milliseconds_since(Event& start) override {
    return 1e-6 * static_cast<double>(nanoseconds() - dynamic_cast<ClEvent&>(start).nanoseconds());
  }

 private:
  int64_t nanoseconds() const {
    return checked("reading an event's time",
                   [&] { return event_.get_profiling_info<cl_long>(CL_PROFILING_COMMAND_END); });
  }

  compute::event event_;
};

}  // namespace rill::backend::opencl
