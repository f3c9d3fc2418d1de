#pragma once

#include "common/backend.hpp"
#include "cuda/driver.hpp"

namespace rill::backend::cuda {

int64_t total_memory(CUdevice device);

// Device memory. cuMemFree waits for the whole device, so where the driver has stream-ordered pools
// this uses one, on a stream that does nothing else. It keeps nothing: caching is librill's job.
class Memory {
 public:
  Memory(CUdevice device, CUcontext context);
  void* allocate(int64_t bytes);
  void free(void* buffer);

 private:
  CUresult allocate_from_pool(CUdeviceptr* address, size_t bytes);
  CUresult free_to_pool(CUdeviceptr address);

  CUcontext context_;
  int64_t capacity_;
  OwnedStream stream_;
  CUmemoryPool pool_ = nullptr;
};

// Scratch memory at the 256-byte alignment that NVIDIA's libraries ask for and allocators need not
// give.
void* allocate_aligned(const Workspace& workspace, int64_t bytes);

// `buffer` may be null, and then so is the result.
void* element_at(void* buffer, int64_t offset, int element_bytes);

}  // namespace rill::backend::cuda
