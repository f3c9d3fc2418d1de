#pragma once

#include <mutex>
#include <vector>

#include "common/backend.hpp"
#include "common/gpu/kernel_cache.hpp"
#include "common/gpu/staging.hpp"
#include "cuda/blas.hpp"
#include "cuda/compiler.hpp"
#include "cuda/driver.hpp"
#include "cuda/fft.hpp"
#include "cuda/mailbox.hpp"
#include "cuda/memory.hpp"
#include "cuda/solver/solver.hpp"
#include "cuda/sort/radix_sort.hpp"

namespace rill::backend::cuda {

gpu::Traits device_traits(CUdevice device);

// Works in the device's primary context, so that it shares memory with the CUDA runtime's users.
class CudaDevice final : public Device {
 public:
  explicit CudaDevice(CUdevice device);

  void* allocate(int64_t bytes) override { return memory_.allocate(bytes); }
  void free(void* buffer, int64_t /*bytes*/) override { memory_.free(buffer); }
  std::unique_ptr<Stream> create_stream(bool is_own) override;
  std::unique_ptr<Stream> wrap_stream(void* native) override;
  void* allocate_host(int64_t bytes) override;
  void free_host(void* host, int64_t bytes) override;
  void clear_plans() override;
  std::unique_ptr<Graph> create_graph() override;

  // A stream's counters. They are reused, since a stream may be wrapped for a single call.
  void* take_counters();
  void give_back_counters(void* counters);

  CUcontext context() const { return context_; }
  const gpu::Traits& traits() const { return traits_; }
  gpu::KernelCache& kernels() { return kernels_; }
  Mailbox& mailbox() { return mailbox_; }
  RadixSort& radix_sort() { return radix_sort_; }
  Captures& captures() { return captures_; }
  Blas& blas() { return blas_; }
  Solver& solver() { return solver_; }
  Fft& fft() { return fft_; }
  gpu::Staging& staging() { return staging_; }

 private:
  bool is_pageable(const void* host) const;

  gpu::Traits traits_;
  CUcontext context_;
  NvrtcCompiler compiler_;
  Memory memory_;
  Mailbox mailbox_;
  gpu::KernelCache kernels_;
  RadixSort radix_sort_;
  Captures captures_;
  Blas blas_;
  Solver solver_{captures_};
  Fft fft_;
  gpu::Staging staging_{*this, [this](const void* host) { return is_pageable(host); }};
  std::mutex counters_mutex_;
  std::vector<void*> spare_counters_;
};

}  // namespace rill::backend::cuda
