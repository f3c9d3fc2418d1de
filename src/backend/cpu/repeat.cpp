// The counts are summed block by block, so that a thread can start at any place of the result.
#include "cpu/repeat.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "common/dtype.hpp"
#include "cpu/memory.hpp"
#include "cpu/parallel.hpp"

namespace rill::backend::cpu {
namespace {

constexpr int64_t kCountBlock = 1024;
constexpr int64_t kCountBlocksPerItem = 32;
constexpr int64_t kRepeatedBytesPerItem = 128 << 10;
// So many copies are made whatever the count, which leaves no branch to mispredict for small ones.
constexpr int64_t kBlindCopies = 4;

// Some places of one row of the result. The first `skipped` copies from `counts` on come before it.
struct Stretch {
  const std::byte* from;
  const int64_t* counts;
  const int64_t* counts_end;
  int64_t skipped;
  std::byte* to;
  int64_t places;
};

template <int64_t Bytes>
void copy_blindly(std::byte* to, const std::byte* from) {
  std::array<std::byte, Bytes> value;
  std::memcpy(&value, from, Bytes);
#pragma GCC unroll 4
  for (int64_t copy = 0; copy < kBlindCopies; ++copy) std::memcpy(to + copy * Bytes, &value, Bytes);
}

// `Bytes` is the size of what is repeated, or 0 if that is `size`.
template <int64_t Bytes>
void fill_stretch(Stretch stretch, int64_t size) {
  if (Bytes != 0) size = Bytes;
  auto [from, counts, counts_end, skipped, to, places] = stretch;
  for (; counts != counts_end && *counts <= skipped; ++counts, from += size) {
    skipped -= std::max<int64_t>(*counts, 0);
  }
  for (; counts != counts_end && places > 0; ++counts, from += size, skipped = 0) {
    if constexpr (Bytes != 0) {
      const int64_t few = *counts;
      if (static_cast<uint64_t>(few) <= kBlindCopies && places >= kBlindCopies && skipped == 0) {
        copy_blindly<Bytes>(to, from);
        to += few * Bytes;
        places -= few;
        continue;
      }
    }
    const int64_t count = std::min(std::max<int64_t>(*counts, skipped) - skipped, places);
    int64_t done = 0;
    if constexpr (Bytes != 0) {
      if (Bytes == 1) std::memset(to, static_cast<int>(*from), done = count);
      for (; done < count && done + kBlindCopies <= places; done += kBlindCopies) {
        copy_blindly<Bytes>(to + done * Bytes, from);
      }
    }
    for (; done < count; ++done) std::memcpy(to + done * size, from, size);
    to += count * size;
    places -= count;
  }
  if (places > 0) std::memset(to, 0, places * size);
}

auto choose_filler(int64_t size) {
  switch (size) {
    case 1: return fill_stretch<1>;
    case 2: return fill_stretch<2>;
    case 4: return fill_stretch<4>;
    case 8: return fill_stretch<8>;
    case 16: return fill_stretch<16>;
    default: return fill_stretch<0>;
  }
}

// Each block's first place in the result. None is past the total.
void find_block_starts(const RepeatWork& repeat, const int64_t* counts, int64_t* starts) {
  const int64_t blocks = ceil_divide(repeat.length, kCountBlock);
  parallel_for(ceil_divide(blocks, kCountBlocksPerItem), [&](int64_t begin, int64_t end) {
    const int64_t last = std::min(end * kCountBlocksPerItem, blocks);
    for (int64_t block = begin * kCountBlocksPerItem; block < last; ++block) {
      const int64_t stop = std::min((block + 1) * kCountBlock, repeat.length);
      int64_t sum = 0;
      for (int64_t at = block * kCountBlock; at < stop; ++at)
        sum += std::min(std::max<int64_t>(counts[at], 0), repeat.total);
      starts[block] = sum;
    }
  });
  for (int64_t block = 0, next = 0; block < blocks; ++block) {
    const int64_t sum = std::exchange(starts[block], next);
    next = std::min(next + sum, repeat.total);
  }
}

}  // namespace

int64_t workspace_bytes(const RepeatWork& repeat) {
  return ceil_divide(repeat.length, kCountBlock) * int64_t{sizeof(int64_t)};
}

void run_repeat(const RepeatWork& repeat, void* workspace) {
  const int64_t element = dtype_bytes(repeat.dtype);
  const int64_t size = element * repeat.inner;
  const auto* input =
      static_cast<const std::byte*>(repeat.input.buffer) + repeat.input.offset * element;
  const auto* counts = static_cast<const int64_t*>(repeat.counts.buffer) + repeat.counts.offset;
  auto* result = static_cast<std::byte*>(repeat.result.buffer) + repeat.result.offset * element;
  auto* starts = static_cast<int64_t*>(workspace);
  const int64_t blocks = ceil_divide(repeat.length, kCountBlock);
  find_block_starts(repeat, counts, starts);

  const auto fill = choose_filler(size);
  const int64_t places = repeat.outer * repeat.total;
  const int64_t item = ceil_divide(kRepeatedBytesPerItem, size);
  parallel_for(ceil_divide(places, item), [&](int64_t begin, int64_t end) {
    int64_t row = begin * item / repeat.total;
    int64_t place = begin * item % repeat.total;
    for (int64_t left = std::min(end * item, places) - begin * item; left > 0; ++row, place = 0) {
      const int64_t block = std::upper_bound(starts, starts + blocks, place) - starts - 1;
      const int64_t first = block * kCountBlock;
      const int64_t taken = std::min(left, repeat.total - place);
      fill({input + (row * repeat.length + first) * size, counts + first, counts + repeat.length,
            place - starts[block], result + (row * repeat.total + place) * size, taken},
           size);
      left -= taken;
    }
  });
}

}  // namespace rill::backend::cpu
