#pragma once

#include <mutex>

#include "cuda/driver.hpp"

namespace rill::backend::cuda {

// A context for a library's set-up, which may use the legacy stream or wait for its whole context.
// In the primary context either would spoil a graph that other code is capturing. This is a green
// context, which shares the primary's code and memory, so what is set up here runs there.
class SideContext {
 public:
  // Made on first use, with the primary context current. It is that one if the driver has no green
  // contexts for the device. Like the device, it is never destroyed.
  CUcontext get();

 private:
  std::once_flag once_;
  CUcontext context_ = nullptr;
};

}  // namespace rill::backend::cuda
