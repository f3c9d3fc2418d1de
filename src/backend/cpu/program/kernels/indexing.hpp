// Kernels that compute places or read through them. Offsets count elements from `base`.
#pragma once

#include <rill/types.h>

#include <cstddef>
#include <cstdint>
#include <optional>

#include "cpu/program/kernels/copy.hpp"

namespace rill::backend::cpu {

// The place of each point of a box, by the `from` strides of `shape`.
void count_places(int64_t* out, int64_t first, const CopyShape& shape);

// Bounds int32 or int64 indices. Returns one that RILL_BOUND_RAISE refuses, if there is any.
std::optional<int64_t> bound_indices(int64_t* out, const std::byte* indices, int index_bytes,
                                     int64_t count, int64_t length, int mode);

// Whether each offset is one more than the one before.
bool are_adjacent(const int64_t* offsets, int64_t count);

// `mask` may be null.
void gather(std::byte* out, const std::byte* base, const int64_t* offsets, const uint8_t* mask,
            int64_t count, int element_bytes);

struct SearchTile {
  int64_t* out;
  const std::byte* needles;
  const std::byte* base;
  const int64_t* offsets;  // of each needle's table; null if they share the one at `base`
  int64_t count;
  int64_t length;
  bool count_equal;
};
void search_sorted(const SearchTile& tile, rill_dtype dtype);

}  // namespace rill::backend::cpu
