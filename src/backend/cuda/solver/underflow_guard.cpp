#include "cuda/solver/underflow_guard.hpp"

#include "common/math/table.hpp"

namespace rill::backend::cuda {
namespace {

constexpr int kGuardGroupSize = 256;

// The largest element is near 1. Complex numbers are taken as pairs of reals.
constexpr const char* kGuard = R"(
constexpr Real kScale = sizeof(Real) == 4 ? 0x1p36 : 0x1p300;
constexpr Real kShift = sizeof(Real) == 4 ? 0x1p-21 : 0x1p-50;
constexpr Real kNegligible = sizeof(Real) == 4 ? 0x1p-38 : 0x1p-100;
struct Parameters { long long count, per_matrix, diagonal_step; };

extern "C" __global__ void rill_kernel(Real* numbers, const Parameters p) {
  const long long at = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (at >= p.count) return;
  const Real x = numbers[at];
  if (p.per_matrix == 0) {
    numbers[at] = x * (1 / kScale) - kShift;
  } else if (at % p.per_matrix % p.diagonal_step == 0) {
    numbers[at] = (x + kShift) * kScale;
  } else {
    numbers[at] = fabs(x) < kNegligible ? 0 : x * kScale;
  }
}
)";

struct GuardParameters {
  int64_t count, per_matrix, diagonal_step;  // the last two are 0 for eigenvalues
};

void launch_guard(gpu::Launcher& launcher, rill_dtype dtype, void* numbers,
                  const GuardParameters& parameters) {
  const std::string type = math::part_of(dtype) == RILL_FLOAT32 ? "float" : "double";
  const std::function<std::string()> source = [&] { return "typedef " + type + " Real;" + kGuard; };
  launcher.launch({"underflow guard " + type, source,
                   (parameters.count + kGuardGroupSize - 1) / kGuardGroupSize, kGuardGroupSize,
                   std::span(&numbers, 1), std::as_bytes(std::span(&parameters, 1))});
}

}  // namespace

void guard_matrices(gpu::Launcher& launcher, const rill_plugin_decompose& work) {
  const int64_t parts = math::is_complex(work.dtype) ? 2 : 1;
  const int64_t per_matrix = work.n * work.n * parts;
  launch_guard(launcher, work.dtype, work.a,
               {work.batches * per_matrix, per_matrix, (work.n + 1) * parts});
}

void unguard_values(gpu::Launcher& launcher, const rill_plugin_decompose& work) {
  launch_guard(launcher, work.dtype, work.values, {work.batches * work.n, 0, 0});
}

}  // namespace rill::backend::cuda
