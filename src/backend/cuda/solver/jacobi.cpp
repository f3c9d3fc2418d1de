#include "cuda/solver/jacobi.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "common/gpu/text.hpp"
#include "common/math/table.hpp"
#include "embedded/solver_kernels.hpp"

namespace rill::backend::cuda {
namespace {

constexpr int kGroupSize = 64;

struct JacobiParameters {
  int64_t batches;
  int32_t m, n, k, is_upper;
};

}  // namespace

void jacobi(gpu::Launcher& launcher, const DecomposeWork& work) {
  const bool is_svd = work.kind == RILL_DECOMPOSE_SVD;
  const int side = std::max(2, static_cast<int>(std::bit_ceil(static_cast<uint64_t>(work.m))));
  const std::string settings = gpu::fill(
      "// Jacobi $0\ntypedef $1 Real;\n#define IS_COMPLEX $2\n#define N $3\n#define GROUP $4\n"
      "#define WANTS_VECTORS $5\n",
      {is_svd ? "svd" : "eigh", math::part_of(work.dtype) == RILL_FLOAT32 ? "float" : "double",
       math::is_complex(work.dtype) ? 1 : 0, side, kGroupSize, work.k > 0 ? 1 : 0});
  const std::function<std::string()> source = [&] {
    return settings + embedded::kJacobiCommon +
           (is_svd ? embedded::kJacobiSvd : embedded::kJacobiEigh);
  };
  const JacobiParameters parameters{work.batches, static_cast<int32_t>(work.m),
                                    static_cast<int32_t>(work.n), static_cast<int32_t>(work.k),
                                    work.is_upper};
  const std::array buffers = {work.a, work.values, work.status, work.b, work.c};
  launcher.launch({settings, source, (work.batches * side + kGroupSize - 1) / kGroupSize,
                   kGroupSize, std::span(buffers).first(is_svd ? 5 : 3),
                   std::as_bytes(std::span(&parameters, 1))});
}

}  // namespace rill::backend::cuda
