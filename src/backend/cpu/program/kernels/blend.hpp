#pragma once

#include <span>

#include "cpu/program/kernels/kernels.hpp"

namespace rill::backend::cpu {

inline constexpr int kMostBlended = 8;
inline constexpr int64_t kLongestBlend = 256;

// Adjacent integer keys, each of which picks one of a few choices.
struct BlendLine {
  std::byte* out;
  const std::byte* keys;
  std::span<const Source> choices;  // one that does not vary is a single element
  int64_t count;
  int key_bytes;
  int element_bytes;  // at most 8
};

// Picks with vector masks, which beats an address for each element while the choices are few.
// Returns false, having written nothing, if a key is out of range.
bool blend(const BlendLine& line);

}  // namespace rill::backend::cpu
