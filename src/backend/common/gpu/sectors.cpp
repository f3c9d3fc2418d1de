#include "common/gpu/sectors.hpp"

#include "common/dtype.hpp"

namespace rill::backend::gpu {
namespace {

constexpr int kSectorBytes = 32;
constexpr int kLeastSectorsPerTile = 4;

}  // namespace

int cut_sector_length(const rill_program& program, const ProgramFacts& facts, const Plan& plan) {
  const Schedule& schedule = plan.schedule;
  if (facts.stored == 0) return 0;
  const rill_operand& output = program.operands[std::countr_zero(facts.stored)];
  if (output.strides[plan.axes[schedule.packed_axis()]] != 1) return 0;
  int64_t starts = output.offset;
  for (int axis = 0; axis < schedule.rank; ++axis) {
    const bool crosses_lines = (axis < schedule.outer_rank) != schedule.is_column;
    if (crosses_lines) starts |= output.strides[plan.axes[axis]];
  }
  const int elements = kSectorBytes / dtype_bytes(output.dtype);
  return starts % elements == 0 ? 0 : elements;
}

void overlap_tiles(const rill_program& program, const ProgramFacts& facts, int length, Plan& plan) {
  const int sector = cut_sector_length(program, facts, plan);
  const int64_t count = plan.schedule.is_column ? plan.outer_count : plan.inner_count;
  if (count > length && length >= kLeastSectorsPerTile * sector) {
    plan.schedule.overlap = static_cast<uint8_t>(sector);
  }
}

void keep_own_sectors(KernelWriter& writer, Points& points, const std::string& position,
                      const std::string& tile) {
  const Schedule& schedule = writer.schedule();
  if (schedule.overlap == 0) return;
  const int output = std::countr_zero(writer.facts().stored);
  // Down a column the packs are evenly spaced, so their places in a sector repeat.
  const std::string pack = schedule.is_column ? fill("k % $0", {schedule.overlap}) : "k";
  std::string place = "(u32)" + points.pack_place(output, pack);
  if (!places_hold_offset(writer.traits(), writer.program().operands[output])) {
    place += fill(" + (u32)p.offsets[$0]", {output});
  }
  // The first tile also takes the sectors that begin before it.
  const std::string lead_in = fill("($0 == 0 ? $1u : 0u)", {tile, schedule.overlap});
  const int step = schedule.is_column ? schedule.tile_step() : schedule.lanes - schedule.overlap;
  points.keep_if(
      fill("($0 + $1 - ($2) % $3 < $4 + $1)", {position, lead_in, place, schedule.overlap, step}));
}

}  // namespace rill::backend::gpu
