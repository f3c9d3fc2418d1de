// The inner loops of ACCUMULATE, for each combiner and type.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "common/primitives.hpp"

namespace rill::backend::cpu {

// Rows of elements, with strides in bytes.
struct Lines {
  std::byte* first;
  int64_t along, inner;
};

// Some rows of values, and the rows of totals that they go to.
struct Sifted {
  static constexpr int64_t kMost = 512;
  std::array<int64_t, kMost> terms;
  std::array<int64_t, kMost> places;
  int64_t count;
};

// A table holds totals meanwhile. Its entries are doubles for floats, and else of the totals' type.
struct AccumulateKernels {
  struct Fold {
    void (*sifted)(Lines totals, Lines values, const Sifted& sifted, int64_t columns);
    // For one column and all of the totals, straight from the positions.
    void (*column)(Lines totals, Lines values, const AccumulateWork& work, int64_t begin,
                   int64_t end);
  };
  using Merge = void (*)(Lines totals, Lines table, int64_t rows, int64_t columns);

  Fold fold_into_totals;
  // The rest are null if the last value wins.
  Fold fold_into_table{};
  Merge merge_into_totals = nullptr;
  Merge merge_into_table = nullptr;
  void (*clear_table)(std::byte* table, int64_t entries) = nullptr;
  int entry_bytes = 0;
};

AccumulateKernels accumulate_kernels(const AccumulateWork& work);

}  // namespace rill::backend::cpu
