// rill-tasks [BACKEND[:DEVICE]...] times four independent tasks of 1 ms each, on the pool of
// streams and on one stream.
#include <array>

#include "harness.hpp"
#include "vendor_library.hpp"

namespace {

using rill::bench::median_seconds_per_call;
using rill::bench::VendorLibrary;

constexpr int kTasks = 4;
constexpr unsigned kGroups = 4;
constexpr unsigned kGroupSize = 32;
constexpr double kTaskSeconds = 1e-3;

// Each item stirs its own number, so a task's time is set by `rounds` and its result can be
// checked.
uint32_t stirred(uint32_t x, uint32_t rounds) {
  for (uint32_t i = 0; i < rounds; ++i) x = (x ^ x >> 15) * 747796405U + 1;
  return x;
}

constexpr const char* kPtx = R"(
.version 6.3
.target sm_75
.address_size 64
.visible .entry stir(.param .u64 results, .param .u32 rounds) {
  .reg .pred is_done;
  .reg .u32 block, width, thread, item, left, x, high;
  .reg .u64 place;
  mov.u32 block, %ctaid.x;
  mov.u32 width, %ntid.x;
  mov.u32 thread, %tid.x;
  mad.lo.u32 item, block, width, thread;
  mov.u32 x, item;
  ld.param.u32 left, [rounds];
again:
  shr.u32 high, x, 15;
  xor.b32 x, x, high;
  mad.lo.u32 x, x, 747796405, 1;
  sub.u32 left, left, 1;
  setp.eq.u32 is_done, left, 0;
  @!is_done bra again;
  ld.param.u64 place, [results];
  mad.wide.u32 place, item, 4, place;
  st.u32 [place], x;
  ret;
}
)";

constexpr const char* kOpenClSource = R"(
kernel void stir(global uint* results, uint rounds) {
  uint x = get_global_id(0);
  for (uint i = 0; i < rounds; ++i) x = (x ^ x >> 15) * 747796405u + 1;
  results[get_global_id(0)] = x;
}
)";

using Launch = std::function<void(void* stream, void* results, uint32_t rounds)>;

Launch cuda_launch() {
  return [cuda = VendorLibrary("libcuda.so.1"), function = static_cast<void*>(nullptr)](
             void* stream, void* results, uint32_t rounds) mutable {
    if (function == nullptr) {
      void* module = nullptr;
      cuda.require("cuModuleLoadData", &module, kPtx);
      cuda.require("cuModuleGetFunction", &function, module, "stir");
    }
    std::array<void*, 2> arguments = {&results, &rounds};
    cuda.require("cuLaunchKernel", function, kGroups, 1U, 1U, kGroupSize, 1U, 1U, 0U, stream,
                 arguments.data(), static_cast<void*>(nullptr));
  };
}

Launch opencl_launch() {
  constexpr uint32_t kQueueContext = 0x1090;  // CL_QUEUE_CONTEXT
  constexpr void* kNone = nullptr;
  const VendorLibrary opencl("libOpenCL.so.1");
  void* context = nullptr;
  opencl.require("clGetCommandQueueInfo", rill::current_stream().native(), kQueueContext,
                 sizeof context, &context, kNone);
  void* program =
      opencl.call<void*>("clCreateProgramWithSource", context, 1U, &kOpenClSource, kNone, kNone);
  opencl.require("clBuildProgram", program, 0U, kNone, "", kNone, kNone);
  void* kernel = opencl.call<void*>("clCreateKernel", program, "stir", kNone);
  return [opencl, kernel](void* queue, void* results, uint32_t rounds) {
    const size_t group = kGroupSize;
    const size_t items = kGroups * group;
    opencl.require("clSetKernelArg", kernel, 0U, sizeof results, &results);
    opencl.require("clSetKernelArg", kernel, 1U, sizeof rounds, &rounds);
    opencl.require("clEnqueueNDRangeKernel", queue, kernel, 1U, kNone, &items, &group, 0U, kNone,
                   kNone);
  };
}

void host_launch(void* /*stream*/, void* results, uint32_t rounds) {
  for (uint32_t item = 0; item < kGroups * kGroupSize; ++item) {
    static_cast<uint32_t*>(results)[item] = stirred(item, rounds);
  }
}

class Workload {
 public:
  explicit Workload(const std::string& backend)
      : launch_(backend == "cuda"     ? cuda_launch()
                : backend == "opencl" ? opencl_launch()
                                      : host_launch) {
    for (rill::Array& result : results_)
      result = rill::empty({kGroups * kGroupSize}, rill::kUint32);
    // Short tasks are mostly overhead, so this takes a few steps to settle.
    for (int step = 0; step < 12; ++step) {
      const double scale = kTaskSeconds / seconds(8, {}, true);
      rounds_ = static_cast<uint32_t>(std::clamp(rounds_ * 8 * scale, 1.0, 1e9));
    }
  }

  // From the first call to the end of the wait, for `count` tasks that share no array, or one.
  double seconds(int count, const rill::Stream& stream, bool is_chain = false) {
    const auto start = [&] {
      for (int i = 0; i < count; ++i) {
        rill::submit_task("stir", {rill::writes(results_[is_chain ? 0 : i])},
                          [this, rounds = rounds_](const rill::TaskFrame& frame) {
                            launch_(frame.native_stream(), frame[0].buffer, rounds);
                          },
                          {.stream = stream});
      }
    };
    return median_seconds_per_call(
        start, [] { rill::synchronize(); }, 1, is_chain ? 3 : 51);
  }

  void check_and_clear() const {
    std::vector<uint32_t> wanted(size_t{kGroups} * kGroupSize);
    host_launch(nullptr, wanted.data(), rounds_);
    for (const rill::Array& result : results_) {
      if (rill::to_vector<uint32_t>(result) != wanted) throw std::runtime_error("a wrong result");
      rill::fill(result, 0);
    }
  }

 private:
  Launch launch_;
  std::array<rill::Array, kTasks> results_;
  uint32_t rounds_ = 1000;
};

void run(const std::string& backend) {
  rill::set_backend(backend);
  const rill::DeviceInfo info = rill::current_device().info();
  std::printf("%s: %s\n", backend.c_str(), info.name);
  Workload work(info.backend);
  std::printf("  %-36s %7.3f ms\n", "one task", 1e3 * work.seconds(1, {}));
  const double pooled = work.seconds(kTasks, {});
  work.check_and_clear();
  std::printf("  %-36s %7.3f ms\n", "four tasks, on the pool of streams", 1e3 * pooled);
  const double serial = work.seconds(kTasks, rill::Stream::create());
  work.check_and_clear();
  std::printf("  %-36s %7.3f ms\n", "four tasks, on one stream", 1e3 * serial);
}

}  // namespace

int main(int argc, char** argv) {
  std::printf("Tasks of %u groups of %u items; median wall-clock times\n", kGroups, kGroupSize);
  return rill::bench::for_each_backend(argc, argv, run);
}
