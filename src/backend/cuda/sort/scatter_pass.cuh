// One pass of the radix sort, in one read and one write of the keys. A block ranks its tile with
// CUB, and learns where each digit's run starts from the counts that earlier tiles publish.
#pragma once

#include <cub/block/block_radix_rank.cuh>
#include <cub/block/block_scan.cuh>

#include "cuda/sort/key_order.cuh"

namespace rill::backend::cuda {

// One tile's count of one digit, with a state in the top two bits: still from the pass before,
// the tile's own count, or where the next tile's run starts. States go on round from pass to pass,
// so the counts are cleared only once.
template <class Position>
class TileCount {
 public:
  __device__ TileCount(Position* word, int passes_before)
      : word_(word), stale_(2 * passes_before) {}

  __device__ void publish_own(Position count) const { *word_ = state(1) | count; }
  __device__ void publish_end(Position end) const { *word_ = state(2) | end; }

  // Ends because tiles are handed out in order, and a row's first publishes only its end.
  __device__ Position look_back() const {
    Position start = 0;
    for (const volatile Position* earlier = word_ - kDigitCount;;) {
      const Position word = *earlier;
      const Position found = word & ~kValueMask;
      if (found == state(0)) continue;
      start += word & kValueMask;
      if (found == state(2)) return start;
      earlier -= kDigitCount;
    }
  }

 private:
  static constexpr int kValueBits = 8 * sizeof(Position) - 2;
  static constexpr Position kValueMask = (Position{1} << kValueBits) - 1;

  __device__ Position state(int step) const { return Position(stale_ + step) << kValueBits; }

  volatile Position* word_;
  int stale_;
};

template <class Order, class Position, bool kWithIndices>
class ScatterPass {
  using Key = typename Order::Key;
  using Rank = cub::BlockRadixRankMatchEarlyCounts<kScatterThreads, kDigitBits, false,
                                                   cub::BLOCK_SCAN_WARP_SCANS>;
  using Scan = cub::BlockScan<Position, kScatterThreads, cub::BLOCK_SCAN_WARP_SCANS>;
  static constexpr int kItems = kScatterItems<sizeof(Key), sizeof(Position), kWithIndices>;
  static constexpr int kTile = kScatterThreads * kItems;
  static constexpr int kWarp = 32;

  struct Shared {
    union {
      typename Rank::TempStorage rank;
      typename Scan::TempStorage scan;
      Key keys[kTile];
      Position positions[kWithIndices ? kTile : 1];
    };
    Position shifts[kDigitCount];  // by digit, from a place in the sorted tile to one in the row
    uint32_t row;
    uint32_t tile;
  };

  // A thread's digits, four to a register. CUB ranks item numbers and looks their digits up here.
  struct Digits {
    uint32_t words[(kItems + 3) / 4] = {};

    __device__ void add(int item, uint32_t digit) { words[item / 4] |= digit << (item % 4 * 8); }
    // Volatile, or the compiler would keep every unpacked digit in a register after all.
    __device__ uint32_t Digit(uint32_t item) const {
      uint32_t digit;
      asm volatile("prmt.b32 %0, %1, 0, %2;"
                   : "=r"(digit)
                   : "r"(words[item / 4]), "r"(0x4440 + item % 4));
      return digit;
    }
  };

 public:
  static __device__ __forceinline__ void run(const RadixJob& job) {
    __shared__ cub::Uninitialized<Shared> storage;
    Shared& shared = storage.Alias();
    // If all keys are equal, one pass still has to write the results.
    const uint32_t passes = max(__ldg(&job.progress->varying_bytes), 1U);
    if ((passes >> job.pass) % 2 == 0) return;
    if (threadIdx.x == 0) {
      const uint32_t ticket = atomicAdd(&job.progress->next_tile[job.pass], 1U);
      shared.row = ticket / job.blocks_per_row;
      shared.tile = ticket % job.blocks_per_row;
    }
    __syncthreads();
    ScatterPass(job, shared, passes).sort_tile();
  }

 private:
  __device__ __forceinline__ ScatterPass(const RadixJob& job, Shared& shared, uint32_t passes)
      : job_(job),
        shared_(shared),
        passes_before_(__popc(passes & ((1U << job.pass) - 1))),
        passes_after_(__popc(passes >> (job.pass + 1))),
        row_(shared.row),
        tile_(shared.tile),
        size_(tile_ + 1 < job.blocks_per_row ? kTile : int(job.length - tile_start())) {}

  __device__ __forceinline__ void sort_tile() {
    if (tile_ == 0) find_row_starts();
    int ranks[kItems];
    rank_keys(ranks);
    const Digits digits = store_keys();
    if constexpr (kWithIndices) move_positions(ranks, digits);
  }

  __device__ Position tile_start() const { return Position{tile_} * kTile; }

  // A thread's items come from this place in the tile on, a warp apart: the order in which CUB
  // keeps ranks stable.
  static __device__ int first_source() {
    return int(threadIdx.x / kWarp * kWarp * kItems + threadIdx.x % kWarp);
  }
  static __device__ int sorted_place_of(int item) {
    return int(threadIdx.x) + item * kScatterThreads;
  }

  template <class Element>
  __device__ Element* row_in(void* const (&buffers)[2], int passes_after) const {
    return static_cast<Element*>(passes_after % 2 == 0 ? buffers[0] : buffers[1]) +
           row_ * job_.length;
  }

  __device__ TileCount<Position> tile_count() const {
    const int64_t tile = row_ * job_.blocks_per_row + tile_;
    return {static_cast<Position*>(job_.tile_counts) + tile * kDigitCount + threadIdx.x,
            passes_before_};
  }

  __device__ __forceinline__ void find_row_starts() {
    const Position* counts = static_cast<const Position*>(job_.row_counts) +
                             (row_ * int{sizeof(Key)} + job_.pass) * kDigitCount;
    Position start = threadIdx.x < kDigitCount ? counts[threadIdx.x] : 0;
    Scan(shared_.scan).ExclusiveSum(start, start);
    if (threadIdx.x < kDigitCount) shared_.shifts[threadIdx.x] = start;
    __syncthreads();
  }

  __device__ bool has_source(int item) const { return item * kWarp < size_ - first_source(); }

  template <class Element>
  __device__ __forceinline__ void load(const Element* row, Element (&items)[kItems]) const {
    const Element* own = row + tile_start() + first_source();
    if (size_ == kTile) {
#pragma unroll
      for (int item = 0; item < kItems; ++item) items[item] = own[item * kWarp];
    } else {
#pragma unroll
      for (int item = 0; item < kItems; ++item)
        items[item] = has_source(item) ? own[item * kWarp] : 0;
    }
  }

  // Places past the row's end get the highest digit, and so stay past the end.
  __device__ __forceinline__ Digits digits_of(const Key (&keys)[kItems]) const {
    Digits digits;
#pragma unroll
    for (int item = 0; item < kItems; ++item)
      digits.add(item, digit_of<Order>(keys[item], job_, job_.pass));
    if (size_ == kTile) return digits;
#pragma unroll
    for (int item = 0; item < kItems; ++item) {
      if (!has_source(item)) digits.add(item, kDigitCount - 1);
    }
    return digits;
  }

  // Leaves the tile sorted in shared memory, with its shifts. The counts of a row's last tile
  // include its padding, but nothing reads them.
  __device__ __forceinline__ void rank_keys(int (&ranks)[kItems]) {
    Key keys[kItems];
    load(passes_before_ == 0 ? static_cast<const Key*>(job_.keys) + row_ * job_.length
                             : row_in<const Key>(job_.key_buffers, passes_after_ + 1),
         keys);
    uint32_t items[kItems];
#pragma unroll
    for (int item = 0; item < kItems; ++item) items[item] = item;
    const bool owns_digit = threadIdx.x < kDigitCount;
    Position count = 0;
    int start_in_tile[1];
    Rank(shared_.rank).RankKeys(items, ranks, digits_of(keys), start_in_tile, [&](int(&counts)[1]) {
      count = counts[0];
      if (owns_digit && tile_ > 0) tile_count().publish_own(count);
    });
    __syncthreads();
#pragma unroll
    for (int item = 0; item < kItems; ++item) shared_.keys[ranks[item]] = keys[item];
    if (owns_digit) {
      const Position start = tile_ == 0 ? shared_.shifts[threadIdx.x] : tile_count().look_back();
      tile_count().publish_end(start + count);
      shared_.shifts[threadIdx.x] = start - start_in_tile[0];
    }
    __syncthreads();
  }

  // Returns the digits of the thread's places in the sorted tile.
  __device__ __forceinline__ Digits store_keys() const {
    Key* row = row_in<Key>(job_.key_buffers, passes_after_);
    const bool is_wanted = !kWithIndices || passes_after_ > 0 || job_.wants_keys;
    Digits digits;
    for_sorted_items([&](int item) {
      const Key key = shared_.keys[sorted_place_of(item)];
      const uint32_t digit = digit_of<Order>(key, job_, job_.pass);
      digits.add(item, digit);
      if (is_wanted) row[target_of(item, digit)] = key;
    });
    return digits;
  }

  __device__ Position target_of(int item, uint32_t digit) const {
    return shared_.shifts[digit] + sorted_place_of(item);
  }

  // Whole tiles go without a branch per item, which would keep their loads from overlapping.
  template <class Visit>
  __device__ __forceinline__ void for_sorted_items(const Visit& visit) const {
    if (size_ == kTile) {
#pragma unroll
      for (int item = 0; item < kItems; ++item) visit(item);
    } else {
#pragma unroll
      for (int item = 0; item < kItems; ++item) {
        if (item * kScatterThreads < size_ - int(threadIdx.x)) visit(item);
      }
    }
  }

  // The first pass makes up the positions, and the last widens them to indices.
  __device__ __forceinline__ void move_positions(const int (&ranks)[kItems], const Digits& digits) {
    Position positions[kItems];
    if (passes_before_ > 0) {
      load(row_in<const Position>(job_.position_buffers, passes_after_ + 1), positions);
    } else {
#pragma unroll
      for (int item = 0; item < kItems; ++item)
        positions[item] = tile_start() + first_source() + item * kWarp;
    }
    __syncthreads();
#pragma unroll
    for (int item = 0; item < kItems; ++item) shared_.positions[ranks[item]] = positions[item];
    __syncthreads();
    if (passes_after_ == 0) {
      store_positions(job_.indices + row_ * job_.length, digits);
    } else {
      store_positions(row_in<Position>(job_.position_buffers, passes_after_), digits);
    }
  }

  template <class Element>
  __device__ __forceinline__ void store_positions(Element* row, const Digits& digits) const {
    for_sorted_items([&](int item) {
      row[target_of(item, digits.Digit(item))] = shared_.positions[sorted_place_of(item)];
    });
  }

  const RadixJob& job_;
  Shared& shared_;
  int passes_before_;  // of those that are needed
  int passes_after_;
  int64_t row_;
  uint32_t tile_;
  int size_;
};

}  // namespace rill::backend::cuda
