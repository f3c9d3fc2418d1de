#pragma once

#include <atomic>

#include "common/backend.hpp"
#include "opencl/compiler.hpp"
#include "opencl/fft/plan.hpp"
#include "opencl/hardware.hpp"

namespace rill::backend::opencl {

// One device in a context of its own.
class ClDevice final : public Device {
 public:
  explicit ClDevice(const Hardware& hardware);

  void* allocate(int64_t bytes) override;
  void free(void* buffer, int64_t bytes) override;
  std::unique_ptr<Stream> create_stream(bool is_own) override;
  void clear_plans() override { fft_plans_.clear(); }

  const Hardware& hardware() const { return hardware_; }
  cl_context context() const { return context_.get(); }
  FftPlans& fft_plans() { return fft_plans_; }
  OwnedQueue create_queue(cl_command_queue_properties properties = 0) const;
  Kernel& kernel(const gpu::Launch& launch) {
    return *static_cast<Kernel*>(kernels_.find_or_compile(launch));
  }

 private:
  OwnedBuffer create_resident_buffer(int64_t bytes) const;

  const Hardware& hardware_;
  OwnedContext context_;
  OwnedQueue allocation_queue_;
  ClCompiler compiler_;
  gpu::KernelCache kernels_;
  FftPlans fft_plans_;
  std::atomic<int64_t> allocated_bytes_{0};
};

}  // namespace rill::backend::opencl
