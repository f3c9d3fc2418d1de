// An item takes an element, and tries its whole line.
RILL_KERNEL(GROUP)
(RILL_GLOBAL const Cost* RILL_RESTRICT input, RILL_GLOBAL void* result, RILL_GLOBAL i32* positions,
 const DistanceLines p) {
  const i64 at = (i64)rill_group() * GROUP + rill_item();
  if (at >= p.lines * p.length) return;
  const i32 x = (i32)(at / p.inner % p.length);
  input += p.input_at + at - x * p.inner;
  Cost best = cost_after(input[0], x, &p);
  i32 position = 0;
  for (i32 j = 1; j < p.length; ++j) {
    const Cost cost = cost_after(input[j * p.inner], x - j, &p);
    position = cost < best ? j : position;
    best = cost < best ? cost : best;
  }
  write_cost(result, positions, at, best, position, &p);
}
