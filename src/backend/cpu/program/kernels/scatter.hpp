// Kernels that write through places. Offsets count elements from `base`.
#pragma once

#include <rill/types.h>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace rill::backend::cpu {

struct ScatterTile {
  std::byte* base;
  const std::byte* values;
  const int64_t* offsets;
  const uint8_t* mask;  // may be null
  int64_t count;
};

// One thread's part in a scatter. Where threads share one, each holds back its sums and bits until
// it is destroyed, so that they do not fight over cache lines.
class Scatterer {
 public:
  // `points` is about how many this thread will take.
  Scatterer(int combine, rill_dtype dtype, bool shared, int64_t points);
  ~Scatterer();
  Scatterer(const Scatterer&) = delete;
  Scatterer& operator=(const Scatterer&) = delete;

  void run(ScatterTile tile);

 private:
  struct PendingSum {
    std::byte* element;
    uint64_t amount;
  };

  template <class T, class Rule>
  void combine(ScatterTile tile);
  template <class T>
  void add_to_pending(const ScatterTile& tile);
  template <class T, class Rule>
  void flush() const;
  bool widen_copy(const ScatterTile& tile);

  int combine_;
  rill_dtype dtype_;
  bool shared_;
  uint64_t largest_copy_;            // in bytes
  std::byte* copied_ = nullptr;      // the start of the elements that copy_ stands for
  std::vector<std::byte> copy_;      // starts as zeros
  std::vector<PendingSum> pending_;  // by address, for elements too far apart to copy
};

}  // namespace rill::backend::cpu
