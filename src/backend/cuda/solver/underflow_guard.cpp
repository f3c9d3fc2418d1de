#include "cuda/solver/underflow_guard.hpp"

#include "common/math/table.hpp"
#include "embedded/solver_kernels.hpp"

namespace rill::backend::cuda {
namespace {

constexpr int kGuardGroupSize = 256;

struct GuardParameters {
  int64_t count, per_matrix, diagonal_step;  // the last two are 0 for eigenvalues
};

void launch_guard(gpu::Launcher& launcher, rill_dtype dtype, void* numbers,
                  const GuardParameters& parameters) {
  const std::string type = math::part_of(dtype) == RILL_FLOAT32 ? "float" : "double";
  const std::function<std::string()> source = [&] {
    return "typedef " + type + " Real;" + embedded::kUnderflowGuard;
  };
  launcher.launch({"underflow guard " + type, source,
                   (parameters.count + kGuardGroupSize - 1) / kGuardGroupSize, kGuardGroupSize,
                   std::span(&numbers, 1), std::as_bytes(std::span(&parameters, 1))});
}

}  // namespace

void guard_matrices(gpu::Launcher& launcher, const DecomposeWork& work) {
  const int64_t parts = math::is_complex(work.dtype) ? 2 : 1;
  const int64_t per_matrix = work.n * work.n * parts;
  launch_guard(launcher, work.dtype, work.a,
               {work.batches * per_matrix, per_matrix, (work.n + 1) * parts});
}

void unguard_values(gpu::Launcher& launcher, const DecomposeWork& work) {
  launch_guard(launcher, work.dtype, work.values, {work.batches * work.n, 0, 0});
}

}  // namespace rill::backend::cuda
