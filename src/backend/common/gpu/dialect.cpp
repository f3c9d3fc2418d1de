#include "common/gpu/dialect.hpp"

#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu {
namespace {

constexpr const char* kOpenClAtomics64 = R"(
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#define rill_atomic_add64(at, v) atom_add(at, (u64)(v))
#define rill_atomic_cas64(at, old, v) atom_cmpxchg(at, (u64)(old), (u64)(v))
)";

constexpr const char* kCommon = R"(
#define RILL_ALIGN(bytes) __attribute__((aligned(bytes)))
#define RILL_UNROLL _Pragma("unroll")
#define RILL_NO_UNROLL _Pragma("unroll 1")
)";

constexpr const char* kEarlyStart = R"(
#define rill_await_turn() asm volatile("griddepcontrol.wait;" ::: "memory")
#define rill_admit_next() asm volatile("griddepcontrol.launch_dependents;")
)";

constexpr const char* kNoEarlyStart = R"(
#define rill_await_turn()
#define rill_admit_next()
)";

const char* fence_without_warps(const Traits& traits) {
  return traits.is_nvidia ? "#define rill_fence() asm volatile(\"membar.gl;\" ::: \"memory\")\n"
                          : "#define rill_fence() mem_fence(CLK_GLOBAL_MEM_FENCE)\n";
}

}  // namespace

std::string dialect_source(const Traits& traits) {
  const bool is_cuda = traits.dialect == Dialect::kCuda;
  std::string source = is_cuda ? embedded::kDialectCuda : embedded::kDialectOpencl;
  if (!is_cuda && traits.has_int64_atomics) source += kOpenClAtomics64;
  source += kCommon;
  source += kernels_start_early(traits) ? kEarlyStart : kNoEarlyStart;
  if (has_warps(traits)) return source + embedded::kDialectWarps;
  return source + "#define RILL_HAS_WARPS 0\n" + fence_without_warps(traits);
}

}  // namespace rill::backend::gpu
