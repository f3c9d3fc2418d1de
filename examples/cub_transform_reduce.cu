// The largest distance between two arrays, three ways: with Rill's transform_reduce, with our own
// CUB reduction in a task, and with that task captured and replayed. Exits with 77 without a GPU.
#include <thrust/iterator/counting_iterator.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cub/device/device_reduce.cuh>
#include <rill/rill.hpp>

namespace {

constexpr int kCount = 1 << 20;

struct Distance {
  const float* x;
  const float* y;
  __device__ float operator()(int i) const { return fabsf(x[i] - y[i]); }
};

struct Larger {
  __device__ float operator()(float a, float b) const { return fmaxf(a, b); }
};

// The arrays are x and y, both contiguous, and the 0-d result.
void reduce_with_cub(const rill::TaskFrame& frame) {
  size_t bytes = 0;
  const auto reduce = [&](void* workspace) {
    const cudaError_t error = cub::DeviceReduce::TransformReduce(
        workspace, bytes, thrust::counting_iterator<int>(0), frame.data<float>(2),
        static_cast<int>(frame[0].shape[0]), Larger(),
        Distance{frame.data<float>(0), frame.data<float>(1)}, 0.0F,
        static_cast<cudaStream_t>(frame.native_stream()));
    if (error != cudaSuccess) throw std::runtime_error(cudaGetErrorString(error));
  };
  reduce(nullptr);  // with no workspace, CUB only says how much it needs
  reduce(frame.allocate(static_cast<int64_t>(bytes)));
}

rill::Array distance_by_task(const rill::Array& x, const rill::Array& y) {
  rill::Array result = rill::empty({}, rill::kFloat32);
  rill::submit_task("largest distance", {rill::reads(x), rill::reads(y), rill::writes(result)},
                    reduce_with_cub);
  return result;
}

rill::Array distance_by_tracing(const rill::Array& x, const rill::Array& y) {
  return rill::transform_reduce(
      std::tie(x, y), [](const rill::Array& a, const rill::Array& b) { return rill::abs(a - b); },
      [](const rill::Array& a, const rill::Array& b) { return rill::maximum(a, b); },
      rill::scalar(0));
}

float distance_on_host(const rill::Array& x, const rill::Array& y) {
  const std::vector<float> a = rill::to_vector<float>(x);
  const std::vector<float> b = rill::to_vector<float>(y);
  float largest = 0;
  for (size_t i = 0; i < a.size(); ++i) largest = std::max(largest, std::abs(a[i] - b[i]));
  return largest;
}

bool report(const char* way, const rill::Array& result, float wanted) {
  const float got = rill::to_vector<float>(result)[0];
  std::printf("%-17s %.7f%s\n", way, got, got == wanted ? "" : "  WRONG");
  return got == wanted;
}

bool compare_ways() {
  const rill::Generator generator(1);
  const rill::Array x = generator.normal({kCount}, rill::kFloat32);
  const rill::Array y = generator.normal({kCount}, rill::kFloat32);
  bool is_right = report("transform_reduce", distance_by_tracing(x, y), distance_on_host(x, y));
  is_right &= report("CUB task", distance_by_task(x, y), distance_on_host(x, y));

  // The task's result goes on to the next step with no wait on the host.
  rill::Array doubled;
  const rill::Graph graph = rill::capture([&] { doubled = 2 * distance_by_task(x, y); });
  for (int round = 0; round < 2; ++round) {
    rill::assign(x, generator.normal({kCount}, rill::kFloat32));
    graph.replay();
    is_right &= report("replayed, doubled", doubled, 2 * distance_on_host(x, y));
  }
  return is_right;
}

}  // namespace

int main() {
  if (rill_set_backend("cuda") != RILL_OK) {
    std::printf("skipped: %s\n", rill_last_error());
    return 77;
  }
  try {
    return compare_ways() ? 0 : 1;
  } catch (const rill::Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
