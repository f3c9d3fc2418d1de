// Source for a program's instructions, other than REDUCE and SCAN.
#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "common/gpu/kernel_writer.hpp"
#include "common/gpu/points.hpp"

namespace rill::backend::gpu {

// How often an instruction's value changes, and so how many copies an item holds.
enum class Level : uint8_t { kUniform, kRow, kPoint };

using Selection = std::bitset<RILL_MAX_INSTRUCTIONS>;

class Evaluator {
 public:
  // Writes the uniform instructions. `row_of_point` is the row of the item's point s.
  explicit Evaluator(KernelWriter& writer, std::string row_of_point = "0");

  Level level(int index) const { return levels_[index]; }

  // The instructions of a level for which the predicate holds.
  template <class Predicate>
  Selection select(Level level, const Predicate& predicate) const {
    Selection selection;
    for (int index = 0; index < static_cast<int>(levels_.size()); ++index) {
      selection[index] = levels_[index] == level && predicate(index);
    }
    return selection;
  }
  // Adds the per-point instructions that these need.
  Selection with_arguments(Selection selection) const;

  // The value of an instruction at point s, or row s, of the level.
  std::string value(int index, Level at) const;

  // Writes instructions of one level, the LOADs first.
  void evaluate(Points& points, const Selection& selection);

 private:
  bool is_uniform(const rill_instruction& instruction) const;
  void write_uniform(int index);
  std::string argument(int index, int position) const;
  std::string formula(int index);
  std::string statement(const Points& points, int index);
  std::string bound(const Points& points, int index);
  std::string search(const Points& points, int index);
  std::string scatter(const Points& points, int index);
  std::string scatter_condition(const Points& points, int index) const;
  std::string scatter_target(const Points& points, int index) const;
  void write_bit_scatter(const Points& points, int index);

  KernelWriter& writer_;
  std::string row_of_point_;
  std::vector<Level> levels_;
  std::string after_loop_;
};

}  // namespace rill::backend::gpu
