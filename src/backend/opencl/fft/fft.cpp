#include "opencl/fft/fft.hpp"

#include <algorithm>

#include "embedded/opencl_kernels.hpp"
#include "opencl/fft/plan.hpp"

namespace rill::backend::opencl {
namespace {

constexpr int kGroupSize = 64;

// The steps around a complex transform that stands in for a real one. An item makes one element.
enum Conversion : int64_t { kWiden, kKeepHalf, kMirror, kKeepReal };

void convert(ClStream& stream, const FftShape& shape, Conversion conversion, void* from, void* to) {
  const int64_t length = shape.last_length();
  const int64_t count = shape.rows() * (conversion == kKeepHalf ? length / 2 + 1 : length);
  const std::array<int64_t, 3> parameters = {conversion, count, length};
  const std::array buffers = {from, to};
  const std::function<std::string()> source = [&] {
    const char* real = shape.is_double
                           ? "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\ntypedef double real;"
                           : "typedef float real;";
    return std::string(real) + embedded::kFftConvert;
  };
  stream.launch({shape.is_double ? "fft convert 64" : "fft convert 32", source,
                 (count + kGroupSize - 1) / kGroupSize, kGroupSize, buffers,
                 std::as_bytes(std::span(parameters))});
}

bool has_only_small_factors(int64_t length) {
  for (const int64_t prime : {2, 3, 5, 7, 11, 13}) {
    while (length % prime == 0) length /= prime;
  }
  return length == 1;
}

// VkFFT refuses long real transforms of odd length, and pads those with a large prime factor as it
// would complex ones.
bool has_real_plan(const FftShape& shape) {
  constexpr int64_t kLongestOdd = 1024;
  return (shape.last_length() % 2 == 0 || shape.last_length() < kLongestOdd) &&
         std::all_of(shape.lengths.begin(), shape.lengths.end(), has_only_small_factors);
}

FftShape shape_of(const FftWork& fft) {
  FftShape shape = {fft.batches, {1, 1, 1}, fft.rank, fft.kind, fft.dtype == RILL_COMPLEX128};
  std::copy_n(std::begin(fft.lengths), fft.rank, shape.lengths.begin());
  return shape;
}

}  // namespace

void transform(ClStream& stream, const FftWork& fft, const Workspace& workspace) {
  ClDevice& device = stream.device();
  FftShape shape = shape_of(fft);
  if (shape.is_double && !stream.traits().has_float64) {
    throw Error(RILL_ERROR_UNSUPPORTED, device.hardware().name + " has no float64");
  }
  const bool from_real = fft.kind == RILL_FFT_FROM_REAL;
  const bool through_complex = shape.is_real() && !has_real_plan(shape);
  if (through_complex) shape.kind = from_real ? RILL_FFT_FORWARD : RILL_FFT_INVERSE;
  const auto plan = device.fft_plans().find_or_make(
      shape, [&] { return std::make_shared<FftPlan>(device.hardware(), device.context(), shape); });
  const int64_t scratch_bytes = plan->scratch_bytes();
  void* scratch = scratch_bytes > 0 ? workspace.allocate(scratch_bytes) : nullptr;

  if (through_complex) {
    void* full = workspace.allocate(shape.rows() * shape.last_length() * shape.complex_bytes());
    convert(stream, shape, from_real ? kWiden : kMirror, fft.input, full);
    plan->enqueue(stream.queue(), full, full, scratch);
    convert(stream, shape, from_real ? kKeepHalf : kKeepReal, full, fft.output);
  } else {
    plan->enqueue(stream.queue(), fft.input, fft.output, scratch);
  }
  ++device.counters().kernels_launched;
}

}  // namespace rill::backend::opencl
