// Threads share the tiles of the result. A tile is computed as one of a matrix product is: a few
// points of b are transposed into a panel, and a few points of a at a time pass along that.
#include "cpu/pairwise/pairwise.hpp"

#include <array>
#include <cmath>

#include "cpu/parallel.hpp"
#include "cpu/program/kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/pairwise/pairwise.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#ifndef RILL_PAIRWISE_TILE
#define RILL_PAIRWISE_TILE
namespace rill::backend::cpu {

struct PairTile {
  static constexpr int64_t kRows = 64;
  static constexpr int64_t kColumns = 256;
  static constexpr int64_t kPitch = kColumns + 8;  // so that rows fall in different sets of a cache
  static constexpr int64_t kSlab = 128;            // of each point's elements in a panel
  static constexpr int64_t kWidestPanel = 16;
  static constexpr int64_t kScratch = kRows * kPitch + kSlab * kWidestPanel;

  int64_t first_row, rows, first_column, columns;
  double* totals;
  double* panel;
};

}  // namespace rill::backend::cpu
#endif

HWY_BEFORE_NAMESPACE();
namespace rill::backend::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::CappedTag<double, PairTile::kWidestPanel / 2>;
using Vector = hn::Vec<Doubles>;
constexpr int64_t kLanes = hn::MaxLanes(Doubles());
constexpr int64_t kPanelWidth = 2 * kLanes;
constexpr int kRowsAtOnce = 4;

#define RILL_EACH_ROW _Pragma("GCC unroll 4") for (int r = 0; r < kRowsAtOnce; ++r)

template <int Measure>
HWY_INLINE Vector advanced(Vector total, Vector x, Vector y) {
  if constexpr (Measure == RILL_PAIRWISE_HAMMING) {
    return hn::Add(total, hn::IfThenZeroElse(hn::Eq(x, y), hn::Set(Doubles(), 1)));
  } else if constexpr (Measure == RILL_PAIRWISE_SQUARES) {
    return hn::MulAdd(hn::Sub(x, y), hn::Sub(x, y), total);
  } else {
    const Vector size = hn::Abs(hn::Sub(x, y));
    if constexpr (Measure == RILL_PAIRWISE_CITYBLOCK) return hn::Add(total, size);
    return hn::IfThenElse(hn::Gt(size, total), size, total);
  }
}

// Past the tile's last row it repeats that one, and those totals are never used.
template <int Measure>
void pass_along_panel(const PairTile& tile, const double* a, int64_t depth, int64_t length,
                      double* totals, bool is_first) {
  const Doubles tag;
  for (int64_t row = 0; row < tile.rows; row += kRowsAtOnce) {
    const double* points[kRowsAtOnce];
    Vector left[kRowsAtOnce];
    Vector right[kRowsAtOnce];
    double* kept = totals + row * PairTile::kPitch;
    RILL_EACH_ROW {
      points[r] = a + std::min(row + r, tile.rows - 1) * depth;
      left[r] = is_first ? hn::Zero(tag) : hn::LoadU(tag, kept + r * PairTile::kPitch);
      right[r] = is_first ? hn::Zero(tag) : hn::LoadU(tag, kept + r * PairTile::kPitch + kLanes);
    }
    for (int64_t k = 0; k < length; ++k) {
      const Vector left_y = hn::LoadU(tag, tile.panel + k * kPanelWidth);
      const Vector right_y = hn::LoadU(tag, tile.panel + k * kPanelWidth + kLanes);
      RILL_EACH_ROW {
        const Vector x = hn::Set(tag, points[r][k]);
        left[r] = advanced<Measure>(left[r], x, left_y);
        right[r] = advanced<Measure>(right[r], x, right_y);
      }
    }
    RILL_EACH_ROW {
      hn::StoreU(left[r], tag, kept + r * PairTile::kPitch);
      hn::StoreU(right[r], tag, kept + r * PairTile::kPitch + kLanes);
    }
  }
}

#undef RILL_EACH_ROW

void total_tile(const PairwiseWork& work, const PairTile& tile) {
  constexpr auto kSquares = pass_along_panel<RILL_PAIRWISE_SQUARES>;
  constexpr std::array kPasses = {kSquares,
                                  kSquares,
                                  kSquares,
                                  pass_along_panel<RILL_PAIRWISE_CITYBLOCK>,
                                  pass_along_panel<RILL_PAIRWISE_CHEBYSHEV>,
                                  pass_along_panel<RILL_PAIRWISE_HAMMING>};
  const auto point = [&](const Span& points, int64_t index) {
    return static_cast<const double*>(points.buffer) + points.offset + index * work.depth;
  };
  for (int64_t start = 0; start < work.depth; start += PairTile::kSlab) {
    const int64_t length = std::min(PairTile::kSlab, work.depth - start);
    for (int64_t column = 0; column < tile.columns; column += kPanelWidth) {
      for (int64_t c = 0; c < kPanelWidth; ++c) {
        const double* y = point(work.b, tile.first_column + std::min(column + c, tile.columns - 1));
        for (int64_t k = 0; k < length; ++k) tile.panel[k * kPanelWidth + c] = y[start + k];
      }
      kPasses[work.measure](tile, point(work.a, tile.first_row) + start, work.depth, length,
                            tile.totals + column, start == 0);
    }
  }
}

HWY_INLINE Vector finished(const PairwiseWork& work, Vector total) {
  const Doubles tag;
  switch (work.measure) {
    case RILL_PAIRWISE_EUCLIDEAN: return hn::Sqrt(total);
    case RILL_PAIRWISE_HAMMING:
      return hn::Div(total, hn::Set(tag, static_cast<double>(work.depth)));
    case RILL_PAIRWISE_COSINE:
      return hn::IfThenElse(hn::Gt(total, hn::Set(tag, 4)), hn::Set(tag, 2),
                            hn::Mul(total, hn::Set(tag, 0.5)));
    default: return total;
  }
}

}  // namespace

void run_pair_tile(const PairwiseWork& given, const PairTile& tile) {
  const PairwiseWork work = given;  // which no store can then change
  total_tile(work, tile);
  const Doubles tag;
  for (int64_t r = 0; r < tile.rows; ++r) {
    const int64_t row = tile.first_row + r;
    const int64_t left_out = work.is_condensed != 0 ? (row + 1) * (row + 2) / 2 : 0;
    const int64_t at = work.distances.offset + row * work.columns - left_out + tile.first_column;
    const int64_t first = work.is_condensed != 0 ? row + 1 - tile.first_column : 0;
    auto* distances = static_cast<double*>(work.distances.buffer);
    for (int64_t c = std::max<int64_t>(first, 0) / kLanes * kLanes; c < tile.columns; c += kLanes) {
      double* totals = tile.totals + r * PairTile::kPitch;
      const Vector values = finished(work, hn::LoadU(tag, totals + c));
      if (c >= first && c + kLanes <= tile.columns) {
        hn::StoreU(values, tag, distances + (at + c));
        continue;
      }
      hn::StoreU(values, tag, totals + c);
      for (int64_t i = std::max(c, first); i < std::min(c + kLanes, tile.columns); ++i) {
        distances[at + i] = totals[i];
      }
    }
  }
}

}  // namespace rill::backend::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rill::backend::cpu {

HWY_EXPORT(run_pair_tile);

namespace {

int64_t tiles_along(int64_t count, int64_t side) { return (count + side - 1) / side; }

int64_t pair_tile_count(const PairwiseWork& work) {
  return tiles_along(work.rows, PairTile::kRows) * tiles_along(work.columns, PairTile::kColumns);
}

int pairwise_workers(const PairwiseWork& work) {
  return static_cast<int>(std::min<int64_t>(pair_tile_count(work), thread_count()));
}

}  // namespace

int64_t workspace_bytes(const PairwiseWork& work) {
  return pairwise_workers(work) * PairTile::kScratch * static_cast<int64_t>(sizeof(double));
}

void run_pairwise(const PairwiseWork& work, void* workspace) {
  const int64_t across = tiles_along(work.columns, PairTile::kColumns);
  parallel_items(pair_tile_count(work), pairwise_workers(work), [&](int64_t item, int worker) {
    const int64_t row = item / across * PairTile::kRows;
    const int64_t column = item % across * PairTile::kColumns;
    if (work.is_condensed != 0 && column + PairTile::kColumns <= row) return;
    double* scratch = static_cast<double*>(workspace) + worker * PairTile::kScratch;
    const PairTile tile = {row,     std::min(PairTile::kRows, work.rows - row),
                           column,  std::min(PairTile::kColumns, work.columns - column),
                           scratch, scratch + PairTile::kRows * PairTile::kPitch};
    HWY_DYNAMIC_DISPATCH(run_pair_tile)(work, tile);
  });
}

}  // namespace rill::backend::cpu
#endif
