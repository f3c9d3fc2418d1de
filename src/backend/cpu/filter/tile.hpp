// A filter works on a tile of one plane of results at a time, and on a chunk of the window at a
// time. What those need of the input is first staged with its borders. Rows of results are as far
// apart as staged rows, so one flat loop covers a tile, however short its rows are.
#pragma once

#include <array>
#include <optional>

#include "common/primitives.hpp"
#include "cpu/filter/running_rank.hpp"
#include "cpu/scratch.hpp"

namespace rill::backend::cpu {

using Point = std::array<int64_t, 3>;

struct FilterPlan {
  explicit FilterPlan(const FilterWork& given);

  const FilterWork& filter;
  int bytes;         // of a staged element
  int stored_bytes;  // of one in the input and the result
  // For ranks that a selection network would find more slowly.
  std::optional<Stepping> stepping;
  Point chunk;
  int64_t rows, columns;  // of a whole tile
  int64_t tiles_down, tiles_across, tiles;
  int workers;

  ScratchLayout layout;
  // A copy for each worker. `spare` is a network's wires, or the sums with imaginary weights.
  ScratchPlace<char> staged, results, spare, weights;
  ScratchPlace<int64_t> offsets;
  RunningRankScratch running;
};

class FilterTile {
 public:
  FilterTile(const FilterPlan& plan, int64_t index);

  bool is_wanted() const;
  // Where the chunks that can have terms begin and end along an axis.
  std::pair<int64_t, int64_t> window_range(int axis) const;
  // For the part of the window with that corner and shape. Returns the number of elements.
  int64_t stage(char* staged, const Point& corner, const Point& shape) const;
  void deliver(const char* results) const;
  // Whether the input has the element at a place in the window of a result.
  bool is_inside(int64_t row, int64_t column, const Point& place) const;

  int64_t batch() const { return batch_; }
  int64_t rows() const { return rows_; }
  int64_t columns() const { return columns_; }
  int64_t pitch() const { return pitch_; }
  // From the first result to the last.
  int64_t extent() const { return (rows_ - 1) * pitch_ + columns_; }

 private:
  int64_t result_at(int64_t row) const;
  void stage_row(char* staged, const char* row, int64_t left) const;

  const FilterPlan& plan_;
  const FilterWork& filter_;
  int64_t batch_;
  Point first_;
  int64_t rows_, columns_, pitch_;
};

}  // namespace rill::backend::cpu
