// For one section with more states than an item can hold. A group steps along each row, and shares
// out the states, which go back and forth between `last_states` and `spare`.
RILL_KERNEL(GROUP)(RILL_GLOBAL const Real* RILL_RESTRICT coefficients,
                   RILL_GLOBAL const Sample* RILL_RESTRICT input,
                   RILL_GLOBAL const Real* RILL_RESTRICT first_states,
                   RILL_GLOBAL Sample* RILL_RESTRICT output, RILL_GLOBAL Real* last_states,
                   RILL_GLOBAL Real* spare, const Parameters p) {
  const i64 row = rill_group();
  const i64 size = p.order * PARTS;
  RILL_GLOBAL const Real* b = coefficients + p.coefficients_at;
  RILL_GLOBAL const Real* a = b + size + PARTS;
  RILL_GLOBAL const Real* z = first_states + p.first_at + row * size;
  for (i64 at = 0; at < p.length; at += PARTS) {
    const bool is_last_buffer = (p.length - at) / PARTS % 2 == 1;
    RILL_GLOBAL Real* next = (is_last_buffer ? last_states + p.last_at : spare) + row * size;
    Real x[PARTS];
    Real y[PARTS];
    for (int i = 0; i < PARTS; ++i) x[i] = input[p.input_at + row * p.length + at + i];
    for (int i = 0; i < PARTS; ++i) {
      y[i] = TIMES(b, x, i) + z[i];
      if (rill_item() == 0) output[p.output_at + row * p.length + at + i] = (Sample)y[i];
    }
    for (i64 k = (rill_item() + 1) * PARTS; k <= size; k += GROUP * PARTS) {
      for (int i = 0; i < PARTS; ++i) {
        const Real fed = TIMES(b + k, x, i);
        next[k - PARTS + i] = (k < size ? z[k + i] + fed : fed) - TIMES(a + k, y, i);
      }
    }
    z = next;
    rill_global_barrier();
  }
}
