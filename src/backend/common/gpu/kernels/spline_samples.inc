// A group takes a tile of the result, 2^tile_shift wide, so that its items read the same
// coefficients whichever way the image is turned.
RILL_KERNEL(GROUP)
(RILL_GLOBAL const void* RILL_RESTRICT input, RILL_GLOBAL void* RILL_RESTRICT result,
 RILL_GLOBAL const void* RILL_RESTRICT places, const SplineSamples p) {
  const u32 down = rill_group() / (u32)p.tiles_across,
            across = rill_group() - down * (u32)p.tiles_across;
  const Index row =
      (Index)down * (Index)(GROUP >> p.tile_shift) + (Index)(rill_item() >> p.tile_shift);
  const Index column =
      ((Index)across << p.tile_shift) + (Index)(rill_item() & ((1u << p.tile_shift) - 1));
  if (row >= (Index)p.rows || column >= (Index)p.columns) return;
  Index point[RESULT_RANK];
  const Index batch = set_row(point, row, &p);
  write_sample(input, result, places, batch, point, row, column, &p);
}
