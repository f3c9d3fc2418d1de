#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "common/backend.hpp"
#include "common/gpu/staging.hpp"
#include "opencl/compiler.hpp"
#include "opencl/fft/plan.hpp"
#include "opencl/hardware.hpp"

namespace rill::backend::opencl {

// One device in one context: its own, or the user's.
class ClDevice final : public Device {
 public:
  // With no context, it makes one.
  ClDevice(const Hardware& hardware, const compute::context& context);

  void* allocate(int64_t bytes) override;
  void free(void* buffer, int64_t bytes) override;
  std::unique_ptr<Stream> create_stream(bool is_own) override;
  std::unique_ptr<Stream> wrap_stream(void* native) override;
  void* allocate_host(int64_t bytes) override;
  void free_host(void* host, int64_t bytes) override;
  void clear_plans() override { fft_plans_.clear(); }

  const Hardware& hardware() const { return hardware_; }
  const compute::context& context() const { return context_; }
  FftPlans& fft_plans() { return fft_plans_; }
  gpu::Staging& staging() { return staging_; }
  compute::command_queue create_queue(cl_command_queue_properties properties = 0) const;
  Kernel& kernel(const gpu::Launch& launch) {
    return *static_cast<Kernel*>(kernels_.find_or_compile(launch));
  }

 private:
  compute::buffer create_resident_buffer(int64_t bytes);
  bool is_pinned(const void* host);

  const Hardware& hardware_;
  compute::context context_;
  compute::command_queue allocation_queue_;
  ClCompiler compiler_;
  gpu::KernelCache kernels_;
  FftPlans fft_plans_;
  std::atomic<int64_t> allocated_bytes_{0};
  std::mutex pinned_mutex_;
  std::map<const void*, compute::buffer> pinned_;  // by where each is mapped
  gpu::Staging staging_{*this,
                        [this](const void* host) { return hardware_.is_gpu && !is_pinned(host); }};
};

}  // namespace rill::backend::opencl
