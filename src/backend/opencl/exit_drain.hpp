#pragma once

#include "opencl/cl.hpp"

namespace rill::backend::opencl {

// While this lives, the process finishes the queue's work before it exits. A CPU driver compiles
// and runs kernels on threads of this process, which crash if its compiler is torn down first.
class ExitDrain {
 public:
  explicit ExitDrain(cl_command_queue queue);
  ExitDrain(const ExitDrain&) = delete;
  ExitDrain& operator=(const ExitDrain&) = delete;
  ~ExitDrain();

  // Call on a thread that queues work, so that its exit() drains before any static destructor.
  static void watch_this_thread();

 private:
  cl_command_queue queue_;
};

}  // namespace rill::backend::opencl
