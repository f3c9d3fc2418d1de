// What CUDA's own tracing sees of the process, the inside of NVIDIA's libraries included.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "support/function_ref.hpp"

namespace rill::test {

struct Sightings {
  int64_t on_stream = 0;  // kernels, copies and memsets
  std::vector<std::string> off_stream;
  // Off the stream, with no wait for the default stream before the stream's next work.
  std::vector<std::string> unawaited;
  // Names of driver and runtime functions.
  std::vector<std::string> device_waits;
  std::vector<std::string> allocations;
};

// Throws if CUPTI fails or drops a record. It waits for the stream's context before and after the
// action, unseen.
Sightings watch(void* native_stream, FunctionRef<void()> action);

// cuCtxSynchronize and cuStreamSynchronize, as a library might call them.
void synchronize_context_of(void* native_stream);
void synchronize_default_stream_of(void* native_stream);

}  // namespace rill::test
