#include "common/gpu/dialect.hpp"

namespace rill::backend::gpu {
namespace {

constexpr const char* kCuda = R"(
#define RILL_KERNEL(size) extern "C" __global__ void __launch_bounds__(size) rill_kernel
#define RILL_KERNEL_WITH(size, groups) \
  extern "C" __global__ void __launch_bounds__(size, groups) rill_kernel
#define RILL_GLOBAL
#define RILL_LOCAL
#define RILL_SHARED __shared__
#define RILL_RESTRICT __restrict__
typedef uint4 b128;
#define RILL_ZERO_B128 make_uint4(0, 0, 0, 0)
#define rill_item() threadIdx.x
#define rill_group() blockIdx.x
#define rill_group_count() gridDim.x
#define rill_barrier() __syncthreads()
#define rill_global_barrier() __syncthreads()
#define rill_atomic_add atomicAdd
#define rill_atomic_min atomicMin
#define rill_atomic_max atomicMax
#define rill_atomic_or atomicOr
#define rill_atomic_and atomicAnd
#define rill_atomic_exchange atomicExch
#define rill_atomic_cas atomicCAS
#define rill_atomic_add64(at, v) atomicAdd((unsigned long long*)(at), (unsigned long long)(v))
#define rill_atomic_cas64(at, old, v) \
  atomicCAS((unsigned long long*)(at), (unsigned long long)(old), (unsigned long long)(v))
#define rill_popcount(x) ((u32)__popc(x))
#define rill_leading_zeros(x) ((u32)__clz((int)(x)))
#define rill_multiply_high(a, b) __umulhi(a, b)
#define rill_multiply_high64(a, b) __umul64hi(a, b)
)";

constexpr const char* kOpenCl = R"(
#define RILL_KERNEL(size) __kernel __attribute__((reqd_work_group_size(size, 1, 1))) void rill_kernel
#define RILL_KERNEL_WITH(size, groups) RILL_KERNEL(size)
#define RILL_GLOBAL __global
#define RILL_LOCAL __local
#define RILL_SHARED __local
#define RILL_RESTRICT restrict
typedef uint4 b128;
#define RILL_ZERO_B128 ((uint4)(0))
#define rill_item() ((u32)get_local_id(0))
#define rill_group() ((u32)get_group_id(0))
#define rill_group_count() ((u32)get_num_groups(0))
#define rill_barrier() barrier(CLK_LOCAL_MEM_FENCE)
#define rill_global_barrier() barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
#define rill_atomic_add atomic_add
#define rill_atomic_min atomic_min
#define rill_atomic_max atomic_max
#define rill_atomic_or atomic_or
#define rill_atomic_and atomic_and
#define rill_atomic_exchange atomic_xchg
#define rill_atomic_cas atomic_cmpxchg
#define rill_popcount(x) popcount((u32)(x))
#define rill_leading_zeros(x) clz((u32)(x))
#define rill_multiply_high(a, b) mul_hi((u32)(a), (u32)(b))
#define rill_multiply_high64(a, b) mul_hi((u64)(a), (u64)(b))
)";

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

// PTX serves both of NVIDIA's compilers. Its OpenCL's mem_fence reaches only the group.
constexpr const char* kWarps = R"(
#define RILL_HAS_WARPS 1
#define RILL_SHUFFLE(name, mode, clamp) \
  RILL_FUNCTION u32 name(u32 value, u32 by) { \
    u32 result; \
    asm volatile("shfl.sync." mode ".b32 %0, %1, %2, " clamp ", 0xffffffff;" \
                         : "=r"(result) : "r"(value), "r"(by)); \
    return result; \
  }
RILL_SHUFFLE(rill_shuffle, "idx", "31")
RILL_SHUFFLE(rill_shuffle_xor, "bfly", "31")
RILL_SHUFFLE(rill_shuffle_up, "up", "0")
RILL_SHUFFLE(rill_shuffle_down, "down", "31")
RILL_FUNCTION u32 rill_ballot(u32 vote) {
  u32 result;
  asm volatile(
      "{ .reg .pred q; setp.ne.u32 q, %1, 0; vote.sync.ballot.b32 %0, q, 0xffffffff; }"
      : "=r"(result) : "r"(vote));
  return result;
}
RILL_FUNCTION u32 rill_match_any(u32 value) {
  u32 result;
  asm volatile("match.any.sync.b32 %0, %1, 0xffffffff;" : "=r"(result) : "r"(value));
  return result;
}
#define rill_warp_barrier() asm volatile("bar.warp.sync 0xffffffff;" ::: "memory")
#define rill_fence() asm volatile("fence.acq_rel.gpu;" ::: "memory")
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
  std::string source = is_cuda ? kCuda : kOpenCl;
  if (!is_cuda && traits.has_int64_atomics) source += kOpenClAtomics64;
  source += kCommon;
  source += kernels_start_early(traits) ? kEarlyStart : kNoEarlyStart;
  if (has_warps(traits)) return source + kWarps;
  return source + "#define RILL_HAS_WARPS 0\n" + fence_without_warps(traits);
}

}  // namespace rill::backend::gpu
