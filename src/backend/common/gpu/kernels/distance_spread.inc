// An item writes the elements of a word.
RILL_KERNEL(GROUP)
(RILL_GLOBAL const u32* RILL_RESTRICT zeros, RILL_GLOBAL const i32* RILL_RESTRICT links,
 RILL_GLOBAL void* result, RILL_GLOBAL i32* positions, const DistanceLines p) {
  const i64 number = (i64)rill_group() * GROUP + rill_item(), word = number / p.inner;
  if (word >= p.words) return;
  const u32 bits = zeros[number];
  const i32 before = links[number], after = links[p.words * p.inner + number];
  for (i32 x = 32 * (i32)word; x < 32 * (i32)word + 32 && x < p.length; ++x) {
    write_nearest_zero(result, positions, number - word * p.inner, x, bits, before, after, &p);
  }
}
