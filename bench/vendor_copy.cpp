#include "vendor_copy.hpp"

#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <vector>

#include "vendor_library.hpp"

namespace rill::bench {
namespace {

// The driver's name for what cudaMemcpyAsync does between device buffers.
class CudaCopy final : public VendorCopy {
 public:
  CudaCopy(void* stream, std::span<const float> values)
      : stream_(stream), bytes_(values.size_bytes()) {
    cuda_.require("cuStreamGetCtx", stream_, &context_);
    cuda_.require("cuCtxPushCurrent_v2", context_);
    cuda_.require("cuMemAlloc_v2", &source_, bytes_);
    cuda_.require("cuMemAlloc_v2", &target_, bytes_);
    cuda_.require("cuMemcpyHtoDAsync_v2", source_, values.data(), bytes_, stream_);
  }
  ~CudaCopy() override {
    cuda_.call<int>("cuMemFree_v2", source_);
    cuda_.call<int>("cuMemFree_v2", target_);
    cuda_.call<int>("cuCtxPopCurrent_v2", &context_);
  }

  const char* name() const override { return "cuMemcpyDtoDAsync"; }
  void start() override {
    cuda_.require("cuMemcpyDtoDAsync_v2", target_, source_, bytes_, stream_);
  }
  void finish() override { cuda_.require("cuStreamSynchronize", stream_); }

 private:
  VendorLibrary cuda_{"libcuda.so.1"};
  void* stream_;
  size_t bytes_;
  void* context_ = nullptr;
  uint64_t source_ = 0;
  uint64_t target_ = 0;
};

class OpenClCopy final : public VendorCopy {
 public:
  OpenClCopy(void* queue, std::span<const float> values)
      : queue_(queue),
        bytes_(values.size_bytes()),
        source_(upload(values)),
        target_(upload(values)) {}
  ~OpenClCopy() override {
    opencl_.call<int>("clReleaseMemObject", source_);
    opencl_.call<int>("clReleaseMemObject", target_);
  }

  const char* name() const override { return "clEnqueueCopyBuffer"; }
  void start() override {
    opencl_.require(name(), queue_, source_, target_, size_t{0}, size_t{0}, bytes_, 0U, nullptr,
                    nullptr);
  }
  void finish() override { opencl_.require("clFinish", queue_); }

 private:
  void* upload(std::span<const float> values) const {
    constexpr uint32_t kQueueContext = 0x1090;  // CL_QUEUE_CONTEXT
    constexpr uint64_t kFromHost = 1 | 32;      // CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR
    void* context = nullptr;
    opencl_.require("clGetCommandQueueInfo", queue_, kQueueContext, sizeof context, &context,
                    nullptr);
    void* buffer =
        opencl_.call<void*>("clCreateBuffer", context, kFromHost, bytes_, values.data(), nullptr);
    if (buffer == nullptr) throw std::runtime_error("clCreateBuffer failed");
    return buffer;
  }

  VendorLibrary opencl_{"libOpenCL.so.1"};
  void* queue_;
  size_t bytes_;
  void* source_;
  void* target_;
};

class HostCopy final : public VendorCopy {
 public:
  explicit HostCopy(std::span<const float> values) : source_(values), target_(values.size()) {}

  const char* name() const override { return "memcpy, one thread"; }
  void start() override { std::memcpy(target_.data(), source_.data(), source_.size_bytes()); }
  void finish() override {}

 private:
  std::span<const float> source_;
  std::vector<float> target_;
};

}  // namespace

std::unique_ptr<VendorCopy> make_vendor_copy(const std::string& backend, void* native_stream,
                                             std::span<const float> values) {
  if (backend == "cuda") return std::make_unique<CudaCopy>(native_stream, values);
  if (backend == "opencl") return std::make_unique<OpenClCopy>(native_stream, values);
  if (backend == "cpu") return std::make_unique<HostCopy>(values);
  return nullptr;
}

}  // namespace rill::bench
