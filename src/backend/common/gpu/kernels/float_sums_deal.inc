// One pass that deals each segment into up to 256 smaller ones, by some bits of the place. It need
// keep no order.
#define digit_of(place) ((place) >> p.shift & (p.digits - 1))

#ifdef STAGE_COUNT
RILL_KERNEL(GROUP)(TERMS, RILL_GLOBAL u32* counts, const Parameters p) {
  RILL_SHARED u32 seen[256];
  const Part part = find_part(table, p);
  const u32 item = rill_item();
  if (item < 256) seen[item] = 0;
  rill_barrier();
  EACH_TERM(rill_atomic_add(&seen[digit_of(places[k])], 1u))
  rill_barrier();
  if (item < 256 && seen[item] != 0) rill_atomic_add(&counts[part.segment * p.digits + item], seen[item]);
}
#endif

#ifdef STAGE_PLAN
// One group writes the table of the new segments, and turns their counts into their starts.
RILL_KERNEL(GROUP)(TERMS, RILL_GLOBAL u32* RILL_RESTRICT counts,
                   RILL_GLOBAL Segment* RILL_RESTRICT planned, const Parameters p) {
  RILL_SHARED Segment sums[GROUP];
  const u32 item = rill_item(), each = (p.segments + GROUP - 1) / GROUP;
  const u32 end = (item + 1) * each < p.segments ? (item + 1) * each : p.segments;
#define PASS(count) next.start += count; next.further_parts_before += count > 0 ? (count - 1) / p.part : 0;
  Segment next = {0, 0};
  for (u32 at = item * each; at < end; ++at) {
    const u32 count = counts[at];
    PASS(count)
  }
  sums[item] = next;
  rill_barrier();
  next.start = next.further_parts_before = 0;
  for (u32 other = 0; other < item; ++other) {
    next.start += sums[other].start;
    next.further_parts_before += sums[other].further_parts_before;
  }
  for (u32 at = item * each; at < end; ++at) {
    const u32 count = counts[at];
    counts[at] = next.start;
    planned[at] = next;
    PASS(count)
  }
  if (item == GROUP - 1) planned[p.segments] = next;
}
#endif

#ifdef STAGE_DEAL
// A part is one tile. It is put in order in shared memory, so that each digit leaves in one run.
RILL_KERNEL(GROUP)(TERMS, RILL_GLOBAL u32* cursors, RILL_GLOBAL u32* RILL_RESTRICT dealt_places,
                   RILL_GLOBAL Value* RILL_RESTRICT dealt_values, const Parameters p) {
  RILL_SHARED Value tile_values[TILE];
  RILL_SHARED u32 tile_places[TILE], seen[256], sixteens[16], starts[256], shifts[256];
  const Part part = find_part(table, p);
  const u32 item = rill_item();
  LOAD_TILE(part.begin)
  if (item < 256) seen[item] = 0;
  rill_barrier();
  u32 ranks[HELD];
  EACH_HELD(k) ranks[k] = rill_atomic_add(&seen[digit_of(places[k])], 1u);
  rill_barrier();
  u32 target = 0;
  if (item < 256 && seen[item] != 0) {
    target = rill_atomic_add(&cursors[part.segment * p.digits + item], seen[item]);
  }
  if (item < 16) {
    u32 sum = 0;
    RILL_UNROLL for (u32 k = 0; k < 16; ++k) sum += seen[16 * item + (k + item) % 16];
    sixteens[item] = sum;
  }
  rill_barrier();
  if (item < 256) {
    u32 start = 0;
    RILL_UNROLL for (u32 k = 0; k < 15; ++k) {
      start += (k < item / 16 ? sixteens[k] : 0) + (k < item % 16 ? seen[(item & ~15u) + k] : 0);
    }
    starts[item] = start;
    shifts[item] = target - start;
  }
  rill_barrier();
  EACH_HELD(k) {
    const u32 at = starts[digit_of(places[k])] + ranks[k];
    tile_places[at] = places[k];
    tile_values[at] = terms[k];
  }
  rill_barrier();
  const u32 count = starts[255] + seen[255];
  RILL_UNROLL for (u32 k = 0; k < HELD; ++k) {
    const u32 at = k * GROUP + item;
    if (at >= count) continue;
    const u32 place = tile_places[at], to = shifts[digit_of(place)] + at;
    dealt_places[to] = place;
    dealt_values[to] = tile_values[at];
  }
}
#endif
