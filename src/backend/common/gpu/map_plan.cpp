#include <algorithm>
#include <cstdlib>
#include <optional>

#include "common/dtype.hpp"
#include "common/gpu/packing.hpp"
#include "common/gpu/sectors.hpp"

namespace rill::backend::gpu {
namespace {

using AxisSet = uint32_t;

constexpr int64_t kLeastTiledPoints = 1024;
constexpr int kTileBytesPerItem = 96;
constexpr int kFoldedPacks = 8;
constexpr int64_t kLongestFoldedLine = 1 << 19;  // so that a band's dead points have an index too

// The axis outside `taken` with the operand's least stride other than 0, or -1.
int fastest_axis(const rill_program& program, int operand, AxisSet taken = 0) {
  const int64_t* strides = program.operands[operand].strides;
  int best = -1;
  for (int axis = 0; axis < program.rank; ++axis) {
    if (contains(taken, axis) || strides[axis] == 0) continue;
    if (best < 0 || std::abs(strides[axis]) <= std::abs(strides[best])) best = axis;
  }
  return best;
}

// Deals the axes out to the two sides of a tile: the inner side follows the memory of `direct` and
// the outer side that of `crossed`. A side of several axes stays long even if each one is short.
void deal_axes(const rill_program& program, int direct, int crossed, Plan& plan) {
  std::array<uint8_t, RILL_MAX_RANK> outer{};
  int outer_rank = 0;
  int inner_rank = 0;
  int64_t outer_points = 1;
  int64_t inner_points = 1;
  AxisSet taken = 0;
  AxisSet inner = 0;
  while (outer_rank + inner_rank < program.rank) {
    const int next_inner = fastest_axis(program, direct, inner);
    const bool is_inner =
        inner_points <= outer_points && next_inner >= 0 && !contains(taken, next_inner);
    int axis = is_inner ? next_inner : fastest_axis(program, crossed, taken);
    if (axis < 0) axis = std::countr_one(taken);
    taken |= AxisSet{1} << axis;
    (is_inner ? inner_points : outer_points) *= program.shape[axis];
    if (is_inner) {
      inner |= AxisSet{1} << axis;
      plan.axes[program.rank - ++inner_rank] = static_cast<uint8_t>(axis);
    } else {
      outer[outer_rank++] = static_cast<uint8_t>(axis);
    }
  }
  std::reverse_copy(outer.begin(), outer.begin() + outer_rank, plan.axes.begin());
  plan.schedule.outer_rank = static_cast<uint8_t>(outer_rank);
}

// The inputs that are fastest along one same axis other than `axis`, as many as a tile can hold.
OperandSet crossed_inputs(const rill_program& program, const ProgramFacts& facts, int axis) {
  OperandSet crossed = 0;
  int crossed_axis = -1;
  for_each_operand(facts.loaded & ~facts.stored, [&](int operand) {
    const int fastest = fastest_axis(program, operand);
    if (program.operands[operand].strides[axis] == 0 || fastest == axis) return;
    if (crossed_axis < 0) crossed_axis = fastest;
    const OperandSet more = crossed | (OperandSet{1} << operand);
    if (fastest == crossed_axis && element_bytes(program, more) <= kTileBytesPerItem / 2) {
      crossed = more;
    }
  });
  return crossed;
}

// As square as the counts allow.
int tile_inner_length(const Plan& plan, int points) {
  const int side = 1 << (std::bit_width(static_cast<unsigned>(points)) / 2);
  if (plan.inner_count < side) return power_reaching(plan.inner_count, side);
  return points / power_reaching(plan.outer_count, points / side);
}

std::optional<Plan> plan_tiles(const Traits& traits, const rill_program& program,
                               const ProgramFacts& facts) {
  if (program.rank < 2 || facts.stored == 0) return std::nullopt;
  int64_t points = 1;
  for (int axis = 0; axis < program.rank; ++axis) points *= program.shape[axis];
  const int direct = std::countr_zero(facts.stored);
  const int axis = fastest_axis(program, direct);
  if (points < kLeastTiledPoints || axis < 0) return std::nullopt;
  const OperandSet crossed = crossed_inputs(program, facts, axis);
  if (crossed == 0) return std::nullopt;

  Plan plan = start_plan(traits, program, Form::kTiledMap, 0);
  Schedule& schedule = plan.schedule;
  deal_axes(program, direct, std::countr_zero(crossed), plan);
  choose_packing(traits, program, facts, 1, plan);
  for_each_operand(crossed, [&](int operand) { schedule.access[operand] = Access::kCrossed; });
  const int loaded_bytes = element_bytes(program, moving(program, facts.loaded));
  const int tile_bytes =
      std::min(kTileBytesPerItem, traits.shared_bytes * 3 / 4 / schedule.group_size);
  schedule.packs = static_cast<uint8_t>(std::min(
      {16, points_per_item(traits, facts, loaded_bytes + facts.gathered_bytes, kMostBytesInFlight),
       points_per_item(traits, facts, element_bytes(program, crossed), tile_bytes)}));
  const int tile_points = schedule.group_size * schedule.packs;
  schedule.lanes = static_cast<uint16_t>(tile_inner_length(plan, tile_points));
  overlap_tiles(program, facts, schedule.lanes, plan);
  plan.tiles = divide_up(plan.outer_count, tile_points / schedule.lanes);
  plan.splits = divide_up(plan.inner_count, schedule.lanes - schedule.overlap);
  return plan;
}

// Whether two inputs are views of one array that lie a line or more apart, as in a stencil.
bool rereads_lines(const rill_program& program, const ProgramFacts& facts) {
  const int axis = program.rank - 2;
  bool rereads = false;
  for_each_operand(facts.loaded, [&](int first) {
    for_each_operand(facts.loaded & ((OperandSet{1} << first) - 1), [&](int second) {
      const rill_operand& a = program.operands[first];
      const rill_operand& b = program.operands[second];
      const int64_t pitch = std::abs(a.strides[axis]);
      const int64_t distance = std::abs(a.offset - b.offset);
      rereads |= a.buffer == b.buffer && a.strides[axis] == b.strides[axis] &&
                 2 * distance > pitch && distance < kFoldedPacks * pitch;
    });
  });
  return rereads;
}

// An item's packs go about a line apart, so that the lines that it reads again are in its cache.
// The distance is a whole number of warps, which keeps their stores aligned.
void fold_lines(int packs, Plan& plan) {
  Schedule& schedule = plan.schedule;
  schedule.is_folded = true;
  schedule.packs = static_cast<uint8_t>(packs);
  plan.chunk = (plan.line_packs + kWarpSize / 2) / kWarpSize * kWarpSize;
  const int64_t bands = divide_up(plan.inner_count, plan.chunk * packs);
  plan.splits = divide_up(bands * plan.chunk, schedule.group_size);
}

}  // namespace

Plan plan_map(const Traits& traits, const rill_program& program, const ProgramFacts& facts) {
  if (const std::optional<Plan> tiled = plan_tiles(traits, program, facts)) return *tiled;
  Plan plan = start_plan(traits, program, Form::kMap, 0);
  Schedule& schedule = plan.schedule;
  const int point_bytes =
      element_bytes(program, moving(program, facts.loaded)) + facts.gathered_bytes;
  const int most = points_per_item(traits, facts, point_bytes, 256);
  choose_packing(traits, program, facts, most, plan);
  const int wanted = points_per_item(traits, facts, point_bytes, kBytesInFlight);
  const int most_packs = schedule.width > 1 ? 2 : 8;
  schedule.packs = static_cast<uint8_t>(std::clamp(wanted / schedule.width, 1, most_packs));
  plan.splits = divide_up(plan.inner_count, int64_t{schedule.group_size} * schedule.packs);

  const int folded_packs = std::min(kFoldedPacks, most / schedule.width);
  const bool has_long_lines = program.rank > 1 && plan.line_packs >= schedule.group_size &&
                              plan.line_packs <= kLongestFoldedLine &&
                              plan.inner_count >= kFoldedPacks * plan.line_packs;
  if (has_long_lines && folded_packs > 1 && rereads_lines(program, facts)) {
    fold_lines(folded_packs, plan);
  }
  return plan;
}

}  // namespace rill::backend::gpu
