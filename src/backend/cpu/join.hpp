#pragma once

#include <cstddef>
#include <vector>

#include "common/primitives.hpp"

namespace rill::backend::cpu {

// Keeps what it needs of the descriptor, so that it can wait in a queue.
class Join {
 public:
  explicit Join(const JoinWork& join);

  int64_t points() const { return rows_ * width_; }
  void run() const;

 private:
  struct Piece {
    const std::byte* from;
    std::byte* to;
    int64_t row_stride, column_stride;
    int64_t columns;
    int64_t end;  // among the columns of all the pieces
  };

  // The columns count among those of the pieces.
  void copy_tile(int64_t row, int64_t rows, int64_t column, int64_t end) const;

  std::vector<Piece> pieces_;
  int64_t rows_, pitch_;
  int64_t width_ = 0;  // of all the pieces
  int bytes_;
};

}  // namespace rill::backend::cpu
