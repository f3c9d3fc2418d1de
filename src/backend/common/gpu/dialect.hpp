// The words in which one kernel source serves both CUDA and OpenCL C 1.2.
//
//   typedef struct { u32 count; } Parameters;
//   RILL_KERNEL(256)(RILL_GLOBAL u32* RILL_RESTRICT out, const Parameters p) {
//     RILL_SHARED u32 tile[256];
//     ...
//   }
//
// Declaring
//   RILL_KERNEL(group_size)    the kernel's name and attributes; its parameter list follows
//   RILL_KERNEL_WITH(group_size, groups)   likewise, with registers for so many groups per unit
//   RILL_GLOBAL, RILL_LOCAL    qualify what a pointer points to: device or shared memory
//   RILL_SHARED                declares shared memory, in the kernel's outermost block only
//   RILL_RESTRICT, RILL_ALIGN(bytes) after a declarator, RILL_UNROLL or RILL_NO_UNROLL before a
//   loop b128                       16 aligned bytes, moved by one access; its u32 are x, y, z and
//   w
//   RILL_ZERO_B128
// Position (u32)
//   rill_item(), rill_group(), rill_group_count()
// Order
//   rill_await_turn()          waits for the stream's earlier work; see Launch::may_start_early.
//                              No pointer may then be RILL_RESTRICT if kernels_start_early().
//   rill_admit_next()          this group ends soon, so the next kernel may take its place and wait
//   rill_barrier()             all items of the group; orders shared memory
//   rill_global_barrier()      orders device memory too, within the group
//   rill_fence()               orders this item's accesses for other groups. OpenCL 1.2 does not
//                              promise that: rely on it only where groups_can_signal() holds.
// Atomics, relaxed, on device or shared memory; each returns the old value
//   rill_atomic_add, _min, _max, _or, _and, _exchange (pointer, value)      u32 or i32
//   rill_atomic_cas(pointer, expected, value)
//   rill_atomic_add64 (u64), rill_atomic_cas64 (u64)      only with Traits::has_int64_atomics
// Bits (u32)
//   rill_popcount(x), rill_leading_zeros(x), rill_multiply_high(a, b)
//   rill_multiply_high64(a, b) on u64
// Warps of 32, only where RILL_HAS_WARPS is 1; all 32 lanes must call, and values are u32
//   rill_shuffle(value, lane), rill_shuffle_xor(value, mask), rill_shuffle_up(value, distance),
//   rill_shuffle_down(value, distance), rill_ballot(predicate), rill_match_any(value),
//   rill_warp_barrier()
#pragma once

#include <string>

#include "common/gpu/launcher.hpp"

namespace rill::backend::gpu {

// Goes right after DeviceMath::definitions(), whose integer types it uses.
std::string dialect_source(const Traits& traits);

// Warp shuffles came in their present form with Volta.
inline bool has_warps(const Traits& traits) {
  return traits.dialect == Dialect::kCuda || (traits.is_nvidia && traits.compute_capability >= 70);
}

// CUDA's programmatic dependent launch, which came with Hopper.
inline bool kernels_start_early(const Traits& traits) {
  return traits.dialect == Dialect::kCuda && traits.compute_capability >= 90;
}

// Whether a write, a fence and an atomic make that write visible to another group of the launch.
inline bool groups_can_signal(const Traits& traits) { return traits.is_nvidia || traits.is_cpu; }

}  // namespace rill::backend::gpu
