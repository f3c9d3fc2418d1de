// Each item filters one chunk, and the group moves the samples through shared memory, so that it
// reads and writes whole cache lines. A pass that is not the final one starts at rest, and only
// leaves each chunk's last states in `values`. The final one finds the chunks' starts there.
#define STAGE(from) \
  GPU_UNROLL for (u32 k = 0; k < STEPS; ++k) { \
    const u32 lane = (k * GROUP + item) / STEPS; \
    const i64 at = (from) + (k * GROUP + item) % STEPS; \
    staged[k] = at < lengths[lane] ? input[p.input_at + firsts[lane] + at] : 0; \
  }

RILL_KERNEL(GROUP)(RILL_GLOBAL const Real* RILL_RESTRICT coefficients,
                   RILL_GLOBAL const Sample* RILL_RESTRICT input,
                   RILL_GLOBAL const Real* RILL_RESTRICT first_states,
                   RILL_GLOBAL Sample* RILL_RESTRICT output, RILL_GLOBAL Real* last_states,
                   RILL_GLOBAL Pair* values, RILL_GLOBAL u32* first_lost, const Parameters p) {
  RILL_SHARED Sample tile[GROUP * (STEPS + 1)];
  RILL_SHARED i64 firsts[GROUP];
  RILL_SHARED i64 lengths[GROUP];
  const u32 item = rill_item();
  const i64 own = (i64)rill_group() * GROUP + item;
  const i64 row = own / p.chunks;
  const i64 chunk = own - row * p.chunks;
  const bool is_active = row < p.rows;
  const i64 left = p.length - chunk * p.chunk_length;
  const i64 length = !is_active ? 0 : left < p.chunk_length ? left : p.chunk_length;
  firsts[item] = row * p.length + chunk * p.chunk_length;
  lengths[item] = length;

  Real c[COEFFICIENTS];
  Real z[SIZE];
  GPU_UNROLL for (int k = 0; k < COEFFICIENTS; ++k) c[k] = coefficients[p.coefficients_at + k];
  GPU_UNROLL for (int k = 0; k < SIZE; ++k) z[k] = 0;
  if (is_active && p.is_final) {
    if (chunk == 0) {
      GPU_UNROLL for (int k = 0; k < SIZE; ++k) z[k] = first_states[p.first_at + row * SIZE + k];
    } else {
      const i64 start = chunk < first_lost[row] ? own : own - chunk + first_lost[row];
      GPU_UNROLL for (int k = 0; k < SIZE; ++k) z[k] = values[start * SIZE + k].high;
    }
  }
  rill_barrier();

  Sample staged[STEPS];
  STAGE(0)
  for (i64 done = 0; done < p.chunk_length; done += STEPS) {
    GPU_UNROLL for (u32 k = 0; k < STEPS; ++k) {
      tile[k * GROUP + item + (k * GROUP + item) / STEPS] = staged[k];
    }
    rill_barrier();
    STAGE(done + STEPS)
    const int steps = length - done < STEPS ? (length > done ? (int)(length - done) : 0) : STEPS;
    UNROLL_STEPS for (int step = 0; step < steps; step += PARTS) {
      Real x[PARTS];
      GPU_UNROLL for (int i = 0; i < PARTS; ++i) x[i] = tile[item * (STEPS + 1) + step + i];
      advance(c, z, x);
      GPU_UNROLL for (int i = 0; i < PARTS; ++i) tile[item * (STEPS + 1) + step + i] = (Sample)x[i];
    }
    rill_barrier();
    // An item reads just the places that it fills next, so no barrier need follow.
    if (p.is_final) {
      GPU_UNROLL for (u32 k = 0; k < STEPS; ++k) {
        const u32 lane = (k * GROUP + item) / STEPS;
        const i64 at = done + (k * GROUP + item) % STEPS;
        if (at < lengths[lane]) {
          output[p.output_at + firsts[lane] + at] = tile[k * GROUP + item + lane];
        }
      }
    }
  }

  if (is_active && !p.is_final) {
    GPU_UNROLL for (int k = 0; k < SIZE; ++k) values[own * SIZE + k] = pair_of(z[k]);
    if (chunk == 0) first_lost[row] = (u32)p.chunks;
  }
  if (is_active && p.is_final && chunk == p.chunks - 1) {
    GPU_UNROLL for (int k = 0; k < SIZE; ++k) last_states[p.last_at + row * SIZE + k] = z[k];
  }
}
