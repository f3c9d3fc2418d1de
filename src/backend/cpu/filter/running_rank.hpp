// Ranks in large windows. The staged elements of a tile are sorted once. The window is then a set
// of bits in that order, and a step changes only the bits at its two edges.
#pragma once

#include <cstdint>
#include <span>

#include "common/primitives.hpp"
#include "cpu/scratch.hpp"

namespace rill::backend::cpu {

// How a window with this footprint would step along an axis, 1 or 2, of a tile.
struct Stepping {
  int axis;
  int64_t changes;  // how many elements a step takes in, at the least
};
Stepping best_stepping(const FilterWork& filter);

// A copy for each worker.
struct RunningRankScratch {
  RunningRankScratch() = default;
  RunningRankScratch(ScratchLayout& layout, int64_t elements, int64_t terms, int workers);

  ScratchPlace<int64_t> order, ranks, leaving, entering;
  ScratchPlace<uint64_t> members;
  ScratchPlace<uint8_t> occupied;
};

struct RunningRankTile {
  const void* staged;  // signed keys
  void* results;
  int bytes;                         // of a key
  int64_t elements;                  // that are staged
  std::span<const int64_t> offsets;  // of the window's elements, ascending
  int64_t rank;
  int64_t lines, line_pitch;
  int64_t steps, step_pitch;
};

void find_running_ranks(const RunningRankTile& tile, const RunningRankScratch& scratch,
                        void* workspace, int worker);

}  // namespace rill::backend::cpu
