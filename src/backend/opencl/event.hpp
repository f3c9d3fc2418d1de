#pragma once

#include "common/backend.hpp"
#include "opencl/cl.hpp"

namespace rill::backend::opencl {

class ClEvent final : public Event {
 public:
  explicit ClEvent(OwnedEvent event) : event_(std::move(event)) {}
  cl_event handle() const { return event_.get(); }

  bool done() override {
    const auto status = query<cl_int>(clGetEventInfo, handle(), CL_EVENT_COMMAND_EXECUTION_STATUS);
    if (status < 0) fail(status, "queued work");
    return status == CL_COMPLETE;
  }

  void synchronize() override {
    cl_event event = handle();
    check(clWaitForEvents(1, &event), "clWaitForEvents");
  }

  double milliseconds_since(Event& start) override {
    return 1e-6 * static_cast<double>(nanoseconds() - dynamic_cast<ClEvent&>(start).nanoseconds());
  }

 private:
  int64_t nanoseconds() const {
    return query<cl_long>(clGetEventProfilingInfo, handle(), CL_PROFILING_COMMAND_END);
  }

  OwnedEvent event_;
};

}  // namespace rill::backend::opencl
