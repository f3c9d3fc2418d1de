#include "common/gpu/elimination.hpp"

#include <rill/plugin.h>

#include <array>

#include "common/dtype.hpp"
#include "common/gpu/dialect.hpp"
#include "common/gpu/packing.hpp"
#include "common/gpu/text.hpp"
#include "common/math/device_math.hpp"
#include "common/math/table.hpp"
#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu {

bool is_small_elimination(const DecomposeWork& work) {
  return (work.kind == RILL_DECOMPOSE_SOLVE || work.kind == RILL_DECOMPOSE_LU) &&
         work.m == work.n && std::max(work.n, work.k) <= RILL_MOST_SMALL_SIDE;
}

void eliminate(Launcher& launcher, const DecomposeWork& work) {
  if (!is_small_elimination(work)) {
    throw Error(RILL_ERROR_UNSUPPORTED, "this backend has only LU and SOLVE, of small matrices");
  }
  const Traits& traits = launcher.traits();
  const bool solves = work.kind == RILL_DECOMPOSE_SOLVE;
  // Fixed lengths keep a matrix in a GPU's registers. On a CPU one kernel serves all lengths.
  const int n = traits.is_cpu ? RILL_MOST_SMALL_SIDE : static_cast<int>(work.n);
  const int k = traits.is_cpu ? RILL_MOST_SMALL_SIDE : static_cast<int>(solves ? work.k : 0);
  // Odd, so that neighbouring items use different banks.
  const int pitch = n * std::max(n, k) | 1;
  const int fitting = traits.shared_bytes / (pitch * dtype_bytes(work.dtype));
  const auto group_size =
      static_cast<int>(std::bit_floor<unsigned>(std::min({fitting, traits.max_group_size, 128})));
  const std::function<std::string()> source = [&] {
    math::DeviceMath math(traits);
    const std::string types = fill("typedef $0 Real;\ntypedef $1 Value;\n#define IS_COMPLEX $2\n",
                                   {math.type(math::part_of(work.dtype)), math.type(work.dtype),
                                    math::is_complex(work.dtype) ? 1 : 0});
    return math.definitions() + dialect_source(traits) + types +
           fill(
               "#define IS_FIXED $0\n#define MOST_N $1\n#define MOST_K $2\n#define PITCH $3\n"
               "#define GROUP $4\n",
               {traits.is_cpu ? 0 : 1, n, k, pitch, group_size}) +
           embedded::kEliminate;
  };
  const std::array<int64_t, 3> parameters = {work.batches, work.n, solves ? work.k : 0};
  const std::array buffers = {work.a, solves ? work.b : work.values, work.status};
  launcher.launch({fill("eliminate $0 $1 $2", {work.dtype, n, k}), source,
                   divide_up(work.batches, group_size), group_size, buffers,
                   std::as_bytes(std::span(parameters))});
}

}  // namespace rill::backend::gpu
