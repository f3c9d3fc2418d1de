#include "cuda/solver/pivot_guard.hpp"

#include <array>
#include <cmath>

#include "common/dtype.hpp"
#include "common/math/table.hpp"
#include "embedded/solver_kernels.hpp"

namespace rill::backend::cuda {
namespace {

struct RedoParameters {
  int64_t m, n, k;
  int32_t factorises, is_upper;
  double least, most;
};

}  // namespace

void redo_for_tiny_pivots(gpu::Launcher& launcher, const DecomposeWork& work, void* original_a,
                          void* original_b, bool is_batched) {
  const std::function<std::string()> source = [&] {
    return std::string("typedef ") +
           (math::part_of(work.dtype) == RILL_FLOAT32 ? "float" : "double") +
           " Real; constexpr int kParts = " + (math::is_complex(work.dtype) ? "2;" : "1;") +
           embedded::kPivotGuard;
  };
  const std::array buffers = {work.a, work.b, original_a, original_b, work.values, work.status};
  RedoParameters parameters{work.m, work.n, work.k,
                            work.kind != RILL_DECOMPOSE_TRIANGULAR_SOLVE ? 1 : 0, work.is_upper};
  const double least = math::part_of(work.dtype) == RILL_FLOAT32 ? 0x1p-126 : 0x1p-1022;
  const bool squares = is_batched && math::is_complex(work.dtype);
  parameters.least = squares ? std::sqrt(least) * 256 : least;
  parameters.most = squares ? 1 / parameters.least : HUGE_VAL;
  launcher.launch({std::string("pivot guard ") + dtype_name(work.dtype), source, work.batches,
                   work.m <= 64 ? 32 : 512, buffers, std::as_bytes(std::span(&parameters, 1))});
}

}  // namespace rill::backend::cuda
