#include "cuda/memory.hpp"

#include <algorithm>
#include <bit>

namespace rill::backend::cuda {

int64_t total_memory(CUdevice device) {
  size_t bytes = 0;
  check(driver().cuDeviceTotalMem(&bytes, device), "describe a device");
  return static_cast<int64_t>(bytes);
}

Memory::Memory(CUdevice device, CUcontext context)
    : context_(context), capacity_(total_memory(device)), stream_(make_stream(context)) {
  if (device_attribute(device, CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED) == 0) return;
  const ContextScope scope(context_);
  CUmemPoolProps properties{};
  properties.allocType = CU_MEM_ALLOCATION_TYPE_PINNED;
  properties.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
  properties.location.id = device;
  const CUresult result = driver().cuMemPoolCreate(&pool_, &properties);
  if (result != CUDA_SUCCESS) {
    pool_ = nullptr;
    log(RILL_LOG_WARNING,
        "freeing CUDA memory will wait for the whole device, as it has no pool: " +
            describe_result(result));
  }
}

// Once the allocating stream has passed an allocation, any stream may use it.
CUresult Memory::allocate_from_pool(CUdeviceptr* address, size_t bytes) {
  const CUresult result = driver().cuMemAllocFromPoolAsync(address, bytes, pool_, stream_.get());
  if (result == CUDA_SUCCESS) return driver().cuStreamSynchronize(stream_.get());
  driver().cuMemPoolTrimTo(pool_, 0);  // the pool may have grown before it gave up
  return result;
}

CUresult Memory::free_to_pool(CUdeviceptr address) {
  CUresult result = driver().cuMemFreeAsync(address, stream_.get());
  if (result == CUDA_SUCCESS) result = driver().cuStreamSynchronize(stream_.get());
  if (result == CUDA_SUCCESS) result = driver().cuMemPoolTrimTo(pool_, 0);
  return result;
}

void* Memory::allocate(int64_t bytes) {
  const ContextScope scope(context_);
  const size_t size = std::max<int64_t>(bytes, 1);
  CUdeviceptr address = 0;
  CUresult result = CUDA_ERROR_OUT_OF_MEMORY;
  if (bytes <= capacity_) {
    result =
        pool_ != nullptr ? allocate_from_pool(&address, size) : driver().cuMemAlloc(&address, size);
  }
  if (result != CUDA_SUCCESS) {
    fail(result, "allocate " + std::to_string(bytes) + " bytes on a device with " +
                     std::to_string(capacity_) + " in all");
  }
  return std::bit_cast<void*>(address);
}

void Memory::free(void* buffer) {
  const ContextScope scope(context_);
  const CUdeviceptr address = device_address(buffer);
  const CUresult result = pool_ != nullptr ? free_to_pool(address) : driver().cuMemFree(address);
  // As the process exits, the driver may go first and take the memory with it.
  if (result != CUDA_ERROR_DEINITIALIZED) check(result, "free memory");
}

void* allocate_aligned(const Workspace& workspace, int64_t bytes) {
  constexpr int64_t kAlignment = 256;
  auto* buffer = static_cast<char*>(workspace.allocate(bytes + kAlignment));
  return buffer + (-device_address(buffer) % kAlignment);
}

void* element_at(void* buffer, int64_t offset, int element_bytes) {
  return buffer == nullptr ? nullptr : static_cast<char*>(buffer) + offset * element_bytes;
}

}  // namespace rill::backend::cuda
