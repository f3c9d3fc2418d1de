#pragma once

#include <rill/rill.hpp>

#include <chrono>
#include <future>

namespace rill::test {

// Host tasks that hold their streams until the gate opens. They give up after a while, so that a
// wait for one is a failure and not a hang.
class Gate {
 public:
  void hold(const std::vector<TaskArgument>& arguments, const Stream& stream = {}) const {
    submit_task("gate", arguments,
                [opened = opened_](const TaskFrame& /*frame*/) {
                  if (opened.wait_for(std::chrono::seconds(30)) == std::future_status::timeout) {
                    throw std::runtime_error("the gate was waited for before it was opened");
                  }
                },
                {.stream = stream, .host = true});
  }
  void open() { promise_.set_value(); }

 private:
  std::promise<void> promise_;
  std::shared_future<void> opened_ = promise_.get_future();
};

}  // namespace rill::test

// For a test that goes on working behind a closed gate.
#define RILL_SKIP_UNLESS_GATES_HOLD_ONE_STREAM()                                              \
  if (::rill::test::backend_name() == "cuda")                                                 \
  GTEST_SKIP() << "CUDA may run the host code of all streams on one thread, and wait for it " \
                  "when it loads a kernel"
