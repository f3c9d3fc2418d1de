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
      compiler_(traits_.compute_capability),
      context_(retain_primary_context(device)),
      memory_(device, context_),
      kernels_(compiler_, counters()),
      radix_sort_(traits_.compute_units),
      fft_(context_) {}

std::unique_ptr<Stream> CudaDevice::create_stream(bool /*is_own*/) {
  return std::make_unique<CudaStream>(*this);
}

std::unique_ptr<Graph> CudaDevice::create_graph() { return std::make_unique<CudaGraph>(*this); }

void CudaDevice::clear_plans() {
  const ContextScope scope(context_);
  fft_.clear_plans();
}

}  // namespace rill::backend::cuda
