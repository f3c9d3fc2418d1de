#include "common/gpu/points.hpp"

#include <utility>
#include <vector>

#include "common/dtype.hpp"

namespace rill::backend::gpu {
namespace {

std::string raw_type(int bytes) { return bytes == 16 ? "b128" : fill("u$0", {8 * bytes}); }

}  // namespace

Points::Points(KernelWriter& writer, std::string prefix, int packs, int width, OperandSet operands)
    : writer_(writer),
      schedule_(writer.schedule()),
      prefix_(std::move(prefix)),
      packs_(packs),
      width_(width),
      is_ragged_(width > 1 && schedule_.is_ragged),
      operands_(operands) {}

// Along a single axis the offset stays apart, so that an item's packs share the rest of the work.
void Points::add_coordinates(int first_axis, int end_axis, const char* side,
                             const PackNumber& number) {
  if (number.first.empty()) return;
  writer_.add(R"(  Count $0 = $1;
  $3alive[k] = $3alive[k] && (Index)($2) < (Index)(p.$0_count - $0);)",
              {side, number.first, number.offset, prefix_});
  if (first_axis == end_axis) return;
  if (end_axis - first_axis == 1 && !(is_ragged_ && first_axis == schedule_.packed_axis())) {
    has_offset_.set(first_axis);
    writer_.add("  Index d$0 = (Index)($1);", {first_axis, number.offset});
  } else {
    writer_.add("  $0 += $1;", {side, number.offset});
  }
  for (int axis = end_axis - 1; axis > first_axis; --axis) {
    writer_.add(R"(  const Count rest$0 = QUOTIENT($1, p.axes[$0]);
  Index c$0 = (Index)($1 - rest$0 * p.axes[$0].extent);
  $1 = rest$0;)",
                {axis, side});
  }
  writer_.add("  Index c$0 = (Index)$1;", {first_axis, side});
}

// A bit for each live point. Only a line's first pack starts before it.
void Points::add_ragged_ends() {
  const int axis = schedule_.packed_axis();
  writer_.add(R"(  const u32 skew = (u32)(p.skew + ($3)) % $2, head = c$1 == 0 ? skew : 0;
  c$1 -= (Index)skew;
  const Index left = (Index)p.line - c$1;
  const u32 tail = left < 0 ? 0 : left < $2 ? (u32)left : $2;
  $0live[k] = $0alive[k] ? ((1u << tail) - 1) >> head << head : 0;)",
              {prefix_, axis, width_, place_sum(schedule_.lead, axis)});
}

std::string Points::place_sum(int operand, int end_axis) const {
  const Access access = schedule_.access[operand];
  std::string sum = "0";
  if (access == Access::kUniform) return sum;
  std::string offsets;
  for (int axis = 0; axis < end_axis; ++axis) {
    const bool is_packed = axis == schedule_.packed_axis();
    if (is_packed && access == Access::kBroadcast) continue;
    const bool has_stride = !is_packed || access == Access::kStrided || access == Access::kCrossed;
    const std::string stride = has_stride ? fill(" * p.strides[$0][$1]", {operand, axis}) : "";
    sum += fill(" + c$0$1", {axis, stride});
    if (has_offset_[axis]) offsets += fill(" + d$0$1", {axis, stride});
  }
  return sum + offsets;
}

void Points::locate(const PackNumber& outer, const PackNumber& inner) {
  writer_.add("bool $0alive[$1];", {prefix_, packs_});
  if (is_ragged_) writer_.add("u32 $0live[$1];", {prefix_, packs_});
  for_each_operand(operands_, [&](int operand) {
    writer_.add("Index $0at$1[$2];", {prefix_, operand, packs_});
  });
  writer_.add("EACH(k, $1) {\n  $0alive[k] = true;", {prefix_, packs_});
  add_coordinates(0, schedule_.outer_rank, "outer", outer);
  add_coordinates(schedule_.outer_rank, schedule_.rank, "inner", inner);
  const int axis = schedule_.packed_axis();
  if (width_ > 1) {
    writer_.add(has_offset_[axis] ? "  c$0 *= $1;\n  d$0 *= $1;" : "  c$0 *= $1;", {axis, width_});
  }
  if (is_ragged_) add_ragged_ends();
  const int end_axis = inner.first.empty() ? schedule_.outer_rank : schedule_.rank;
  for_each_operand(operands_, [&](int operand) {
    const bool has_offset =
        places_hold_offset(writer_.traits(), writer_.program().operands[operand]);
    writer_.add(has_offset ? "  $0at$1[k] = (Index)p.offsets[$1] + $2;" : "  $0at$1[k] = $2;",
                {prefix_, operand, place_sum(operand, end_axis)});
  });
  writer_.add("}");
}

void Points::keep_if(const std::string& condition) {
  writer_.add(
      is_ragged_ ? "EACH(k, $1) $0live[k] = $2 ? $0live[k] : 0;" : "EACH(k, $1) $0alive[k] &= $2;",
      {prefix_, packs_, condition});
}

std::string Points::is_live() const {
  return fill(is_ragged_ ? "(($0live[s / $1] & 1u << s % $1) != 0)" : "$0alive[s / $1]",
              {prefix_, width_});
}

std::string Points::is_full() const {
  return fill(is_ragged_ ? "$0live[k] == $1" : "$0alive[k]", {prefix_, (1 << width_) - 1});
}

std::string Points::is_cut() const {
  return fill("$0live[k] - 1 < $1", {prefix_, (1 << width_) - 2});
}

std::string Points::place(int operand) const {
  const Access access = schedule_.access[operand];
  std::string first = fill("$0at$1[s / $2]", {prefix_, operand, width_});
  if (width_ == 1 || access == Access::kUniform || access == Access::kBroadcast) return first;
  if (access != Access::kStrided) return fill("$0 + s % $1", {first, width_});
  return fill("$0 + s % $1 * p.strides[$2][$3]", {first, width_, operand, schedule_.packed_axis()});
}

bool Points::is_vector(int operand) const {
  return width_ > 1 && schedule_.access[operand] == Access::kVector;
}

std::string Points::pack_type(int operand) {
  const rill_dtype dtype = writer_.program().operands[operand].dtype;
  std::string type = writer_.math().type(dtype);
  writer_.define("typedef $0 Raw_$1;\ntypedef union { Raw_$1 raw; $1 parts[$2]; } Pack_$1;",
                 {raw_type(width_ * dtype_bytes(dtype)), type, width_});
  return type;
}

void Points::load_elements(int instruction) {
  const int operand = writer_.instruction(instruction).operand;
  const bool is_one_per_pack = is_ragged_ && schedule_.access[operand] == Access::kBroadcast;
  writer_.add("EACH(s, $0) v$1[s] = $2 ? *(memory$3 + $4) : $5;",
              {count(), instruction,
               is_one_per_pack ? fill("$0live[s / $1] != 0", {prefix_, width_}) : is_live(),
               operand, place(operand), writer_.zero(writer_.instruction(instruction).dtype)});
}

void Points::load(std::span<const int> instructions) {
  std::vector<int> vectors;
  for (const int index : instructions) {
    const rill_instruction& instruction = writer_.instruction(index);
    writer_.add("$0 v$1[$2];", {writer_.math().type(instruction.dtype), index, count()});
    if (!is_vector(instruction.operand)) {
      load_elements(index);
      continue;
    }
    vectors.push_back(index);
    writer_.add(
        R"(Pack_$0 pack$1[$2];
EACH(k, $2) pack$1[k].raw = $6 ? *(RILL_GLOBAL const Raw_$0*)(memory$4 + $3at$4[k]) : $5;)",
        {pack_type(instruction.operand), index, packs_, prefix_, instruction.operand,
         width_ * dtype_bytes(instruction.dtype) == 16 ? "RILL_ZERO_B128" : "0", is_full()});
  }

  for (const int index : vectors) {
    writer_.add("EACH(s, $0) v$1[s] = pack$1[s / $2].parts[s % $2];", {count(), index, width_});
  }
  if (is_ragged_ && !vectors.empty()) load_cut_packs(vectors);
}

void Points::load_cut_packs(std::span<const int> instructions) {
  writer_.add("EACH(k, $0) if ($1) {\n  EACH(part, $2) {\n    const int s = k * $2 + part;",
              {packs_, is_cut(), width_});
  for (const int index : instructions) {
    const int operand = writer_.instruction(index).operand;
    writer_.add("    if ($0) v$1[s] = *(memory$2 + $3);",
                {is_live(), index, operand, place(operand)});
  }
  writer_.add("  }\n}");
}

void Points::store(int operand, const std::string& value) {
  const std::string element =
      fill("if ($0) *(memory$1 + $2) = $3;", {is_live(), operand, place(operand), value});
  if (!is_vector(operand)) {
    writer_.add("EACH(s, $0) $1", {count(), element});
    return;
  }
  writer_.add(R"(EACH(k, $1) {
  Pack_$3 pack;
  EACH(part, $2) { const int s = k * $2 + part; pack.parts[part] = $4; }
  if ($6) *(RILL_GLOBAL Raw_$3*)(memory$5 + $0at$5[k]) = pack.raw;
})",
              {prefix_, packs_, width_, pack_type(operand), value, operand, is_full()});
  if (!is_ragged_) return;
  writer_.add("EACH(k, $0) if ($1) {\n  EACH(part, $2) { const int s = k * $2 + part; $3 }\n}",
              {packs_, is_cut(), width_, element});
}

}  // namespace rill::backend::gpu
