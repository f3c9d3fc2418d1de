// The types and functions with which a kernel carries out one REDUCE or SCAN.
#pragma once

#include <string>

#include "common/gpu/kernel_writer.hpp"

namespace rill::backend::gpu {

// For instruction N, defines two structs. RunN combines the few points that are at hand together;
// it has `value`, then `place` for ARGMIN and ARGMAX or `is_start` for a segmented scan. TotalN
// combines runs, in a long chain if `is_long`, and a float sum then has twice the precision.
//
// For T either one: T_empty(), T_join(earlier, later), and T_words, a union of `whole` and its u32
// `words`. With warps: T_shuffle, T_shuffle_up and T_shuffle_xor. Also RunN_of(value[, extra]),
// RunN_widen(run) and TotalN_narrow(total).
void define_combiner(KernelWriter& writer, int index, bool is_long);

inline std::string run_type(int index) { return fill("Run$0", {index}); }
inline std::string total_type(int index) { return fill("Total$0", {index}); }

}  // namespace rill::backend::gpu
