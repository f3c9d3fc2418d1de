// Kernels that write through places.
#include <rill/program.h>

#include <atomic>
#include <cstring>

#include "common/dtype.hpp"
#include "cpu/program/kernels/indexing.hpp"

namespace rill::backend::cpu {
namespace {

constexpr auto kRelaxed = std::memory_order_relaxed;

template <int Bytes>
void scatter_plainly(const ScatterTile tile) {
  // Points that are masked out write here, which leaves no branch to mispredict.
  std::array<std::byte, Bytes> discarded;
  const auto nowhere = reinterpret_cast<uintptr_t>(discarded.data());
  for (int64_t at = 0; at < tile.count; ++at) {
    uintptr_t address =
        reinterpret_cast<uintptr_t>(tile.base) + static_cast<uintptr_t>(tile.offsets[at]) * Bytes;
    if (tile.mask != nullptr) {
      address = nowhere + ((address - nowhere) & -static_cast<uintptr_t>(tile.mask[at]));
    }
    std::memcpy(reinterpret_cast<void*>(address), tile.values + at * Bytes, Bytes);
  }
}

template <class T, class Update>
void update_elements(const ScatterTile tile, Update update) {
  const auto* values = reinterpret_cast<const T*>(tile.values);
  for (int64_t at = 0; at < tile.count; ++at) {
    if (tile.mask != nullptr && tile.mask[at] == 0) continue;
    update(reinterpret_cast<T*>(tile.base)[tile.offsets[at]], values[at]);
  }
}

template <class T>
void flush(const PendingSum& pending) {
  if (pending.amount == 0) return;
  std::atomic_ref(*reinterpret_cast<T*>(pending.element))
      .fetch_add(static_cast<T>(pending.amount), kRelaxed);
}

template <class T>
void scatter_sums(const ScatterTile& tile) {
  if (!tile.shared) return update_elements<T>(tile, [](T& element, T value) { element += value; });
  update_elements<T>(tile, [table = tile.pending](T& element, T value) {
    auto* address = reinterpret_cast<std::byte*>(&element);
    PendingSum& pending = table[reinterpret_cast<uintptr_t>(address) / sizeof(T) % kPendingSums];
    if (pending.element != address) {
      flush<T>(pending);
      pending = {address, 0};
    }
    pending.amount += value;
  });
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

// Bits that are set already need no locked write.
template <class T>
void scatter_bits(const ScatterTile& tile) {
  if (!tile.shared) return update_elements<T>(tile, [](T& element, T value) { element |= value; });
  update_elements<T>(tile, [](T& element, T value) {
    const std::atomic_ref shared(element);
    if ((value & ~shared.load(kRelaxed)) != 0) shared.fetch_or(value, kRelaxed);
  });
}

}  // namespace

void scatter(const ScatterTile& tile, int combine, rill_dtype dtype) {
  const int bytes = dtype_bytes(dtype);
  if (combine == RILL_COMBINE_SUM) {
    return bytes == 4 ? scatter_sums<uint32_t>(tile) : scatter_sums<uint64_t>(tile);
  }
  if (combine == RILL_COMBINE_OR) {
    return bytes == 4 ? scatter_bits<uint32_t>(tile) : scatter_bits<uint64_t>(tile);
  }
  if (combine != RILL_COMBINE_NONE) {
    const bool most = combine == RILL_COMBINE_MAX;
    switch (dtype) {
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

void flush_pending_sums(const PendingSum* pending, int element_bytes) {
  for (int index = 0; index < kPendingSums; ++index) {
    element_bytes == 4 ? flush<uint32_t>(pending[index]) : flush<uint64_t>(pending[index]);
  }
}

}  // namespace rill::backend::cpu
