#include "cuda/device.hpp"

#include "cuda/graph.hpp"

namespace rill::backend::cuda {
namespace {

CUcontext retain_primary_context(CUdevice device) {
  CUcontext context = nullptr;
  check(driver().cuDevicePrimaryCtxRetain(&context, device), "open the device");
  return context;
}

}  // namespace

gpu::Traits device_traits(CUdevice device) {
  gpu::Traits traits;
  traits.dialect = gpu::Dialect::kCuda;
  traits.is_nvidia = true;
  traits.compute_capability =
      10 * device_attribute(device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) +
      device_attribute(device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
  traits.compute_units = device_attribute(device, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);
  traits.max_group_size = device_attribute(device, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
  traits.shared_bytes = device_attribute(device, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK);
  traits.max_argument_bytes = CudaStream::kMaxArgumentBytes;
  return traits;
}

CudaDevice::CudaDevice(CUdevice device)
    : traits_(device_traits(device)),
      context_(retain_primary_context(device)),
      compiler_(traits_.compute_capability, context_),
      memory_(device, context_),
      mailbox_(context_),
      kernels_(compiler_, counters()),
      radix_sort_(traits_.compute_units),
      blas_(captures_),
      fft_(context_, captures_) {}

std::unique_ptr<Stream> CudaDevice::create_stream(bool /*is_own*/) {
  return std::make_unique<CudaStream>(*this, StreamHandle(make_stream(context_)));
}

std::unique_ptr<Stream> CudaDevice::wrap_stream(void* native) {
  auto* stream = static_cast<CUstream>(native);
  if (!is_default_stream(stream) && context_of(stream) != context_) {
    throw Error(RILL_ERROR_ARGUMENT, "native is not a stream of its device's primary context");
  }
  return std::make_unique<CudaStream>(*this, StreamHandle(stream));
}

void* CudaDevice::allocate_host(int64_t bytes) {
  const ContextScope scope(context_);
  void* host = nullptr;
  const CUresult result = driver().cuMemHostAlloc(&host, bytes, CU_MEMHOSTALLOC_PORTABLE);
  if (result != CUDA_SUCCESS) fail(result, "pin " + std::to_string(bytes) + " bytes");
  return host;
}

void CudaDevice::free_host(void* host, int64_t /*bytes*/) {
  const ContextScope scope(context_);
  const CUresult result = driver().cuMemFreeHost(host);
  if (result != CUDA_ERROR_DEINITIALIZED) check(result, "free pinned memory");
}

// The driver knows the type only of memory that it has pinned or manages.
bool CudaDevice::is_pageable(const void* host) const {
  const ContextScope scope(context_);
  CUpointer_attribute asked = CU_POINTER_ATTRIBUTE_MEMORY_TYPE;
  unsigned type = 0;
  void* answer = &type;
  driver().cuPointerGetAttributes(1, &asked, &answer, device_address(host));
  return type == 0;
}

void* CudaDevice::take_counters() {
  const std::lock_guard lock(counters_mutex_);
  if (spare_counters_.empty()) return allocate(gpu::Launcher::kCounterCount * sizeof(uint32_t));
  void* counters = spare_counters_.back();
  spare_counters_.pop_back();
  return counters;
}

void CudaDevice::give_back_counters(void* counters) {
  const std::lock_guard lock(counters_mutex_);
  spare_counters_.push_back(counters);
}

std::unique_ptr<Graph> CudaDevice::create_graph() { return std::make_unique<CudaGraph>(*this); }

void CudaDevice::clear_plans() {
  const ContextScope scope(context_);
  fft_.clear_plans();
}

}  // namespace rill::backend::cuda
