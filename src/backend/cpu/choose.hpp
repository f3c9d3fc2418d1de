#pragma once

#include <vector>

#include "common/primitives.hpp"
#include "cpu/program/kernels/kernels.hpp"

namespace rill::backend::cpu {

// One choose, which owns all that it points to but the buffers, so that it can wait in a queue.
class Choose {
 public:
  explicit Choose(const ChooseWork& work);
  Choose(const Choose&) = delete;
  Choose& operator=(const Choose&) = delete;

  int64_t points() const { return points_; }
  void run() const;

 private:
  struct Choice {
    const std::byte* data;
    int64_t step;            // bytes along the last axis
    const int64_t* strides;  // in bytes
    Kernel cast;             // null if it has the result's type
  };

  const int64_t* keep_strides(const int64_t* strides, int element_bytes);
  Choice describe(const rill_operand& choice, const rill_scalar_bits& constant);
  void run_tile(int64_t first, int64_t count) const;
  // Each writes `count` results, from the coordinates `at` on. The first may decline.
  bool blend_line(const int64_t* at, const std::byte* keys, int64_t count, std::byte* out) const;
  void pick_line(const int64_t* at, const std::byte* keys, int64_t count, std::byte* out) const;
  void read_index(const std::byte* data, int64_t count, int64_t* picks) const;
  template <int Bytes>
  void copy_line(const int64_t* outer, int64_t column, const int64_t* picks, int64_t count,
                 std::byte* out) const;

  ChooseWork work_;
  std::vector<int64_t> shape_;
  std::vector<int64_t> strides_;
  std::vector<rill_scalar_bits> constants_;
  std::vector<Choice> choices_;
  Choice index_{};
  int64_t stack_step_ = 0;
  int64_t points_ = 1;
  bool casts_ = false;
  bool blends_ = false;
};

}  // namespace rill::backend::cpu
