// How one program is laid over a grid. docs/gpu-kernels.md explains the terms.
#pragma once

#include <rill/program.h>

#include <array>
#include <cstdint>

#include <type_traits>

#include "common/gpu/launcher.hpp"
#include "common/gpu/program_facts.hpp"

namespace rill::backend::gpu {

inline constexpr int kWarpSize = 32;

enum class Form : uint8_t { kMap, kTiledMap, kReduce, kScan };

// How an operand moves along the packed axis.
enum class Access : uint8_t {
  kUniform,    // along no axis at all
  kBroadcast,  // stride 0
  kVector,     // stride 1, and each full pack is aligned
  kAdjacent,   // stride 1
  kStrided,
  kCrossed  // fastest along an outer axis; passes through a shared tile
};

// How the groups that share a row put their totals together.
enum class Split : uint8_t {
  kNone,
  kLastArriver,  // they count themselves in, and the last to arrive reads the totals
  kLastWaits,    // the one with the highest number waits for totals that carry flags
  kTwoLaunches,
  kLookBack
};

// With the instructions and the operands' types, all that a kernel's source depends on.
struct Schedule {
  Form form = Form::kMap;
  Split split = Split::kNone;
  bool is_wide = false;      // indices have 64 bits
  bool is_spilled = false;   // the parameters are in a buffer
  bool is_column = false;    // packs and neighbouring items lie along the last outer axis
  bool is_resident = false;  // the lanes hold a whole row at once
  bool is_ragged = false;    // the ends of a line may cut a pack short
  bool is_folded = false;    // in a map, an item's packs lie `chunk` packs apart
  uint8_t rank = 0;
  uint8_t outer_rank = 0;
  uint8_t width = 1;         // points in a pack
  uint8_t packs = 1;         // that an item takes from a row at once
  uint8_t row_packs = 1;     // packs of rows that an item takes
  uint8_t lead = 0;          // the operand to whose memory packs are aligned
  uint8_t overlap = 0;       // points that a tile shares with the next; see sectors.hpp
  uint8_t least_groups = 0;  // for which a compute unit should have registers; 0 for any
  uint16_t lanes = 1;        // items that share a row; in a tiled map, the tile's inner length
  uint16_t group_size = 1;
  std::array<Access, RILL_MAX_OPERANDS> access{};

  int packed_axis() const { return (is_column ? outer_rank : rank) - 1; }
  int rows_per_item() const { return row_packs * (is_column ? width : 1); }
  int teams() const { return group_size / lanes; }                 // sets of lanes in a group
  int tile_step() const { return teams() * row_packs - overlap; }  // in packs of rows
};
static_assert(std::has_unique_object_representations_v<Schedule>, "its bytes are part of a key");

// A schedule with the sizes of one launch.
struct Plan {
  Schedule schedule;
  std::array<uint8_t, RILL_MAX_RANK> axes{};  // the program's axis for each of the kernel's
  int64_t skew = 0;         // how far into its pack the lead operand's first element lies
  int64_t line_packs = 1;   // along the packed axis
  int64_t outer_count = 1;  // both count packs along the packed axis, and points along others
  int64_t inner_count = 1;
  int64_t tiles = 1;   // groups that take different rows
  int64_t splits = 1;  // groups that share rows
  int64_t chunk = 0;   // packs of a row for each of a scan's splits, or see is_folded
  int64_t scratch_bytes = 0;
  bool may_start_early = true;

  int64_t groups() const { return tiles * splits; }
};

// The host adds an operand's offset to a CUDA pointer. It cannot to a cl_mem, so there the offset
// is part of each place, which keeps an address to one multiply-add.
inline bool places_hold_offset(const Traits& traits, const rill_operand& operand) {
  return traits.dialect != Dialect::kCuda && operand.flags != 0;
}

Plan plan_map(const Traits& traits, const rill_program& program, const ProgramFacts& facts);
Plan plan_reduce(const Traits& traits, const rill_program& program, const ProgramFacts& facts);
Plan plan_scan(const Traits& traits, const rill_program& program, const ProgramFacts& facts);

}  // namespace rill::backend::gpu
