// The spline filter of long lines, in parallel along them too. The response to an impulse dies
// away, so an item runs each pole's recursion over CHUNK elements from either side, after a run-up
// of that pole's reach. A group takes SPAN elements of LANES lines.
// Needs GROUP, LANES, CHUNK, POLES, REACH_0 and REACH_1, and IS_ACROSS if neighbouring lines lie
// closer in memory than a line's elements.
#define SPAN (GROUP / LANES * CHUNK)
#define EXTENT (SPAN + 2 * REACH_0)
// An odd CHUNK and an odd PITCH spread the items over the banks.
#define PITCH (EXTENT | 1)
#define LANE_OF(slot, extent) (IS_ACROSS ? (slot) % LANES : (slot) / (extent))
#define PLACE_OF(slot, extent) (IS_ACROSS ? (slot) / LANES : (slot) % (extent))

RILL_KERNEL(GROUP)
(RILL_GLOBAL const void* RILL_RESTRICT input, RILL_GLOBAL Real* RILL_RESTRICT result,
 RILL_GLOBAL u32* RILL_RESTRICT is_spoiled, const SplineLines p) {
  RILL_SHARED Real tile[LANES * PITCH];
  RILL_SHARED i64 starts[LANES];
  const u32 item = rill_item();
  const u32 strip = rill_group() / (u32)p.tiles_along;
  const i64 first_line = (i64)strip * LANES;
  const i64 first = (i64)(rill_group() - strip * (u32)p.tiles_along) * SPAN;
  if (item < LANES)
    starts[item] = first_line + item < p.lines ? line_start(first_line + item, &p) : -1;
  rill_barrier();

  // Lines are longer than the reach, so one turn at an end is enough.
  const i64 is_mirror = p.beyond == RILL_BEYOND_MIRROR ? 1 : 0;
  const bool wraps = p.beyond == RILL_BEYOND_WRAP;
  Real loaded[(LANES * EXTENT + GROUP - 1) / GROUP];
  GPU_UNROLL for (u32 turn = 0; turn * GROUP < LANES * EXTENT; ++turn) {
    const u32 slot = turn * GROUP + item;
    const i64 start = slot < LANES * EXTENT ? starts[LANE_OF(slot, EXTENT)] : -1;
    i64 at = first + PLACE_OF(slot, EXTENT) - REACH_0;
    const bool is_needed = start >= 0 && at < p.length + REACH_0;
    if (at < 0) at = wraps ? at + p.length : is_mirror - 1 - at;
    if (at >= p.length) at = wraps ? at - p.length : 2 * p.length - 1 - is_mirror - at;
    loaded[turn] = is_needed ? real_at(input, p.input_at + start + at * p.inner, IS_SINGLE) : 0;
  }
  GPU_UNROLL for (u32 turn = 0; turn * GROUP < LANES * EXTENT; ++turn) {
    const u32 slot = turn * GROUP + item;
    if (slot < LANES * EXTENT)
      tile[LANE_OF(slot, EXTENT) * PITCH + PLACE_OF(slot, EXTENT)] = loaded[turn];
  }
  rill_barrier();

  const i32 own = (i32)(item % LANES * PITCH + REACH_0 + item / LANES * CHUNK);
  Real sums[CHUNK];
  GPU_UNROLL for (i32 k = 0; k < CHUNK; ++k) sums[k] = 0;
  GPU_UNROLL for (i32 which = 0; which < POLES; ++which) {
    const Real pole = real_of(p.poles[which]), gain = real_of(p.gains[which]);
    Real up = 0, down = 0;
    GPU_UNROLL for (i32 k = which == 0 ? REACH_0 : REACH_1; k > 0; --k) {
      up = multiply_add(pole, up, tile[own - k]);
      down = multiply_add(pole, down, tile[own + CHUNK - 1 + k]);
    }
    GPU_UNROLL for (i32 k = 0; k < CHUNK; ++k) {
      up = multiply_add(pole, up, tile[own + k]);
      sums[k] = multiply_add(gain, up, sums[k]);
      down *= pole;
      sums[CHUNK - 1 - k] = multiply_add(gain, down, sums[CHUNK - 1 - k]);
      down += tile[own + CHUNK - 1 - k];
    }
  }
  rill_barrier();
  GPU_UNROLL for (i32 k = 0; k < CHUNK; ++k) tile[own + k] = sums[k];
  if (!is_finite_real(sums[0])) rill_atomic_or(is_spoiled + first_line + item % LANES, 1u);
  rill_barrier();

  GPU_UNROLL for (u32 turn = 0; turn < CHUNK; ++turn) {
    const u32 slot = turn * GROUP + item, lane = LANE_OF(slot, SPAN), place = PLACE_OF(slot, SPAN);
    if (starts[lane] >= 0 && first + place < p.length) {
      result[p.result_at + starts[lane] + (first + place) * p.inner] =
          tile[lane * PITCH + REACH_0 + place];
    }
  }
}
