#pragma once

#include <algorithm>
#include <functional>

#include "common/primitives.hpp"
#include "cpu/parallel.hpp"
#include "cpu/scratch.hpp"
#include "cpu/sort/rows.hpp"

namespace rill::backend::cpu {

// Sorts long rows of 8- or 16-bit keys by counting each bit pattern.
template <class Bits>
class CountingSort {
 public:
  static constexpr int64_t kCodes = int64_t{1} << (8 * sizeof(Bits));

  explicit CountingSort(const SortWork& sort)
      : sort_(sort), order_(sort.dtype, sort.descending != 0) {
    const int64_t worthwhile = std::clamp<int64_t>(sort.length / kLeastPart, 1, thread_count());
    parts_ = static_cast<int>(sort.rows >= worthwhile ? 1 : worthwhile);
    workers_ = static_cast<int>(parts_ > 1 ? 1 : std::min<int64_t>(sort.rows, thread_count()));
    counts_ = layout_.add<int64_t>(kCodes, std::max(parts_, workers_));
  }

  int64_t workspace_bytes() const { return layout_.bytes(); }

  void run(void* workspace) const {
    const auto sort_one = [&](int64_t row, int worker) {
      sort_row(row, counts_.in(workspace, worker));
    };
    parallel_items(sort_.rows, workers_, std::cref(sort_one));
  }

 private:
  static constexpr int64_t kLeastPart = 131072;

  int64_t part_start(int64_t part) const {
    return std::min(sort_.length, part * ceil_divide(sort_.length, parts_));
  }

  // `counts` has a table for each part.
  void sort_row(int64_t row, int64_t* counts) const {
    const Bits* keys = row_start<const Bits>(sort_.keys, row, sort_.length);
    Bits* sorted = row_start<Bits>(sort_.sorted, row, sort_.length);
    const auto count_part = [&](int64_t part, int) {
      int64_t* table = counts + part * kCodes;
      std::fill_n(table, kCodes, 0);
      std::for_each(keys + part_start(part), keys + part_start(part + 1),
                    [table](Bits key) { ++table[key]; });
    };
    parallel_items(parts_, parts_, std::cref(count_part));
    for (int64_t i = kCodes; i < parts_ * kCodes; ++i) counts[i % kCodes] += counts[i];
    const bool lost_bits = merge_equal_keys(counts);
    Bits* end = sorted;
    for (int64_t code = 0; code < kCodes; ++code) {
      const Bits key = order_.decode(static_cast<Bits>(code));
      if (order_.encode(key) == code) end = std::fill_n(end, counts[key], key);
    }
    if (lost_bits) restore_zeros_and_nans(order_, keys, sort_.length, sorted);
  }

  // Counts each key under the one that its code stands for. Returns whether any moved.
  bool merge_equal_keys(int64_t* counts) const {
    bool moved = false;
    for (int64_t key = 0; key < kCodes; ++key) {
      const Bits usual = order_.decode(order_.encode(static_cast<Bits>(key)));
      if (usual == key || counts[key] == 0) continue;
      counts[usual] += counts[key];
      moved = true;
    }
    return moved;
  }

  SortWork sort_;
  KeyOrder<Bits> order_;
  int parts_;    // of one row; above 1 only if there is one worker
  int workers_;  // that take whole rows
  ScratchLayout layout_;
  ScratchPlace<int64_t> counts_;
};

}  // namespace rill::backend::cpu
