// Where a start is not finite, or the powers were inaccurate, one item steps along the row to find
// the starts. It stops once all states are NaN, which they then stay. `first_lost` comes as the
// first chunk with a start that is not finite, and leaves as the one whose start serves the rest.
RILL_KERNEL(GROUP)(RILL_GLOBAL const Real* RILL_RESTRICT coefficients,
                   RILL_GLOBAL const Sample* RILL_RESTRICT input,
                   RILL_GLOBAL const u32* RILL_RESTRICT is_inaccurate,
                   RILL_GLOBAL Pair* RILL_RESTRICT values,
                   RILL_GLOBAL u32* RILL_RESTRICT first_lost, const Parameters p) {
  const i64 row = (i64)rill_group() * GROUP + rill_item();
  if (row >= p.rows) return;
  const i64 doubted = *is_inaccurate ? 0 : first_lost[row];
  if (doubted == p.chunks) return;
  i64 chunk = doubted > 0 ? doubted - 1 : 0;
  RILL_GLOBAL Pair* starts = values + row * p.chunks * SIZE;
  Real c[COEFFICIENTS];
  Real z[SIZE];
  GPU_UNROLL for (int k = 0; k < COEFFICIENTS; ++k) c[k] = coefficients[p.coefficients_at + k];
  GPU_UNROLL for (int k = 0; k < SIZE; ++k) z[k] = starts[chunk * SIZE + k].high;
  while (chunk + 1 < p.chunks) {
    int numbers = 0;
    GPU_UNROLL for (int k = 0; k < SIZE; ++k) numbers += z[k] == z[k];
    if (numbers == 0) break;
    const i64 first = p.input_at + row * p.length + chunk * p.chunk_length;
    UNROLL_STEPS for (i64 at = 0; at < p.chunk_length; at += PARTS) {
      Real x[PARTS];
      GPU_UNROLL for (int i = 0; i < PARTS; ++i) x[i] = input[first + at + i];
      advance(c, z, x);
    }
    ++chunk;
    GPU_UNROLL for (int k = 0; k < SIZE; ++k) starts[chunk * SIZE + k] = pair_of(z[k]);
  }
  first_lost[row] = (u32)chunk;
}
