// What the kernels that CUDA and OpenCL share need of either runtime.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace rill::backend::gpu {

enum class Dialect { kCuda, kOpenCl };

struct Traits {
  Dialect dialect = Dialect::kCuda;
  // CUDA, or NVIDIA's OpenCL: warps of 32, inline PTX, and a started group keeps making progress.
  bool is_nvidia = false;
  bool is_cpu = false;  // an OpenCL device that runs a group's items in turn, such as PoCL
  bool has_float64 = true;
  bool has_int64_atomics = true;
  int compute_capability = 0;  // 90 for the H100; 0 unless NVIDIA
  int compute_units = 1;
  int max_group_size = 256;
  int shared_bytes = 32768;       // that a kernel may declare statically
  int max_argument_bytes = 1024;  // pointers and the parameter block together
};

// One launch over a one-dimensional grid. The kernel is named rill_kernel. It takes the buffers
// and then, unless `parameters` is empty, one struct by value.
struct Launch {
  std::string_view key;  // any bytes; on one device, equal keys must mean equal source
  const std::function<std::string()>& source;  // called only for a key not seen before
  int64_t groups;                              // 1 to 2^31 - 1
  int group_size;
  std::span<void* const> buffers;  // device pointers, or cl_mem
  std::span<const std::byte> parameters;
  bool may_start_early = false;  // only if its first statement is rill_await_turn()
};

// One stream. Source is compiled with no headers, with correctly rounded division and square root,
// with denormals kept, and with no contraction into fused multiply-adds.
class Launcher {
 public:
  static constexpr int kCounterCount = 16384;

  virtual ~Launcher() = default;
  virtual const Traits& traits() const = 0;
  // Compiles or finds the kernel, queues it and counts it.
  virtual void launch(const Launch& launch) = 0;
  // A buffer of kCounterCount uint32 that belongs to the stream. It is all zero when a kernel
  // starts, and a kernel that uses it leaves it so.
  virtual void* counters() = 0;
};

}  // namespace rill::backend::gpu
