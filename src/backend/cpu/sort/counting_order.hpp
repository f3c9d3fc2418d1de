#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "common/primitives.hpp"
#include "cpu/parallel.hpp"
#include "cpu/scratch.hpp"
#include "cpu/sort/rows.hpp"

namespace rill::backend::cpu {

// Finds the indices for rows of 8-bit keys: it counts each key, and then deals the positions out.
class CountingOrder {
 public:
  static constexpr int64_t kCodes = 256;

  explicit CountingOrder(const SortWork& sort) : sort_(sort) {
    const int64_t worthwhile = std::clamp<int64_t>(sort.length / kLeastPart, 1, thread_count());
    parts_ = static_cast<int>(sort.rows >= worthwhile ? 1 : worthwhile);
    rows_per_item_ = ceil_divide(kLeastPart, sort.length);
    items_ = ceil_divide(sort.rows, rows_per_item_);
    workers_ = static_cast<int>(parts_ > 1 ? 1 : std::min<int64_t>(items_, thread_count()));
    tables_ = layout_.add<Table>(std::max(parts_, workers_));
  }

  int64_t workspace_bytes() const { return layout_.bytes(); }

  void run(void* workspace) const {
    const auto order_rows = [&](int64_t item, int worker) {
      const int64_t end = std::min((item + 1) * rows_per_item_, sort_.rows);
      for (int64_t row = item * rows_per_item_; row < end; ++row) {
        order_row(row, tables_.in(workspace) + worker);
      }
    };
    parallel_items(items_, workers_, std::cref(order_rows));
  }

 private:
  using Table = std::array<int64_t, kCodes>;
  static constexpr int64_t kLeastPart = 32768;

  int64_t part_start(int64_t part) const { return sort_.length * part / parts_; }

  // There is a table for each part.
  void order_row(int64_t row, Table* tables) const {
    const auto* keys = row_start<const uint8_t>(sort_.keys, row, sort_.length);
    auto* sorted = row_start<uint8_t>(sort_.sorted, row, sort_.length);
    auto* indices = row_start<int64_t>(sort_.indices, row, sort_.length);
    const auto count_part = [&](int64_t part, int) {
      Table& counts = tables[part];
      counts.fill(0);
      std::for_each(keys + part_start(part), keys + part_start(part + 1),
                    [&](uint8_t key) { ++counts[key]; });
    };
    parallel_items(parts_, parts_, std::cref(count_part));
    const KeyOrder<uint8_t> order(sort_.dtype, sort_.descending != 0);
    for (int64_t code = 0, next = 0; code < kCodes; ++code) {
      const uint8_t key = order.decode(static_cast<uint8_t>(code));
      const int64_t first = next;
      for (int part = 0; part < parts_; ++part) {
        const int64_t count = std::exchange(tables[part][key], next);
        next += count;
      }
      if (sorted != nullptr) std::fill(sorted + first, sorted + next, key);
    }
    const auto deal_part = [&](int64_t part, int) {
      Table& places = tables[part];
      const int64_t end = part_start(part + 1);
      for (int64_t at = part_start(part); at < end; ++at) indices[places[keys[at]]++] = at;
    };
    parallel_items(parts_, parts_, std::cref(deal_part));
  }

  SortWork sort_;
  int parts_;    // of one row; above 1 only if there is one worker
  int workers_;  // that take whole rows
  int64_t rows_per_item_, items_;
  ScratchLayout layout_;
  ScratchPlace<Table> tables_;
};

}  // namespace rill::backend::cpu
