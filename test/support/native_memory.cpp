#include "support/native_memory.hpp"

#include <dlfcn.h>

#include <cstdlib>
#include <cstring>
#include <stdexcept>

namespace rill::test {
namespace {

// Drivers are found at run time, so that the tests link to none and start where there is none.
template <class Result = int, class... Arguments>
Result call(const char* library, const char* name, Arguments... arguments) {
  void* module = dlopen(library, RTLD_NOW | RTLD_LOCAL);
  void* function = module != nullptr ? dlsym(module, name) : nullptr;
  if (function == nullptr) throw std::runtime_error(std::string("no ") + name + " in " + library);
  return reinterpret_cast<Result (*)(Arguments...)>(function)(arguments...);
}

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

constexpr const char* kOpenCl = "libOpenCL.so.1";

void* allocate_opencl(int64_t bytes, void* queue) {
  constexpr uint32_t kQueueContext = 0x1090;
  constexpr uint64_t kReadWrite = 1;
  void* context = nullptr;
  call(kOpenCl, "clGetCommandQueueInfo", queue, kQueueContext, sizeof context, &context, nullptr);
  return call<void*>(kOpenCl, "clCreateBuffer", context, kReadWrite, bytes, nullptr, nullptr);
}

// OpenCL keeps a released buffer until the work that uses it has ended.
void deallocate_opencl(void* buffer, int64_t /*bytes*/, void* /*queue*/) {
  call(kOpenCl, "clReleaseMemObject", buffer);
}

// A callback may come on a thread that has no current context.
template <class... Arguments>
int call_cuda(void* stream, const char* name, Arguments... arguments) {
  constexpr const char* kCuda = "libcuda.so.1";
  void* context = nullptr;
  call(kCuda, "cuStreamGetCtx", stream, &context);
  call(kCuda, "cuCtxPushCurrent_v2", context);
  const int status = call(kCuda, name, arguments..., stream);
  call(kCuda, "cuCtxPopCurrent_v2", &context);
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
