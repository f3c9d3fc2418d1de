#include "support/native_memory.hpp"

#include <cstdlib>
#include <cstring>

#include "support/drivers.hpp"

namespace rill::test {
namespace {

// Host memory is spoiled at both ends of its life, so that a use outside it gives wrong values.
constexpr int kSpoiled = 0xa5;

void* allocate_host(int64_t bytes, void* /*stream*/) {
  void* buffer = std::malloc(bytes);
  return buffer != nullptr ? std::memset(buffer, kSpoiled, bytes) : nullptr;
}

void deallocate_host(void* buffer, int64_t bytes, void* /*stream*/) {
  explicit_bzero(buffer, bytes);
  std::free(buffer);
}

void* allocate_opencl(int64_t bytes, void* queue) {
  constexpr uint64_t kReadWrite = 1;
  void* context = context_of_queue(queue);
  return call_driver<void*>(kOpenCl, "clCreateBuffer", context, kReadWrite, bytes, nullptr,
                            nullptr);
}

// OpenCL keeps a released buffer until the work that uses it has ended.
void deallocate_opencl(void* buffer, int64_t /*bytes*/, void* /*queue*/) {
  call_driver(kOpenCl, "clReleaseMemObject", buffer);
}

// A callback may come on a thread that has no current context.
template <class... Arguments>
int call_cuda(void* stream, const char* name, Arguments... arguments) {
  void* context = nullptr;
  call_driver(kCuda, "cuStreamGetCtx", stream, &context);
  call_driver(kCuda, "cuCtxPushCurrent_v2", context);
  const int status = call_driver(kCuda, name, arguments..., stream);
  call_driver(kCuda, "cuCtxPopCurrent_v2", &context);
  return status;
}

void* allocate_cuda(int64_t bytes, void* stream) {
  void* buffer = nullptr;
  return call_cuda(stream, "cuMemAllocAsync", &buffer, bytes) == 0 ? buffer : nullptr;
}

void deallocate_cuda(void* buffer, int64_t /*bytes*/, void* stream) {
  call_cuda(stream, "cuMemFreeAsync", buffer);
}

}  // namespace

NativeMemory native_memory(const std::string& backend) {
  if (backend == "cuda") return {allocate_cuda, deallocate_cuda};
  if (backend == "opencl") return {allocate_opencl, deallocate_opencl};
  return {allocate_host, deallocate_host};
}

}  // namespace rill::test
