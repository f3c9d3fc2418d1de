// Kernels that compute places or follow them. Offsets count elements from `base`.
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

// Partial sums that one thread holds back, so that threads do not fight over a few busy elements.
struct PendingSum {
  std::byte* element;
  uint64_t amount;
};
inline constexpr int kPendingSums = 4096;

struct ScatterTile {
  std::byte* base;
  const std::byte* values;
  const int64_t* offsets;
  const uint8_t* mask;  // may be null
  int64_t count;
  bool shared;          // other threads write too
  PendingSum* pending;  // kPendingSums of them, for a shared sum
};
void scatter(const ScatterTile& tile, int combine, rill_dtype dtype);
void flush_pending_sums(const PendingSum* pending, int element_bytes);

}  // namespace rill::backend::cpu
