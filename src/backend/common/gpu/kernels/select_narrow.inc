// A group finds the byte at which each of a row's pivots lies, and clears the counts.
RILL_KERNEL(GROUP)(RILL_GLOBAL const Key* RILL_RESTRICT keys, RILL_GLOBAL const i64* RILL_RESTRICT places,
                   RILL_GLOBAL Pivot* pivots, RILL_GLOBAL u32* tallies, const SelectParameters p) {
  RILL_SHARED Index scratch[SUM_SCRATCH];
  RILL_SHARED Pivot old[PIVOTS];
  const u32 item = rill_item(), row = rill_group();
  const bool is_first = p.shift == 8 * (KEY_BYTES - 1);
  pivots += (i64)row * PIVOTS;
  tallies += (i64)row * TALLY_WORDS;
  if (item < PIVOTS && is_first) {
    const i64 place = item < p.place_count ? places[p.places_at + row * p.places_stride + item] : -1;
    const Pivot whole = {0, KEY_MASK, (u32)place, (u64)place < (u64)p.length};
    old[item] = whole;
    if (!whole.is_open) pivots[item] = whole;
  } else if (item < PIVOTS) {
    old[item] = pivots[item];
  }
  rill_global_barrier();

  // A byte that all keys share was not counted.
  const bool is_skipped = !is_first && is_constant(tallies, p.shift);
  const u32 shared_byte = (u32)(order(keys[p.keys_at + row * p.length], p.order) >> p.shift) & 255;
  for (u32 slot = 0; slot < PIVOTS; ++slot) {
    const Pivot pivot = old[slot];
    u32 owner = 0;
    while (!is_first && owner < slot && !(old[owner].is_open && old[owner].low == pivot.low)) ++owner;
    const u32 count = !is_skipped ? tallies[owner * 256 + item] : item == shared_byte ? (u32)p.length : 0;
    const u32 before = sum_before(count, scratch);
    if (pivot.is_open && before <= pivot.rank && pivot.rank - before < count) {
      const u64 low = pivot.low | (u64)item << p.shift;
      const Pivot narrowed = {low, low | (((u64)1 << p.shift) - 1), pivot.rank - before, count > 1};
      pivots[slot] = narrowed;
    }
    rill_barrier();
  }
  for (u32 slot = 0; slot < PIVOTS; ++slot) tallies[slot * 256 + item] = 0;
}
