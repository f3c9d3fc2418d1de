// The kernels of one radix pass. A row is cut into spans, a group to each: the groups count their
// digits, the counts are summed in output order, and the groups move their keys, tile by tile.
// No group waits for another, so this needs no promise of progress from the device.

// A group has an item for each of the 256 digits. Counts are laid out [row][digit][span].
#if INDEX_BYTES == 8
typedef u64 Index;
#else
typedef u32 Index;
#endif

typedef struct {
  Order order;
  i64 keys_at, sorted_at, positions_at, moved_at, length, span_length;
  u32 spans, shift, is_scanned, is_last, wants_sorted, unused;
} Parameters;

// The range of ordered keys that holds one place of a row, and that place's rank among them. It is
// open while it may have several keys.
typedef struct { u64 low, high; u32 rank, is_open; } Pivot;

#if PIVOTS
// A key's digit is the count of the ranges' ends that lie below it.
#define VOTED_DIGITS (4 * PIVOTS)
#define LOAD_PIVOTS(row) \
  Bits ends[2 * PIVOTS]; \
  RILL_UNROLL for (u32 slot = 0; slot < PIVOTS; ++slot) { \
    ends[2 * slot] = (Bits)pivots[(i64)row * PIVOTS + slot].low; \
    ends[2 * slot + 1] = (Bits)pivots[(i64)row * PIVOTS + slot].high; \
  }
RILL_FUNCTION u32 ends_below(Bits key, const Bits* ends) {
  u32 count = 0;
  RILL_UNROLL for (u32 slot = 0; slot < PIVOTS; ++slot) {
    count += (u32)(key >= ends[2 * slot]) + (u32)(key > ends[2 * slot + 1]);
  }
  return count;
}
#define digit_of(key) ends_below(order(key, p.order), ends)
#else
#define VOTED_DIGITS 256
#define LOAD_PIVOTS(row)
#define digit_of(key) ((u32)(order(key, p.order) >> p.shift) & 255)
#endif

// The sum of the values of the items before this one. A barrier must come before the next call.
#define SUM_SCRATCH (GROUP + 16)
RILL_FUNCTION Index sum_before(Index value, RILL_LOCAL Index* scratch) {
  const u32 item = rill_item();
#if RILL_HAS_WARPS && INDEX_BYTES == 4
  u32 sum = value;
  RILL_UNROLL for (u32 distance = 1; distance < 32; distance *= 2) {
    const u32 other = rill_shuffle_up(sum, distance);
    if (item % 32 >= distance) sum += other;
  }
  if (item % 32 == 31) scratch[item / 32] = sum;
  rill_barrier();
  RILL_UNROLL for (u32 warp = 0; warp < GROUP / 32; ++warp) {
    if (warp < item / 32) sum += scratch[warp];
  }
  return sum - value;
#else
  scratch[item] = value;
  rill_barrier();
  Index sum = 0;
  RILL_UNROLL for (u32 k = 0; k < 16; ++k) sum += k < item % 16 ? scratch[(item & ~15u) + k] : 0;
  if (item % 16 == 15) scratch[GROUP + item / 16] = sum + value;
  rill_barrier();
  RILL_UNROLL for (u32 k = 0; k < 16; ++k) sum += k < item / 16 ? scratch[GROUP + k] : 0;
  return sum;
#endif
}
