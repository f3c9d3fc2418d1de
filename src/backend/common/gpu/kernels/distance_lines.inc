// A group takes a line at a time. It works in shared memory for up to CAPACITY elements, or if that
// is 0 in its own part of the workspace, which has a Cost for each of 21 / 16 of the elements.
RILL_KERNEL(GROUP)
(RILL_GLOBAL const Cost* RILL_RESTRICT input, RILL_GLOBAL void* result, RILL_GLOBAL i32* positions,
 RILL_GLOBAL Cost* workspace, const DistanceLines p) {
  const i32 item = (i32)rill_item(), blocks = (p.length + 15) / 16;
#if CAPACITY > 0
  RILL_SHARED Cost costs[SLOT(CAPACITY)];
  RILL_SHARED Cost least[CAPACITY / 16];
  RILL_SHARED Position found[CAPACITY / 4];
#define line_barrier rill_barrier
#else
  RILL_GLOBAL Cost* const costs = workspace + (i64)rill_group() * blocks * 21;
  RILL_GLOBAL Cost* const least = costs + (i64)blocks * 16;
  RILL_GLOBAL Position* const found = (RILL_GLOBAL Position*)(least + blocks);
#define line_barrier rill_global_barrier
#endif
  for (i64 line = rill_group(); line < p.lines; line += rill_group_count()) {
    const i64 outer = line / p.inner, start = outer * p.length * p.inner + (line - outer * p.inner);
    UNROLL_BY_8 for (i32 x = item; x < p.length; x += GROUP) {
      costs[SLOT(x)] = input[p.input_at + start + x * p.inner];
    }
    line_barrier();
    for (i32 block = item; block < blocks; block += GROUP)
      least[block] = least_of_block(costs, block, &p);
    line_barrier();
    for (i32 step = p.first_step; step >= 4; step /= 4) {
      search_round(costs, least, found, step, item, GROUP, &p);
      line_barrier();
    }
    for (i32 x = item; x < p.length; x += GROUP) {
      const Candidate best = best_at(costs, least, found, 4, x, &p);
      write_cost(result, positions, start + x * p.inner, best.cost, best.position, &p);
    }
    line_barrier();
  }
}
