// Counts one byte of the keys that lie in each open pivot's range. Pivots with one range share the
// counts of the first. The first pass also finds the bits in which a row's keys differ.
RILL_KERNEL(GROUP)(RILL_GLOBAL const Key* RILL_RESTRICT keys, RILL_GLOBAL const Pivot* RILL_RESTRICT pivots,
                   RILL_GLOBAL u32* tallies, const SelectParameters p) {
  RILL_SHARED u32 seen[TALLY_WORDS];
  const u32 item = rill_item(), row = rill_group() / p.spans, span = rill_group() % p.spans;
  keys += p.keys_at + row * p.length;
  tallies += (i64)row * TALLY_WORDS;
  Bits lows[PIVOTS], highs[PIVOTS];
  bool has_work = IS_FIRST;
#if !IS_FIRST
  RILL_UNROLL for (u32 slot = 0; slot < PIVOTS; ++slot) {
    const Pivot pivot = pivots[(i64)row * PIVOTS + slot];
    lows[slot] = pivot.is_open ? (Bits)pivot.low : 1;
    highs[slot] = pivot.is_open ? (Bits)pivot.high : 0;
    if (pivot.is_open) has_work = !is_constant(tallies, p.shift);
  }
#endif
  for (u32 at = item; at < TALLY_WORDS; at += GROUP) seen[at] = 0;
  rill_barrier();

  const Bits sample = order(keys[0], p.order);
  Bits differences = 0;
  const u32 end = has_work ? (u32)p.length : 0;
  for (u32 first = span * (KEYS * GROUP) + item; first < end; first += p.spans * (KEYS * GROUP)) {
    Bits loaded[KEYS];
    GPU_UNROLL for (u32 k = 0; k < KEYS; ++k) loaded[k] = first + k * GROUP < end ? keys[first + k * GROUP] : 0;
    GPU_UNROLL for (u32 k = 0; k < KEYS; ++k) {
      if (first + k * GROUP >= end) continue;
      const Bits key = order(loaded[k], p.order);
#if IS_FIRST
      const u32 owner = 0;
      differences |= key ^ sample;
#else
      u32 owner = PIVOTS;
      RILL_UNROLL for (u32 slot = PIVOTS; slot > 0; --slot) {
        if (key >= lows[slot - 1] && key <= highs[slot - 1]) owner = slot - 1;
      }
#endif
      if (owner < PIVOTS) rill_atomic_add(&seen[owner * 256 + ((u32)(key >> p.shift) & 255)], 1u);
    }
  }
#if IS_FIRST
  rill_atomic_or(&seen[DIFFERENCES], (u32)differences);
  rill_atomic_or(&seen[DIFFERENCES + 1], (u32)((u64)differences >> 32));
#endif
  rill_barrier();
  for (u32 at = item; at < TALLY_WORDS; at += GROUP) {
    if (seen[at] == 0) continue;
    if (at < DIFFERENCES) rill_atomic_add(&tallies[at], seen[at]); else rill_atomic_or(&tallies[at], seen[at]);
  }
}
