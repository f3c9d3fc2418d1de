// What the host and the kernels of the radix sort agree on.
#pragma once

#include <cstdint>

namespace rill::backend::cuda {

constexpr int kDigitBits = 8;  // so a key takes one pass per byte
constexpr int kDigitCount = 1 << kDigitBits;
constexpr int kCountThreads = kDigitCount;
constexpr int kCountItems = 16;
constexpr int kScatterThreads = 384;

// Positions in shorter rows take 32 bits, two of which a tile's published count needs for its
// state.
constexpr int64_t kWideRowLength = int64_t{1} << 30;

// Keys per thread when scattering: as many as registers and 48 KiB of shared memory allow.
constexpr int scatter_items(int key_bytes, int position_bytes, bool with_indices) {
  if (position_bytes == 8) return 10;
  if (key_bytes == 8) return 14;
  return with_indices ? 22 : 19;
}

template <int KeyBytes, int PositionBytes, bool WithIndices>
constexpr int kScatterItems = scatter_items(KeyBytes, PositionBytes, WithIndices);

// Zero at the start, like the counts.
struct RadixProgress {
  uint32_t varying_bytes;  // bit b: some row's keys differ in byte b, so its pass is needed
  uint32_t next_tile[8];   // by pass
};

struct RadixJob {
  const void* keys;
  // A pass writes to [0] if an even number of passes follow it, else to [1].
  void* key_buffers[2];
  void* position_buffers[2];
  int64_t* indices;  // where the last pass writes positions
  RadixProgress* progress;
  void* row_counts;   // [row][pass][digit]
  void* tile_counts;  // [row][tile][digit]
  int64_t length;
  uint64_t flip;      // the bits to invert so that keys rise as unsigned numbers
  uint64_t infinity;  // its bits, for floating-point keys
  uint32_t blocks_per_row;
  int32_t pass;
  bool wants_keys;  // whether the last pass writes them
};

}  // namespace rill::backend::cuda
