// Each item solves for one right side, with what banded_factor.inc left.
RILL_KERNEL(GROUP)(RILL_GLOBAL const Value* RILL_RESTRICT matrices,
                   RILL_GLOBAL const i32* RILL_RESTRICT pivots,
                   RILL_GLOBAL Value* RILL_RESTRICT sides, const Parameters p) {
  const i64 side = (i64)rill_group() * GROUP + rill_item();
  const i64 batch = side / p.side_count;
  if (batch >= p.batches) return;
  const i64 reach = p.lower + p.upper;
  const i64 pitch = p.lower + reach + 1;
  RILL_GLOBAL const Value* diagonal = matrices + p.matrices_at + batch * p.n * pitch + reach;
  RILL_GLOBAL Value* x = sides + p.sides_at + side * p.n;
  for (i64 j = 0; j < p.n; ++j) {
    const i64 best = pivots[batch * p.n + j];
    const Value top = x[best];
    x[best] = x[j];
    x[j] = top;
    for (i64 row = lesser(j + p.lower, p.n - 1); row > j; --row) {
      x[row] = less_product(x[row], BAND(row, j), top);
    }
  }
  for (i64 j = p.n - 1; j >= 0; --j) {
    const Value solved = divided(x[j], BAND(j, j));
    x[j] = solved;
    for (i64 row = j - lesser(reach, j); row < j; ++row) {
      x[row] = less_product(x[row], BAND(row, j), solved);
    }
  }
}
