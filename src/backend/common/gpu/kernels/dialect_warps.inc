// PTX serves both of NVIDIA's compilers. Its OpenCL's mem_fence reaches only the group.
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
