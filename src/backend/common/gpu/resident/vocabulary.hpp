// What the resident group can do, as codes and as its kernel's source. It has only the cheap
// operations on real numbers, so that it compiles in about the time that a few kernels would.
#pragma once

#include <rill/program.h>

#include <string>

#include "common/gpu/launcher.hpp"

namespace rill::backend::gpu::resident {

inline constexpr int kMostAxes = 4;
// Instruction N leaves its value in register N. These two stand for arguments that are left out.
inline constexpr int kAlwaysOne = 62;
inline constexpr int kAlwaysZero = 63;

// Those before kScalar have an operand. The operations and casts follow kFence.
enum Code : uint8_t {
  kLoad = 0,   // plus the logarithm of the size. It adds b to the place, and gives 0 unless c.
  kStore = 4,  // likewise, of a
  kIndex = 8,
  kBoundRaise,
  kScalar,
  kMove,
  kClip,
  kFold,  // takes a into the item's total, which starts from b
  kFence,
  kUnknown = 127
};

// Each gives kUnknown, or for a fold 0, if the group cannot do it.
int code_of_operation(int operation, rill_dtype input);
int code_of_cast(rill_dtype from, rill_dtype to);
int code_of_fold(int combiner, rill_dtype dtype);

std::string kernel_source(const Traits& traits, int group_size, int words);

}  // namespace rill::backend::gpu::resident
