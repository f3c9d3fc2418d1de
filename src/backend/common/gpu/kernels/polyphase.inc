// Each item sums one result. Neighbours read overlapping samples, which the cache holds.
typedef struct {
  i64 phases_at, input_at, result_at, total, input_length, result_length, taps, up, down, start;
} Parameters;

RILL_KERNEL(GROUP)(RILL_GLOBAL const Real* RILL_RESTRICT phases,
                   RILL_GLOBAL const Real* RILL_RESTRICT input,
                   RILL_GLOBAL Real* RILL_RESTRICT result, const Parameters p) {
  const i64 own = (i64)rill_group() * GROUP + rill_item();
  if (own >= p.total) return;
  const i64 row = own / p.result_length;
  const i64 time = p.start + (own - row * p.result_length) * p.down;
  const i64 first = time / p.up;
  RILL_GLOBAL const Real* weights = phases + p.phases_at + (time - first * p.up) * p.taps;
  RILL_GLOBAL const Real* samples = input + p.input_at + row * p.input_length + first;
  Real sum = 0;
  for (i64 tap = 0; tap < p.taps; ++tap) sum = fma(weights[tap], samples[tap], sum);
  result[p.result_at + own] = sum;
}
