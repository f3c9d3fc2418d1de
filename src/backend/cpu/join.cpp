// The result is filled a tile at a time, so that narrow pieces meet in the cache.
#include "cpu/join.hpp"

#include <algorithm>

#include "common/dtype.hpp"
#include "cpu/memory.hpp"
#include "cpu/parallel.hpp"
#include "cpu/program/kernels/copy.hpp"

namespace rill::backend::cpu {
namespace {

constexpr int64_t kJoinedTileBytes = 64 << 10;
constexpr int64_t kLongLineBytes = 1024;

}  // namespace

Join::Join(const JoinWork& join)
    : rows_(join.rows), pitch_(join.columns), bytes_(dtype_bytes(join.dtype)) {
  auto* result = static_cast<std::byte*>(join.result.buffer) + join.result.offset * bytes_;
  pieces_.reserve(join.pieces.size());
  for (const rill_operand& piece : join.pieces) {
    const auto [first, columns] = join.ranges[pieces_.size()].words;
    width_ += static_cast<int64_t>(columns);
    pieces_.push_back({static_cast<const std::byte*>(piece.buffer) + piece.offset * bytes_,
                       result + first * bytes_, piece.strides[0], piece.strides[1],
                       static_cast<int64_t>(columns), width_});
  }
}

void Join::copy_tile(int64_t row, int64_t rows, int64_t column, int64_t end) const {
  for (auto piece = std::ranges::upper_bound(pieces_, column, {}, &Piece::end); column < end;
       ++piece) {
    const int64_t skipped = column - (piece->end - piece->columns);
    const int64_t columns = std::min(piece->end, end) - column;
    const std::byte* from =
        piece->from + (row * piece->row_stride + skipped * piece->column_stride) * bytes_;
    std::byte* to = piece->to + (row * pitch_ + skipped) * bytes_;
    column += columns;
    if (piece->column_stride == 1 && (rows == 1 || columns * bytes_ >= kLongLineBytes)) {
      for (int64_t line = 0; line < rows; ++line) {
        copy_bytes(to + line * pitch_ * bytes_, from + line * piece->row_stride * bytes_,
                   columns * bytes_);
      }
      continue;
    }
    CopyShape shape;
    shape.axes[shape.rank++] = {rows, pitch_, piece->row_stride};
    if (columns > 1) shape.axes[shape.rank++] = {columns, 1, piece->column_stride};
    copy_box(to, from, shape, bytes_);
  }
}

void Join::run() const {
  const int64_t columns = std::min(width_, kJoinedTileBytes / bytes_);
  const int64_t rows = kJoinedTileBytes / bytes_ / columns;
  const int64_t across = ceil_divide(width_, columns);
  parallel_for(ceil_divide(rows_, rows) * across, [&](int64_t begin, int64_t end) {
    for (int64_t tile = begin; tile < end; ++tile) {
      const int64_t row = tile / across * rows;
      const int64_t column = tile % across * columns;
      copy_tile(row, std::min(rows, rows_ - row), column, std::min(column + columns, width_));
    }
  });
}

}  // namespace rill::backend::cpu
