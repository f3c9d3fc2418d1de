// Each 32 items rank 32 * KEYS adjacent keys, 32 at a time. The tile is then put in order in
// shared memory, so that keys with one digit leave in one run.
#define TILE (KEYS * GROUP)
#define WARPS (GROUP / 32)

// Where in the row this span's first key with this item's digit goes.
RILL_FUNCTION Index first_place(RILL_GLOBAL const Index* counts, u32 span, u32 spans,
                                u32 is_scanned, RILL_LOCAL Index* scratch) {
  Index before = 0, total = 0;
  if (is_scanned) {
    if (span > 0) before = counts[span - 1];
    total = counts[spans - 1];
  } else {
    for (u32 other = 0; other < spans; ++other) {
      if (other == span) before = total;
      total += counts[other];
    }
  }
  return before + sum_before(total, scratch);
}

// How many keys with this digit the warp has met before this one. `seen` and `lanes` are the
// warp's, with an entry for each digit.
RILL_FUNCTION u32 rank_in_warp(u32 digit, RILL_LOCAL u32* seen, RILL_LOCAL u32* lanes) {
  const u32 own = 1u << (rill_item() % 32);
#if RILL_HAS_WARPS
  // Votes take the same time for any data, which match.any and atomics do not.
  u32 peers = ~0u;
  RILL_UNROLL for (u32 bit = 1; bit < VOTED_DIGITS; bit *= 2) {
    const u32 votes = rill_ballot(digit & bit);
    peers &= (digit & bit) ? votes : ~votes;
  }
  const u32 rank = seen[digit] + rill_popcount(peers & (own - 1));
  rill_warp_barrier();
  if ((peers ^ own) < own) seen[digit] = rank + 1;
  rill_warp_barrier();
#else
  rill_atomic_or(&lanes[digit], own);
  rill_barrier();
  const u32 peers = lanes[digit];
  const u32 rank = seen[digit] + rill_popcount(peers & (own - 1));
  rill_barrier();
  if ((peers ^ own) < own) {
    seen[digit] = rank + 1;
    lanes[digit] = 0;
  }
  rill_barrier();
#endif
  return rank;
}

RILL_KERNEL_WITH(GROUP, 3)(
    RILL_GLOBAL const Key* RILL_RESTRICT keys, RILL_GLOBAL Key* RILL_RESTRICT sorted,
    RILL_GLOBAL const Index* RILL_RESTRICT positions, RILL_GLOBAL Index* RILL_RESTRICT moved,
    RILL_GLOBAL const Index* RILL_RESTRICT counts, RILL_GLOBAL const Pivot* RILL_RESTRICT pivots,
    const Parameters p) {
  RILL_SHARED Key tile[TILE];
  RILL_SHARED u32 seen[WARPS * 256];
  RILL_SHARED Index shifts[256];  // from a place in the tile to one in the row, for each digit
  RILL_SHARED Index scratch[SUM_SCRATCH];
#if WITH_INDICES
  RILL_SHARED Index tile_positions[TILE];
#endif
  const u32 item = rill_item(), row = rill_group() / p.spans, span = rill_group() % p.spans;
  const u32 warp_at = item / 32 * 256, first = item / 32 * (32 * KEYS) + item % 32;
#if RILL_HAS_WARPS
#define lanes seen
#else
  RILL_SHARED u32 lanes[WARPS * 256];
  for (u32 warp = 0; warp < WARPS; ++warp) lanes[warp * 256 + item] = 0;
#endif
  const i64 row_at = row * p.length, begin = span * p.span_length;
  const i64 end = p.length - begin < p.span_length ? p.length : begin + p.span_length;
  LOAD_PIVOTS(row)
  Index next =
      first_place(counts + ((i64)row * 256 + item) * p.spans, span, p.spans, p.is_scanned, scratch);

  for (i64 start = begin; start < end; start += TILE) {
    const u32 count = end - start < TILE ? (u32)(end - start) : TILE;
    RILL_GLOBAL const Key* own_keys = keys + (p.keys_at + row_at + start + first);
    Bits loaded[KEYS];
    u32 places[KEYS];
    GPU_UNROLL for (u32 k = 0; k < KEYS; ++k) {
      loaded[k] = first + 32 * k < count ? own_keys[32 * k] : 0;
    }
    GPU_UNROLL for (u32 warp = 0; warp < WARPS; ++warp) seen[warp * 256 + item] = 0;
    rill_barrier();

    // Places past the end take the last digit, and so stay past the end.
    GPU_UNROLL for (u32 k = 0; k < KEYS; ++k) {
      const u32 digit = first + 32 * k < count ? digit_of(loaded[k]) : 255;
      places[k] = rank_in_warp(digit, seen + warp_at, lanes + warp_at) << 8 | digit;
    }
    rill_barrier();

    u32 total = 0;
    GPU_UNROLL for (u32 warp = 0; warp < WARPS; ++warp) total += seen[warp * 256 + item];
    u32 place = (u32)sum_before(total, scratch);
    shifts[item] = next - place;
    next += total;
    GPU_UNROLL for (u32 warp = 0; warp < WARPS; ++warp) {
      const u32 in_warp = seen[warp * 256 + item];
      seen[warp * 256 + item] = place;
      place += in_warp;
    }
    rill_barrier();

    GPU_UNROLL for (u32 k = 0; k < KEYS; ++k) {
      places[k] = (places[k] >> 8) + seen[warp_at + (places[k] & 255)];
      tile[places[k]] = (Key)loaded[k];
    }
#if WITH_INDICES
    Index own_positions[KEYS];
    GPU_UNROLL for (u32 k = 0; k < KEYS; ++k) {
      own_positions[k] = p.shift != 0 && first + 32 * k < count
                             ? (positions + (p.positions_at + row_at + start + first))[32 * k]
                             : (Index)start + first + 32 * k;
    }
    GPU_UNROLL for (u32 k = 0; k < KEYS; ++k) tile_positions[places[k]] = own_positions[k];
#endif
    rill_barrier();

    GPU_UNROLL for (u32 k = 0; k < KEYS; ++k) {
      const u32 at = k * GROUP + item;
      if (at >= count) continue;
      const Key key = tile[at];
      const Index to = shifts[digit_of(key)] + at;
      if (!WITH_INDICES || p.wants_sorted) (sorted + (p.sorted_at + row_at))[to] = key;
#if WITH_INDICES
      if (p.is_last) {
        ((RILL_GLOBAL i64*)(moved + p.moved_at) + row_at)[to] = (i64)tile_positions[at];
      } else {
        (moved + (p.moved_at + row_at))[to] = tile_positions[at];
      }
#endif
    }
  }
}
