#pragma once

#include <mutex>

#include "common/gpu/kernel_cache.hpp"
#include "opencl/hardware.hpp"

namespace rill::backend::opencl {

// A cl_kernel holds its arguments, so setting them and queueing it must be one step.
class Kernel {
 public:
  explicit Kernel(compute::kernel kernel) : kernel_(std::move(kernel)) {}
  void enqueue(cl_command_queue queue, const gpu::Launch& launch);

 private:
  compute::kernel kernel_;
  std::mutex mutex_;
};

class ClCompiler final : public gpu::Compiler {
 public:
  ClCompiler(const Hardware& hardware, compute::context context);
  std::string identity() const override;
  std::string compile(const std::string& source) override;
  // Returns a Kernel.
  void* load(const std::string& binary) override;
  bool needs_turns() const override;

 private:
  void build(const compute::program& program) const;

  const Hardware& hardware_;
  compute::context context_;
  std::string options_;
};

}  // namespace rill::backend::opencl
