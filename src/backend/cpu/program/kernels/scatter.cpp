#include "cpu/program/kernels/scatter.hpp"

#include <rill/program.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstring>

#include "common/dtype.hpp"
#include "cpu/prefetch.hpp"
#include "cpu/program/kernels/indexing.hpp"

namespace rill::backend::cpu {
namespace {

constexpr auto kRelaxed = std::memory_order_relaxed;
constexpr size_t kPendingSums = 4096;
constexpr int64_t kLargestCopy = int64_t{4} << 20;
// Clearing and merging this much of a copy takes as long as one atomic update.
constexpr int64_t kCopyBytesPerPoint = 16;
constexpr int64_t kPointsAhead = 24;
// Offsets that climb by no more than this on average need no prefetching.
constexpr int64_t kNearby = 16;

struct Add {
  template <class T>
  static void plainly(T& element, T value) {
    element += value;
  }
  template <class T>
  static void atomically(T& element, T value) {
    if (value != 0) std::atomic_ref(element).fetch_add(value, kRelaxed);
  }
};

struct SetBits {
  template <class T>
  static void plainly(T& element, T value) {
    element |= value;
  }
  // Bits that are set already need no locked write.
  template <class T>
  static void atomically(T& element, T value) {
    if (value == 0) return;
    const std::atomic_ref shared(element);
    if ((value & ~shared.load(kRelaxed)) != 0) shared.fetch_or(value, kRelaxed);
  }
};

// Stores leave in order, and a locked one waits for all before it, so only prefetches can overlap
// their cache misses.
void prefetch_ahead(const ScatterTile& tile, int64_t at, size_t bytes) {
  const auto offset =
      static_cast<uintptr_t>(tile.offsets[std::min(at + kPointsAhead, tile.count - 1)]);
  prefetch_to_write(
      reinterpret_cast<void*>(reinterpret_cast<uintptr_t>(tile.base) + offset * bytes));
}

template <int Bytes>
void scatter_plainly(const ScatterTile tile) {
  // Points that are masked out write here, which leaves no branch to mispredict.
  std::array<std::byte, Bytes> discarded;
  const auto nowhere = reinterpret_cast<uintptr_t>(discarded.data());
  const uint64_t span = static_cast<uint64_t>(tile.offsets[tile.count - 1]) - tile.offsets[0];
  if (tile.mask == nullptr && are_adjacent(tile.offsets, tile.count)) {
    std::memcpy(tile.base + tile.offsets[0] * Bytes, tile.values, tile.count * Bytes);
    return;
  }
  const bool is_scattered = span > static_cast<uint64_t>(kNearby * tile.count);
  for (int64_t at = 0; at < tile.count; ++at) {
    if (is_scattered) prefetch_ahead(tile, at, Bytes);
    uintptr_t address =
        reinterpret_cast<uintptr_t>(tile.base) + static_cast<uintptr_t>(tile.offsets[at]) * Bytes;
    if (tile.mask != nullptr) {
      address = nowhere + ((address - nowhere) & -static_cast<uintptr_t>(tile.mask[at]));
    }
    std::memcpy(reinterpret_cast<void*>(address), tile.values + at * Bytes, Bytes);
  }
}

// Points that are masked out go to stand-ins, which leaves no branch to mispredict.
template <class T, class Rule>
void combine_plainly(const ScatterTile tile) {
  const auto* values = reinterpret_cast<const T*>(tile.values);
  T* elements = reinterpret_cast<T*>(tile.base);
  if (tile.mask == nullptr) {
#pragma GCC unroll 4
    for (int64_t at = 0; at < tile.count; ++at)
      Rule::plainly(elements[tile.offsets[at]], values[at]);
    return;
  }
  std::array<T, 8> discarded{};
  for (int64_t at = 0; at < tile.count; ++at) {
    const auto nowhere = reinterpret_cast<uintptr_t>(&discarded[at % discarded.size()]);
    const uintptr_t wanted = reinterpret_cast<uintptr_t>(elements) +
                             static_cast<uintptr_t>(tile.offsets[at]) * sizeof(T);
    const uintptr_t chosen =
        nowhere + ((wanted - nowhere) & -static_cast<uintptr_t>(tile.mask[at]));
    Rule::plainly(*reinterpret_cast<T*>(chosen), values[at]);
  }
}

template <class T, class Update>
void update_elements(const ScatterTile tile, Update update) {
  const auto* values = reinterpret_cast<const T*>(tile.values);
  for (int64_t at = 0; at < tile.count; ++at) {
    prefetch_ahead(tile, at, sizeof(T));
    if (tile.mask != nullptr && tile.mask[at] == 0) continue;
    update(reinterpret_cast<T*>(tile.base)[tile.offsets[at]], values[at]);
  }
}

// Most values do not beat the element, and those only read it.
template <class T>
void scatter_extremes(const ScatterTile& tile, bool most) {
  update_elements<T>(tile, [most](T& element, T value) {
    const std::atomic_ref shared(element);
    T seen = shared.load(kRelaxed);
    while ((most ? value > seen : value < seen) &&
           !shared.compare_exchange_weak(seen, value, kRelaxed)) {
    }
  });
}

// All the bits of the offsets in use: no less than any, and huge if one is negative.
uint64_t reach_of(const ScatterTile tile) {
  uint64_t reach = 0;
  if (tile.mask == nullptr) {
    for (int64_t at = 0; at < tile.count; ++at) reach |= tile.offsets[at];
  } else {
    for (int64_t at = 0; at < tile.count; ++at) reach |= tile.offsets[at] & -int64_t{tile.mask[at]};
  }
  return reach;
}

}  // namespace

Scatterer::Scatterer(int combine, rill_dtype dtype, bool shared, int64_t points)
    : combine_(combine),
      dtype_(dtype),
      shared_(shared),
      largest_copy_(std::min(points, kLargestCopy / kCopyBytesPerPoint) * kCopyBytesPerPoint) {}

bool Scatterer::widen_copy(const ScatterTile& tile) {
  if (copied_ != nullptr && copied_ != tile.base) return false;
  const uint64_t reach = reach_of(tile);
  if (reach >= largest_copy_ / dtype_bytes(dtype_)) return false;
  copy_.resize(std::max<size_t>(copy_.size(), std::bit_ceil(reach + 1) * dtype_bytes(dtype_)));
  copied_ = tile.base;
  return true;
}

template <class T>
void Scatterer::add_to_pending(const ScatterTile& tile) {
  pending_.resize(kPendingSums);
  update_elements<T>(tile, [table = pending_.data()](T& element, T value) {
    auto* address = reinterpret_cast<std::byte*>(&element);
    PendingSum& pending = table[reinterpret_cast<uintptr_t>(address) / sizeof(T) % kPendingSums];
    if (pending.element != address) {
      if (pending.amount != 0) {
        Add::atomically(*reinterpret_cast<T*>(pending.element), static_cast<T>(pending.amount));
      }
      pending = {address, 0};
    }
    pending.amount += value;
  });
}

template <class T, class Rule>
void Scatterer::combine(ScatterTile tile) {
  if (!shared_) return combine_plainly<T, Rule>(tile);
  if (widen_copy(tile)) {
    tile.base = copy_.data();
    combine_plainly<T, Rule>(tile);
  } else if constexpr (std::is_same_v<Rule, Add>) {
    add_to_pending<T>(tile);
  } else {
    update_elements<T>(tile, [](T& element, T value) { Rule::atomically(element, value); });
  }
}

template <class T, class Rule>
void Scatterer::flush() const {
  for (const PendingSum& pending : pending_) {
    if (pending.amount == 0) continue;
    Rule::atomically(*reinterpret_cast<T*>(pending.element), static_cast<T>(pending.amount));
  }
  const auto* values = reinterpret_cast<const T*>(copy_.data());
  const size_t count = copy_.size() / sizeof(T);
  // Each thread starts somewhere else, or they would queue for every line.
  const size_t start = reinterpret_cast<uintptr_t>(this) * uint64_t{0x9e3779b97f4a7c15} >> 32U;
  for (size_t step = 0; step < count; ++step) {
    const size_t at = (start + step) & (count - 1);
    if (values[at] != 0) Rule::atomically(reinterpret_cast<T*>(copied_)[at], values[at]);
  }
}

Scatterer::~Scatterer() {
  const bool is_narrow = dtype_bytes(dtype_) == 4;
  if (combine_ == RILL_COMBINE_SUM) is_narrow ? flush<uint32_t, Add>() : flush<uint64_t, Add>();
  if (combine_ == RILL_COMBINE_OR)
    is_narrow ? flush<uint32_t, SetBits>() : flush<uint64_t, SetBits>();
}

void Scatterer::run(ScatterTile tile) {
  if (tile.mask != nullptr && std::memchr(tile.mask, 0, tile.count) == nullptr) tile.mask = nullptr;
  if (tile.mask != nullptr && std::memchr(tile.mask, 1, tile.count) == nullptr) return;
  const int bytes = dtype_bytes(dtype_);
  if (combine_ == RILL_COMBINE_SUM) {
    return bytes == 4 ? combine<uint32_t, Add>(tile) : combine<uint64_t, Add>(tile);
  }
  if (combine_ == RILL_COMBINE_OR) {
    return bytes == 4 ? combine<uint32_t, SetBits>(tile) : combine<uint64_t, SetBits>(tile);
  }
  if (combine_ != RILL_COMBINE_NONE) {
    const bool most = combine_ == RILL_COMBINE_MAX;
    switch (dtype_) {
      case RILL_INT32: return scatter_extremes<int32_t>(tile, most);
      case RILL_INT64: return scatter_extremes<int64_t>(tile, most);
      case RILL_UINT32: return scatter_extremes<uint32_t>(tile, most);
      default: return scatter_extremes<uint64_t>(tile, most);
    }
  }
  switch (bytes) {
    case 1: return scatter_plainly<1>(tile);
    case 2: return scatter_plainly<2>(tile);
    case 4: return scatter_plainly<4>(tile);
    case 8: return scatter_plainly<8>(tile);
    default: return scatter_plainly<16>(tile);
  }
}

}  // namespace rill::backend::cpu
