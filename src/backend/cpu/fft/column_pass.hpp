#pragma once

#include <algorithm>
#include <complex>
#include <utility>

#include "cpu/fft/kernels.hpp"
#include "cpu/fft/pass.hpp"
#include "cpu/scratch.hpp"

namespace rill::backend::cpu {

// Transforms the output's columns in place where they are too long or too few for bands. It copies
// several into rows, and `row` transforms each into the place of the one before.
template <class Real>
class ColumnPass final : public Pass {
 public:
  ColumnPass(PassPointer row, const Lines& columns, int threads)
      : row_(std::move(row)),
        columns_(columns),
        threads_(threads),
        rows_(layout_.add<Complex>(columns.length + kStagger, std::min(columns.count, kGroup) + 1)),
        inner_(layout_.add<char>(row_->workspace_bytes())) {}

  int64_t workspace_bytes() const override { return layout_.bytes(); }

  void run(void* /*input*/, void* output, void* workspace) const override {
    const int64_t width = columns_.count;
    for (int64_t matrix = 0; matrix < columns_.matrices; ++matrix) {
      for (int64_t first = 0; first < width; first += kGroup) {
        Complex* data = static_cast<Complex*>(output) + matrix * columns_.length * width + first;
        const int64_t count = std::min(kGroup, width - first);
        walk(data, count, rows_.in(workspace, 1), [](auto& cell, auto& copy) { copy = cell; });
        for (int64_t i = 0; i < count; ++i) {
          row_->run(rows_.in(workspace, i + 1), rows_.in(workspace, i), inner_.in(workspace));
        }
        walk(data, count, rows_.in(workspace, 0), [](auto& cell, auto& copy) { cell = copy; });
      }
    }
  }

 private:
  using Complex = std::complex<Real>;
  static constexpr int64_t kGroup = kAlignment / sizeof(Complex);
  // Rows a power of two apart would compete for one cache set.
  static constexpr int64_t kStagger = kGroup;

  template <class Move>
  void walk(Complex* data, int64_t count, Complex* rows, const Move& move) const {
    const int64_t width = columns_.count;
    const int64_t pitch = rows_.pitch / sizeof(Complex);
    const auto walk_piece = [=](int64_t begin, int64_t end) {
      for (int64_t row = begin; row < end; ++row) {
        for (int64_t i = 0; i < count; ++i) move(data[row * width + i], rows[i * pitch + row]);
      }
    };
    share_pieces(columns_.length, count * sizeof(Complex), threads_, walk_piece);
  }

  PassPointer row_;
  Lines columns_;
  int threads_;
  ScratchLayout layout_;
  ScratchPlace<Complex> rows_;
  ScratchPlace<char> inner_;
};

}  // namespace rill::backend::cpu
