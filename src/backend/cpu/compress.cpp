// Threads count the mask's true bytes block by block, and then fill each block's part of the
// result.
#include "cpu/compress.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

#include "common/dtype.hpp"
#include "cpu/memory.hpp"
#include "cpu/parallel.hpp"

namespace rill::backend::cpu {
namespace {

constexpr int64_t kMaskBlock = 1 << 17;
constexpr int64_t kMaskWord = 64;
// Stands for the size of an element where positions are kept.
constexpr int kPositions = 0;

int64_t count_mask_blocks(const CompressWork& compress) {
  return ceil_divide(compress.length, kMaskBlock);
}

uint64_t eight_bytes(const uint8_t* bytes) {
  uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

// A bit for each of up to 64 bytes that hold 0 or 1.
uint64_t pack_mask(const uint8_t* mask, int64_t length) {
  static_assert(std::endian::native == std::endian::little);
  uint64_t bits = 0;
  int64_t at = 0;
#pragma GCC unroll 8
  for (; at + 8 <= length; at += 8) bits |= eight_bytes(mask + at) * 0x0102040810204080 >> 56 << at;
  for (; at < length; ++at) bits |= uint64_t{mask[at]} << at;
  return bits;
}

int64_t count_true_bytes(const uint8_t* mask, int64_t length) {
  int64_t count = 0;
  int64_t at = 0;
  // No byte of the sum of 16 words overflows, nor does the sum of its bytes.
  for (; at + 128 <= length; at += 128) {
    uint64_t sums = 0;
#pragma GCC unroll 16
    for (int64_t word = 0; word < 128; word += 8) sums += eight_bytes(mask + at + word);
    count += static_cast<int64_t>(sums * 0x0101010101010101 >> 56);
  }
  return std::accumulate(mask + at, mask + length, count);
}

// Keeps from the elements [first, last), into the results from `next` on. Gives where it stopped.
template <int Bytes>
int64_t keep_selected(const CompressWork& compress, int64_t first, int64_t last, int64_t next) {
  constexpr int kSize = Bytes == kPositions ? sizeof(int64_t) : Bytes;
  const auto* mask = static_cast<const uint8_t*>(compress.mask.buffer) + compress.mask.offset;
  const auto* values =
      static_cast<const std::byte*>(compress.values.buffer) + compress.values.offset * Bytes;
  auto* results = static_cast<std::byte*>(compress.result.buffer) + compress.result.offset * kSize;
  const auto keep = [&](int64_t place, int64_t position) {
    const void* source = values + position * Bytes;
    std::memcpy(results + place * kSize, Bytes == kPositions ? &position : source, kSize);
  };
  const int64_t room = compress.count;
  for (int64_t start = first; start < last; start += kMaskWord) {
    uint64_t bits = start + kMaskWord <= last ? pack_mask(mask + start, kMaskWord)
                                              : pack_mask(mask + start, last - start);
    if (bits == UINT64_MAX && next + kMaskWord <= room) {
      for (int64_t at = 0; at < kMaskWord; ++at) keep(next + at, start + at);
      next += kMaskWord;
      continue;
    }
    for (; bits != 0 && next < room; bits &= bits - 1) keep(next++, start + std::countr_zero(bits));
  }
  return next;
}

auto choose_keeper(const CompressWork& compress) {
  switch (compress.values.buffer == nullptr ? kPositions : dtype_bytes(compress.dtype)) {
    case kPositions: return keep_selected<kPositions>;
    case 1: return keep_selected<1>;
    case 2: return keep_selected<2>;
    case 4: return keep_selected<4>;
    case 8: return keep_selected<8>;
    default: return keep_selected<16>;
  }
}

}  // namespace

int64_t workspace_bytes(const CompressWork& compress) {
  const int64_t blocks = count_mask_blocks(compress);
  return blocks == 1 ? 0 : (blocks + 1) * int64_t{sizeof(int64_t)};
}

void run_compress(const CompressWork& compress, void* workspace) {
  const auto keep = choose_keeper(compress);
  const int64_t blocks = count_mask_blocks(compress);
  int64_t kept = 0;
  if (blocks == 1) {
    kept = keep(compress, 0, compress.length, 0);
  } else {
    const auto* mask = static_cast<const uint8_t*>(compress.mask.buffer) + compress.mask.offset;
    const auto edge = [&](int64_t block) { return std::min(block * kMaskBlock, compress.length); };
    auto* starts = static_cast<int64_t*>(workspace);
    starts[0] = 0;
    parallel_for(blocks, [&](int64_t begin, int64_t end) {
      for (int64_t block = begin; block < end; ++block)
        starts[block + 1] = count_true_bytes(mask + edge(block), edge(block + 1) - edge(block));
    });
    std::partial_sum(starts, starts + blocks + 1, starts);
    parallel_for(blocks, [&](int64_t begin, int64_t end) {
      keep(compress, edge(begin), edge(end), starts[begin]);
    });
    kept = std::min(starts[blocks], compress.count);
  }
  const int64_t size = dtype_bytes(compress.dtype);
  std::memset(
      static_cast<std::byte*>(compress.result.buffer) + (compress.result.offset + kept) * size, 0,
      (compress.count - kept) * size);
}

}  // namespace rill::backend::cpu
