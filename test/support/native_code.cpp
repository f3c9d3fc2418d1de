#include "support/native_code.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

#include "support/drivers.hpp"
#include "support/fixture.hpp"

namespace rill::test {
namespace {

// Both kernels take x, its offset and stride, the same for y, and the factor.
constexpr const char* kPtx = R"(
.version 6.3
.target sm_75
.address_size 64
.visible .entry add_scaled(.param .u64 x, .param .s64 x_offset, .param .s64 x_stride,
                           .param .u64 y, .param .s64 y_offset, .param .s64 y_stride,
                           .param .s32 factor) {
  .reg .s32 block, scale, term, sum;
  .reg .s64 i, base, offset, stride, place;
  mov.u32 block, %ctaid.x;
  cvt.s64.s32 i, block;
  ld.param.s32 scale, [factor];
  ld.param.u64 base, [x];
  ld.param.s64 offset, [x_offset];
  ld.param.s64 stride, [x_stride];
  mad.lo.s64 place, i, stride, offset;
  mad.lo.s64 place, place, 4, base;
  ld.s32 term, [place];
  ld.param.u64 base, [y];
  ld.param.s64 offset, [y_offset];
  ld.param.s64 stride, [y_stride];
  mad.lo.s64 place, i, stride, offset;
  mad.lo.s64 place, place, 4, base;
  ld.s32 sum, [place];
  mad.lo.s32 sum, scale, term, sum;
  st.s32 [place], sum;
  ret;
}
)";

constexpr const char* kOpenClSource = R"(
kernel void add_scaled(global const uint* x, long x_offset, long x_stride,
                       global uint* y, long y_offset, long y_stride, uint factor) {
  const long i = get_global_id(0);
  y[y_offset + i * y_stride] += factor * x[x_offset + i * x_stride];
}
)";

using KernelArguments = std::array<const void*, 7>;

// With whichever context is current, as a launch by the runtime API would be.
void launch_cuda(void* stream, KernelArguments arguments, unsigned count) {
  static void* const function = [] {
    void* module = nullptr;
    void* found = nullptr;
    require_driver(kCuda, "cuModuleLoadData", &module, kPtx);
    require_driver(kCuda, "cuModuleGetFunction", &found, module, "add_scaled");
    return found;
  }();
  require_driver(kCuda, "cuLaunchKernel", function, count, 1U, 1U, 1U, 1U, 1U, 0U, stream,
                 arguments.data(), static_cast<void**>(nullptr));
}

void launch_opencl(void* queue, KernelArguments arguments, size_t count) {
  static std::mutex mutex;
  static auto* const kernels = new std::map<void*, void*>;
  const std::lock_guard lock(mutex);
  void*& kernel = (*kernels)[context_of_queue(queue)];
  if (kernel == nullptr) {
    void* program =
        call_driver<void*>(kOpenCl, "clCreateProgramWithSource", context_of_queue(queue), 1U,
                           &kOpenClSource, nullptr, nullptr);
    require_driver(kOpenCl, "clBuildProgram", program, 0U, nullptr, "", nullptr, nullptr);
    kernel = call_driver<void*>(kOpenCl, "clCreateKernel", program, "add_scaled", nullptr);
  }
  for (unsigned i = 0; i < arguments.size(); ++i) {
    const size_t bytes = i + 1 < arguments.size() ? sizeof(int64_t) : sizeof(int32_t);
    require_driver(kOpenCl, "clSetKernelArg", kernel, i, bytes, arguments[i]);
  }
  const size_t group = 1;
  require_driver(kOpenCl, "clEnqueueNDRangeKernel", queue, kernel, 1U, nullptr, &count, &group, 0U,
                 nullptr, nullptr);
}

void* create_opencl_context(void* device, bool has_all_devices) {
  std::array<void*, 16> devices = {device};
  unsigned count = 1;
  if (has_all_devices) {
    constexpr unsigned kDevicePlatform = 0x1031;
    constexpr uint64_t kAllTypes = 0xffffffff;
    void* platform = nullptr;
    require_driver(kOpenCl, "clGetDeviceInfo", device, kDevicePlatform, sizeof platform, &platform,
                   nullptr);
    require_driver(kOpenCl, "clGetDeviceIDs", platform, kAllTypes, 16U, devices.data(), &count);
    count = std::min(count, 16U);
    std::reverse(devices.begin(), devices.begin() + count);
  }
  return call_driver<void*>(kOpenCl, "clCreateContext", nullptr, count, devices.data(), nullptr,
                            nullptr, nullptr);
}

}  // namespace

void native_add_scaled(void* stream, int32_t factor, const rill_task_array& x,
                       const rill_task_array& y) {
  const int64_t count = y.shape[0];
  if (stream == nullptr) {
    const uint32_t* terms = static_cast<uint32_t*>(x.buffer);
    auto* sums = static_cast<uint32_t*>(y.buffer);
    for (int64_t i = 0; i < count; ++i) {
      sums[y.offset + i * y.strides[0]] += factor * terms[x.offset + i * x.strides[0]];
    }
    return;
  }
  if (count == 0) return;
  const KernelArguments arguments = {&x.buffer, &x.offset, x.strides, &y.buffer,
                                     &y.offset, y.strides, &factor};
  if (backend_name() == "cuda") return launch_cuda(stream, arguments, count);
  launch_opencl(stream, arguments, count);
}

void submit_add_scaled(int32_t factor, const Array& x, const Array& y, const TaskOptions& options) {
  submit_task(
      "add scaled", {reads(x), updates(y)},
      [factor](const TaskFrame& frame) {
        native_add_scaled(frame.native_stream(), factor, frame[0], frame[1]);
      },
      options);
}

std::vector<int32_t> native_read(void* stream, void* buffer, int64_t count) {
  std::vector<int32_t> values(count);
  const size_t bytes = count * sizeof(int32_t);
  if (backend_name() == "cuda") {
    require_driver(kCuda, "cuMemcpyDtoHAsync_v2", values.data(), buffer, bytes, stream);
    require_driver(kCuda, "cuStreamSynchronize", stream);
  } else {
    require_driver(kOpenCl, "clEnqueueReadBuffer", stream, buffer, 1U, size_t{0}, bytes,
                   values.data(), 0U, static_cast<void*>(nullptr), static_cast<void*>(nullptr));
  }
  return values;
}

CudaContextScope::CudaContextScope() {
  if (backend_name() != "cuda") return;
  void* context = nullptr;
  require_driver(kCuda, "cuStreamGetCtx", current_stream().native(), &context);
  require_driver(kCuda, "cuCtxPushCurrent_v2", context);
  is_pushed_ = true;
}

// NOLINTNEXTLINE(bugprone-exception-escape): the driver is loaded by now
CudaContextScope::~CudaContextScope() {
  void* context = nullptr;
  if (is_pushed_) call_driver(kCuda, "cuCtxPopCurrent_v2", &context);
}

NativeStream::NativeStream(Kind kind) {
  if (backend_name() == "cuda") {
    constexpr unsigned kNonBlocking = 1;
    require_driver(kCuda, "cuStreamCreate", &stream_, kNonBlocking);
    return;
  }
  void* rills = current_stream().native();
  void* device = device_of_queue(rills);
  const bool has_own_context = kind == Kind::kOwnContext || kind == Kind::kContextOfAllDevices;
  void* context = has_own_context ? create_opencl_context(device, kind != Kind::kOwnContext)
                                  : context_of_queue(rills);
  const uint64_t properties = kind == Kind::kOutOfOrder ? 1 : 0;
  stream_ =
      call_driver<void*>(kOpenCl, "clCreateCommandQueue", context, device, properties, nullptr);
  if (has_own_context) require_driver(kOpenCl, "clReleaseContext", context);
}

// NOLINTNEXTLINE(bugprone-exception-escape): the driver is loaded by now
NativeStream::~NativeStream() {
  if (stream_ == nullptr) return;
  if (backend_name() == "cuda") {
    call_driver(kCuda, "cuStreamDestroy_v2", stream_);
  } else {
    call_driver(kOpenCl, "clReleaseCommandQueue", stream_);
  }
}

}  // namespace rill::test
