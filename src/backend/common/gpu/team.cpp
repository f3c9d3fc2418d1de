#include "common/gpu/team.hpp"

#include <algorithm>

#include "common/gpu/combiner.hpp"
#include "common/gpu/dialect.hpp"

namespace rill::backend::gpu {

std::string join_pairwise(const std::string& type, const std::string& element, int count) {
  std::string source;
  for (int gap = 1; gap < count; gap *= 2) {
    source += fill("  EACH(i, $0) $1 = $2_join($1, $3);\n",
                   {(count + gap - 1) / (2 * gap), fill(element, {fill("(i * $0)", {2 * gap})}),
                    type, fill(element, {fill("(i * $0 + $1)", {2 * gap, gap})})});
  }
  return source;
}

std::string join_partner(const std::string& type, const std::string& value,
                         const std::string& distance) {
  return fill(R"({
  const $0 own = $1, other = $0_shuffle_xor(own, $2);
  const bool is_later = (item & ($2)) != 0;
  $1 = $0_join(is_later ? other : own, is_later ? own : other);
})",
              {type, value, distance});
}

Team::Team(KernelWriter& writer)
    : writer_(writer),
      schedule_(writer.schedule()),
      lane_step_(schedule_.is_column ? schedule_.teams() : 1),
      rows_(writer, "row_", schedule_.row_packs, schedule_.is_column ? schedule_.width : 1,
            writer.facts().row_placed) {
  // Neighbouring items, and neighbouring groups, take neighbouring memory.
  if (schedule_.is_column) {
    writer.add("const u32 team = item % $0, lane = item / $0;", {schedule_.teams()});
  } else {
    writer.add("const u32 lane = item % $0, team = item / $0;", {schedule_.lanes});
  }
  if (schedule_.split == Split::kNone) {
    writer.add("const u32 tile = rill_group(), split = 0;");
  } else if (schedule_.is_column) {
    writer.add(
        "const u32 tile = rill_group() % (u32)p.tiles, split = rill_group() / (u32)p.tiles;");
  } else {
    writer.add(
        "const u32 split = rill_group() % (u32)p.splits, tile = rill_group() / (u32)p.splits;");
  }
  rows_.locate(row_number("k"), {});
}

int Team::near_lanes() const { return std::clamp<int>(kWarpSize / lane_step_, 1, schedule_.lanes); }

int Team::points_per_row() const {
  return schedule_.packs * (schedule_.is_column ? 1 : schedule_.width);
}

std::string Team::row_of_point() const {
  return fill(schedule_.is_column ? "s / $0 * $1 + s % $1" : "s / $0",
              {schedule_.packs * schedule_.width, schedule_.width});
}

std::string Team::point_of_row(const std::string& position) const {
  return fill(schedule_.is_column ? "(r / $1 * $0 + $2) * $1 + r % $1" : "r * $0 * $1 + $2",
              {schedule_.packs, schedule_.width, position});
}

PackNumber Team::row_number(const std::string& row_pack) const {
  return {fill("(Count)tile * $0 + team", {schedule_.tile_step()}),
          fill("$0 * $1", {row_pack, schedule_.teams()})};
}

Points Team::locate_points(const std::string& first_pack, int step) {
  Points points(writer_, "", schedule_.row_packs * schedule_.packs, schedule_.width,
                writer_.facts().placed);
  points.locate(row_number(fill("k / $0", {schedule_.packs})),
                {first_pack, fill("k % $0 * $1", {schedule_.packs, step})});
  return points;
}

void Team::declare_totals(int index) {
  writer_.add("$0 total$1[$2];\nEACH(r, $2) total$1[r] = $0_empty();",
              {total_type(index), index, rows_.count()});
}

void Team::join_lanes(int index) {
  const std::string type = total_type(index);
  int joined = has_warps(writer_.traits()) ? near_lanes() : 1;
  if (joined > 1) {
    // After a loop over a long row, short code is worth more than the few cycles of another loop.
    writer_.add(
        "$0 for (u32 gap = $1; gap < $2; gap *= 2) { EACH(r, $3) $4 }",
        {schedule_.is_resident ? "RILL_UNROLL" : "RILL_NO_UNROLL", lane_step_, joined * lane_step_,
         rows_.count(), join_partner(type, fill("total$0[r]", {index}), "gap")});
  }
  while (joined < schedule_.lanes) {
    const int count = std::min(16, schedule_.lanes / joined);
    const std::string shared = writer_.borrow_shared(
        type, rows_.count() * schedule_.group_size * total_bytes(writer_.instruction(index)));
    writer_.add(R"(if (lane % $4 == 0) { EACH(r, $0) $1[r * $2 + item] = total$3[r]; }
rill_barrier();
EACH(r, $0) {
  $6 parts[$5];
  EACH(i, $5) parts[i] = $1[r * $2 + item - lane % ($4 * $5) * $7 + i * $4 * $7];
$8  total$3[r] = parts[0];
})",
                {rows_.count(), shared, schedule_.group_size, index, joined, count, type,
                 lane_step_, join_pairwise(type, "parts[$0]", count)});
    joined *= count;
  }
}

std::string Team::scratch_word(int first_word, const std::string& split) const {
  return fill(
      "scratch + (((($0 + word) * $1 + r) * (u32)p.tiles + tile) * (u32)p.splits + $2) * $3 + team",
      {first_word, rows_.count(), split, schedule_.teams()});
}

// Within one launch, OpenCL shares only atomic accesses between groups. NVIDIA shares volatile
// ones.
void Team::publish_totals(int index, int first_word, const std::string& condition) {
  const char* store = "*(volatile RILL_GLOBAL u32*)($0) = out.words[word];";
  if (schedule_.split == Split::kLastWaits) {
    store = "*($0) = (u64)1 << 32 | out.words[word];";
  } else if (schedule_.split == Split::kLastArriver && !writer_.traits().is_nvidia) {
    store = "rill_atomic_exchange($0, out.words[word]);";
  }
  writer_.add(R"(if (lane == 0 && $0) {
  EACH(r, $1) {
    $2_words out = {{0}};
    out.whole = total$3[r];
    EACH(word, $2_WORDS) $4
  }
})",
              {condition, rows_.count(), total_type(index), index,
               fill(store, {scratch_word(first_word, "split")})});
}

// Fills in[i][r] with what split `next + i` published, for those before `end`.
std::string Team::read_totals(int index, int first_word, int batch) const {
  const std::string each = fill("EACH(i, $0) EACH(r, $1) EACH(word, $2_WORDS)",
                                {batch, rows_.count(), total_type(index)});
  const std::string word = scratch_word(first_word, "next + i");
  if (schedule_.split == Split::kLastWaits) {
    // Each word travels with its own flag, so neither side needs a fence.
    return fill(R"(for (u32 is_ready = 0; is_ready == 0;) {
      is_ready = 1;
      $0 {
        const u64 flagged = next + i < end ? *($1) : (u64)1 << 32;
        in[i][r].words[word] = (u32)flagged;
        is_ready &= (u32)(flagged >> 32);
      }
    }
    $0 if (next + i < end) *($1) = 0;)",
                {each, word});
  }
  const bool is_atomic = schedule_.split == Split::kLastArriver && !writer_.traits().is_nvidia;
  return fill("$0 in[i][r].words[word] = next + i < end ? $1 : 0;",
              {each, fill(is_atomic ? "rill_atomic_or($0, 0u)" : "*(volatile RILL_GLOBAL u32*)($0)",
                          {word})});
}

void Team::collect_totals(int index, int first_word, const std::string& count) {
  const bool has_one_each = writer_.traits().is_cpu || schedule_.split == Split::kLastWaits;
  const int batch = has_one_each ? 1 : std::max(2, 8 / rows_.count());
  writer_.add(R"({
  const u32 count = $0, share = (count + $1 - 1) / $1;
  const u32 end = count < (lane + 1) * share ? count : (lane + 1) * share;
  EACH(r, $2) total$4[r] = $3_empty();
  RILL_NO_UNROLL for (u32 next = lane * share; next < end; next += $5) {
    $3_words in[$5][$2];
    $6
    EACH(i, $5) if (next + i < end) { EACH(r, $2) total$4[r] = $3_join(total$4[r], in[i][r].whole); }
  }
})",
              {count, schedule_.lanes, rows_.count(), total_type(index), index, batch,
               read_totals(index, first_word, batch)});
  join_lanes(index);
}

void Team::keep_rows_for_storing() {
  if (writer_.facts().updates_row_in_place) writer_.add("rill_global_barrier();");
  rows_.keep_if("lane == 0");
}

}  // namespace rill::backend::gpu
