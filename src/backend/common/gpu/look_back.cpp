// The splits of a row publish a tree of totals with 32 branches to a node. Level 0 has an entry for
// each split, and the last split below a node publishes that node. What precedes a split is then at
// most 31 entries of each level, picked by the digits of its number, and each level takes one warp.
// So floats are joined in the same order in every run, and no split waits on a chain of others.
//
// A split waits only for groups with lower numbers, which NVIDIA's devices start first.
#include "common/gpu/look_back.hpp"

#include "common/gpu/combiner.hpp"
#include "common/gpu/team.hpp"

namespace rill::backend::gpu {

void write_look_back(KernelWriter& writer, int index) {
  const std::string type = total_type(index);
  // Each word travels with its own flag, so neither side needs a fence.
  writer.define(
      R"(RILL_FUNCTION void publish(volatile RILL_GLOBAL u64* entries, u32 entry, $0 total) {
  $0_words out = {{0}};
  out.whole = total;
  EACH(word, $0_WORDS) entries[(u64)entry * $0_WORDS + word] = (u64)1 << 32 | out.words[word];
}
RILL_FUNCTION $0 wait_for(volatile RILL_GLOBAL u64* entries, u32 entry) {
  $0_words in;
  for (u32 is_ready = 0; is_ready == 0;) {
    is_ready = 1;
    EACH(word, $0_WORDS) {
      const u64 flagged = entries[(u64)entry * $0_WORDS + word];
      in.words[word] = (u32)flagged;
      is_ready &= (u32)(flagged >> 32);
    }
  }
  return in.whole;
}
RILL_FUNCTION u32 level_start(u32 splits, u32 level) {
  u32 start = 0;
  RILL_NO_UNROLL for (; level > 0; --level, splits /= 32) start += splits;
  return start;
})",
      {type});
  writer.declare("RILL_SHARED $0 level_totals[8];", {type});
  writer.add(R"({
  const u32 splits = (u32)p.splits, level = item / 32, branch = item % 32;
  volatile RILL_GLOBAL u64* const entries =
      (RILL_GLOBAL u64*)scratch + (u64)tile * (splits + splits / 16) * $0_WORDS;
  const $0 own_total = $1_widen(step_total[0]);
  if (item == 0) publish(entries, split, own_total);
  const u32 top_level = (31 - rill_leading_zeros(split | 1)) / 5;
  if (level <= top_level) {
    const u32 node = split >> 5 * level, digit = node % 32;
    $0 earlier = $0_empty();
    if (branch < digit) earlier = wait_for(entries, level_start(splits, level) + node - digit + branch);
    EACH(bit, 5) $3
    if (branch == 0) level_totals[level] = earlier;
    if (item == 0 && digit == 31) publish(entries, splits + split / 32, $0_join(earlier, own_total));
  }
  rill_barrier();
  if (item == 0 && split % 1024 == 1023) {
    $0 below = $0_join(level_totals[0], own_total);
    RILL_NO_UNROLL for (u32 up = 1, node = split / 32; node % 32 == 31; ++up, node /= 32) {
      below = $0_join(level_totals[up], below);
      publish(entries, level_start(splits, up + 1) + node / 32, below);
    }
  }
  RILL_NO_UNROLL for (u32 up = 0; up <= top_level; ++up) total$2[0] = $0_join(level_totals[up], total$2[0]);
})",
             {type, run_type(index), index, join_partner(type, "earlier", "1u << bit")});
}

}  // namespace rill::backend::gpu
