#include "cpu/filter/running_rank.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "cpu/sort/sort.hpp"

namespace rill::backend::cpu {
namespace {

constexpr int64_t kGroupWords = 64;
constexpr int64_t kGroupBits = 64 * kGroupWords;

// A set of ranks, with a cursor that moves to one of its members. It passes empty groups at once,
// since the next member may be far away.
class RankSet {
 public:
  RankSet(uint64_t* members, uint8_t* occupied) : members_(members), occupied_(occupied) {}

  void clear(int64_t ranks) {
    const int64_t groups = ceil_divide(ranks, kGroupBits);
    std::fill_n(members_, groups * kGroupWords, 0);
    std::fill_n(occupied_, groups, 0);
    cursor_ = below_ = 0;
  }

  void insert(uint64_t rank) {
    members_[rank / 64] |= uint64_t{1} << rank % 64;
    occupied_[rank / kGroupBits] = 1;
    below_ += rank < cursor_;
  }

  void erase(uint64_t rank) {
    members_[rank / 64] &= ~(uint64_t{1} << rank % 64);
    below_ -= rank < cursor_;
  }

  // The member that has so many below it.
  uint64_t find(int64_t below) {
    uint64_t word = cursor_ / 64;
    const uint64_t from_cursor = ~uint64_t{0} << cursor_ % 64;
    int64_t ahead = below - std::exchange(below_, below);
    if (ahead >= 0) {
      for (uint64_t bits = members_[word] & from_cursor;; bits &= bits - 1) {
        while (bits == 0) {
          ++word;
          while (word % kGroupWords == 0 && is_empty(word / kGroupWords)) word += kGroupWords;
          bits = members_[word];
        }
        if (ahead-- == 0) return cursor_ = word * 64 + std::countr_zero(bits);
      }
    }
    for (uint64_t bits = members_[word] & ~from_cursor;; bits ^= std::bit_floor(bits)) {
      while (bits == 0) {
        while (word % kGroupWords == 0 && is_empty(word / kGroupWords - 1)) word -= kGroupWords;
        bits = members_[--word];
      }
      if (++ahead == 0) return cursor_ = word * 64 + std::bit_width(bits) - 1;
    }
  }

 private:
  bool is_empty(uint64_t group) {
    const uint64_t* words = members_ + group * kGroupWords;
    if (occupied_[group] != 0) {
      occupied_[group] = std::any_of(words, words + kGroupWords, [](uint64_t w) { return w != 0; });
    }
    return occupied_[group] == 0;
  }

  uint64_t* members_;
  uint8_t* occupied_;  // 0 only for a group with no members
  uint64_t cursor_ = 0;
  int64_t below_ = 0;  // how many members are below the cursor
};

// The offsets whose neighbour at that distance is not one of them.
std::span<const int64_t> edge_of(std::span<const int64_t> offsets, int64_t distance,
                                 int64_t* edge) {
  size_t count = 0;
  auto neighbour = offsets.begin();
  for (const int64_t offset : offsets) {
    while (neighbour != offsets.end() && *neighbour < offset + distance) ++neighbour;
    if (neighbour == offsets.end() || *neighbour != offset + distance) edge[count++] = offset;
  }
  return {edge, count};
}

void copy_key(const RunningRankTile& tile, int64_t to, int64_t from) {
  const auto copy = [&](size_t bytes) {
    std::memcpy(static_cast<char*>(tile.results) + to * bytes,
                static_cast<const char*>(tile.staged) + from * bytes, bytes);
  };
  switch (tile.bytes) {
    case 1: return copy(1);
    case 2: return copy(2);
    case 4: return copy(4);
    default: return copy(8);
  }
}

}  // namespace

Stepping best_stepping(const FilterWork& filter) {
  // Each line also takes in the whole window once.
  const auto along = [&](int axis, int64_t face) {
    return Stepping{axis, std::min(filter.window[0] * face, filter.count) +
                              filter.count / filter.result_shape[axis]};
  };
  return std::ranges::min(along(2, filter.window[1]), along(1, filter.window[2]), {},
                          &Stepping::changes);
}

RunningRankScratch::RunningRankScratch(ScratchLayout& layout, int64_t elements, int64_t terms,
                                       int workers)
    : order(layout.add<int64_t>(elements, workers)),
      ranks(layout.add<int64_t>(elements, workers)),
      leaving(layout.add<int64_t>(terms, workers)),
      entering(layout.add<int64_t>(terms, workers)),
      members(layout.add<uint64_t>(ceil_divide(elements, kGroupBits) * kGroupWords, workers)),
      occupied(layout.add<uint8_t>(ceil_divide(elements, kGroupBits), workers)) {}

void find_running_ranks(const RunningRankTile& tile, const RunningRankScratch& scratch,
                        void* workspace, int worker) {
  int64_t* order = scratch.order.in(workspace, worker);
  int64_t* ranks = scratch.ranks.in(workspace, worker);
  find_order(tile.staged, tile.bytes, tile.elements, order, ranks);
  for (int64_t rank = 0; rank < tile.elements; ++rank) ranks[order[rank]] = rank;

  const auto leaving =
      edge_of(tile.offsets, -tile.step_pitch, scratch.leaving.in(workspace, worker));
  const auto entering =
      edge_of(tile.offsets, tile.step_pitch, scratch.entering.in(workspace, worker));
  RankSet window(scratch.members.in(workspace, worker), scratch.occupied.in(workspace, worker));
  for (int64_t line = 0; line < tile.lines; ++line) {
    int64_t at = line * tile.line_pitch;
    window.clear(tile.elements);
    for (const int64_t offset : tile.offsets) window.insert(ranks[at + offset]);
    for (int64_t step = 1;; ++step) {
      copy_key(tile, at, order[window.find(tile.rank)]);
      if (step == tile.steps) break;
      for (const int64_t offset : leaving) window.erase(ranks[at + offset]);
      at += tile.step_pitch;
      for (const int64_t offset : entering) window.insert(ranks[at + offset]);
    }
  }
}

}  // namespace rill::backend::cpu
