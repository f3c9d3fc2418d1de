// The bitonic network of group_sort.cpp. It follows group_sort_words.inc.
typedef struct {
  Order order;
  i64 keys_at, sorted_at, indices_at, rows;
  u32 length, levels, wants_sorted, wants_indices;
} Parameters;

// Spreads the tile over the banks at every stride. slot(a ^ b) is slot(a) ^ slot(b).
RILL_FUNCTION u32 slot(u32 at) { return at ^ ((at >> 4) & 31); }
#define word_at(tile, bytes) (*(RILL_LOCAL Word*)((RILL_LOCAL char*)(tile) + (bytes)))

// Orders each word against the one whose number differs in the bits of `partner`.
#define STAGE(partner) \
  RILL_UNROLL for (int j = 0; j < 16; ++j) { \
    if (j < (j ^ (partner))) { \
      const Word a = words[j], b = words[j ^ (partner)]; \
      const bool swaps = precedes(b, a); \
      words[j] = swaps ? b : a; \
      words[j ^ (partner)] = swaps ? a : b; \
    } \
  }

// A run that must descend is kept complemented, so that every comparison ascends.
RILL_FUNCTION u32 descends(u32 at, u32 level, u32 levels) {
  return level < levels ? (at >> level) & 1 : 0;
}

// Sorts this item's 16 adjacent words, or the shorter rows that they make up.
RILL_FUNCTION void sort_sixteen(RILL_LOCAL Word* tile, u32 levels) {
  const u32 first = 16 * rill_item();
  const u32 down = descends(first, 4, levels), change = down ^ descends(first, 5, levels);
  Word words[16];
  RILL_UNROLL for (int j = 0; j < 16; ++j) words[j] = complement_if(tile[slot(first) ^ j], down);
  if (levels >= 1) { STAGE(1) }
  if (levels >= 2) { STAGE(3) STAGE(1) }
  if (levels >= 3) { STAGE(7) STAGE(2) STAGE(1) }
  if (levels >= 4) { STAGE(15) STAGE(4) STAGE(2) STAGE(1) }
  RILL_UNROLL for (int j = 0; j < 16; ++j) tile[slot(first) ^ j] = complement_if(words[j], change);
}

// The stages of a level's merge at distances 2^(top - 1) down to 2^low.
RILL_FUNCTION void merge(RILL_LOCAL Word* tile, u32 top, u32 low, u32 level, u32 levels) {
  const u32 item = rill_item();
  const u32 first = (item >> low) << (low + 4) | (item & ((1u << low) - 1));
  // In bytes, and each from an earlier one: an address then costs one instruction.
  u32 places[16];
  places[0] = slot(first) * WORD_BYTES;
  RILL_UNROLL for (u32 j = 1; j < 16; ++j) {
    places[j] = places[j & (j - 1)] ^ slot((j & ~(j - 1)) << low) * WORD_BYTES;
  }
  Word words[16];
  RILL_UNROLL for (u32 j = 0; j < 16; ++j) words[j] = word_at(tile, places[j]);
  if (top - low >= 4) { STAGE(8) }
  if (top - low >= 3) { STAGE(4) }
  if (top - low >= 2) { STAGE(2) }
  STAGE(1)
  if (low == 0) {
    const u32 change = descends(first, level, levels) ^ descends(first, level + 1, levels);
    RILL_UNROLL for (int j = 0; j < 16; ++j) words[j] = complement_if(words[j], change);
  }
  RILL_UNROLL for (u32 j = 0; j < 16; ++j) word_at(tile, places[j]) = words[j];
}

RILL_KERNEL_WITH(GROUP, WORD_BYTES == 4 ? 4 : 3)(
    RILL_GLOBAL const Key* RILL_RESTRICT keys, RILL_GLOBAL Key* RILL_RESTRICT sorted,
    RILL_GLOBAL i64* RILL_RESTRICT indices, const Parameters p) {
  RILL_SHARED Word tile[TILE];
  const u32 tile_rows = TILE >> p.levels, columns = (1u << p.levels) - 1;
  const i64 first_row = (i64)rill_group() * tile_rows, start = first_row * p.length;
  const u32 rows = p.rows - first_row < tile_rows ? (u32)(p.rows - first_row) : tile_rows;
  keys += p.keys_at + start;

  // Padding loads the first key, so that no load waits behind a branch.
  Bits loaded[16];
  GPU_UNROLL for (u32 j = 0; j < 16; ++j) {
    const u32 at = j * GROUP + rill_item(), row = at >> p.levels, column = at & columns;
    loaded[j] = keys[row < rows && column < p.length ? row * p.length + column : 0];
  }
  GPU_UNROLL for (u32 j = 0; j < 16; ++j) {
    const u32 at = j * GROUP + rill_item(), column = at & columns;
    const Word word = encode(loaded[j], column, p.order);
    tile[slot(rill_item()) ^ slot(j * GROUP)] = column < p.length ? word : padding();
  }
  rill_barrier();
  sort_sixteen(tile, p.levels);
  rill_barrier();
  for (u32 level = 5, top = 5; level <= p.levels;) {
    const u32 low = top > 4 ? top - 4 : 0;
    merge(tile, top, low, level, p.levels);
    level += low == 0;
    top = low == 0 ? level : low;
    rill_barrier();
  }
  // Unrolled, this would keep the loads' rows and columns in registers all through the network.
  RILL_NO_UNROLL for (u32 j = 0; j < 16; ++j) {
    const u32 at = j * GROUP + rill_item(), row = at >> p.levels, column = at & columns;
    if (row >= rows || column >= p.length) continue;
    const Word word = tile[slot(at)];
    const u32 place = row * p.length + column;
    if (p.wants_sorted) {
      sorted[p.sorted_at + start + place] = decode(word, keys + row * p.length, p.order);
    }
#if WORD_BYTES > KEY_BYTES
    if (p.wants_indices) indices[p.indices_at + start + place] = position_of(word);
#endif
  }
}
