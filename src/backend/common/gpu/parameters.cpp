#include "common/gpu/parameters.hpp"

#include <bit>
#include <cstring>

#include "common/gpu/text.hpp"

namespace rill::backend::gpu {

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): clearing bytes_ would slow each launch
Parameters::Parameters(const rill_program& program, const ProgramFacts& facts, const Plan& plan)
    : is_wide_(plan.schedule.is_wide) {
  const Schedule& schedule = plan.schedule;
  add_word(0);
  for (int index = 0; index < program.scalar_count; ++index) {
    add_word(program.scalars[index].words[0]);
    if (facts.has_wide_scalar) add_word(program.scalars[index].words[1]);
  }
  for (int index = 0; index < program.operand_count; ++index)
    add_word(program.operands[index].offset);
  for (const int64_t value :
       {program.shape[plan.axes[schedule.packed_axis()]], plan.skew, plan.outer_count,
        plan.inner_count, plan.tiles, plan.splits, plan.chunk}) {
    add_index(value);
  }
  for (int axis = 0; axis < program.rank; ++axis) {
    const bool is_divided_by = axis != 0 && axis != schedule.outer_rank;
    const int64_t extent =
        axis == schedule.packed_axis() ? plan.line_packs : program.shape[plan.axes[axis]];
    add_divisor(is_divided_by ? extent : 1);
  }
  for (int index = 0; index < program.operand_count; ++index) {
    const bool is_placed = contains(facts.placed | facts.row_placed, index);
    for (int axis = 0; axis < program.rank; ++axis) {
      add_index(is_placed ? program.operands[index].strides[plan.axes[axis]] : 0);
    }
  }
  if (size_ % 8 != 0) add_index(0);
}

std::string Parameters::declaration(const rill_program& program, const ProgramFacts& facts) {
  const int scalar_words = program.scalar_count * (facts.has_wide_scalar ? 2 : 1);
  std::string source =
      "typedef struct { Count extent, magic, shift; } Axis;\n"
      "typedef struct {\n  u64 phase;\n";
  if (scalar_words > 0) source += fill("  u64 scalars[$0];\n", {scalar_words});
  return source + fill(R"(  i64 offsets[$0];
  Count line, skew, outer_count, inner_count, tiles, splits, chunk;
  Axis axes[$1];
  Index strides[$0][$1];
} Parameters;
)",
                       {program.operand_count, program.rank});
}

void Parameters::begin_second_phase() {
  const uint64_t phase = 1;
  std::memcpy(bytes_.data(), &phase, sizeof phase);
}

void Parameters::add_word(uint64_t value) {
  std::memcpy(bytes_.data() + size_, &value, sizeof value);
  size_ += sizeof value;
}

void Parameters::add_index(uint64_t value) {
  if (is_wide_) {
    add_word(value);
    return;
  }
  const auto narrow = static_cast<uint32_t>(value);
  std::memcpy(bytes_.data() + size_, &narrow, sizeof narrow);
  size_ += sizeof narrow;
}

// For n below half the range of Count, n / divisor is (multiply_high(n, magic) + n) >> shift.
void Parameters::add_divisor(uint64_t divisor) {
  const auto shift = static_cast<int>(std::bit_width(divisor - 1));
  const uint64_t excess = (uint64_t{1} << shift) - divisor;
  uint64_t magic = 1;
  if (excess != 0) {
    magic += is_wide_ ? static_cast<uint64_t>((static_cast<__uint128_t>(excess) << 64) / divisor)
                      : (excess << 32) / divisor;
  }
  add_index(divisor);
  add_index(magic);
  add_index(shift);
}

}  // namespace rill::backend::gpu
