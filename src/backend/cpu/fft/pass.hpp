#pragma once

#include <cstdint>

namespace rill::backend::cpu {

// One sweep of a transform over its data, on all threads. Several streams may run it at once.
class Pass {
 public:
  virtual ~Pass() = default;
  virtual int64_t workspace_bytes() const { return 0; }
  virtual void run(void* input, void* output, void* workspace) const = 0;
};

}  // namespace rill::backend::cpu
