// A team, which is one item or a whole group, eliminates one band in place. The multipliers stay
// below the diagonal, and `pivots` gets the row that each row was exchanged with.
#if TEAM == 1
#define team_barrier()
#else
#define team_barrier() rill_global_barrier()
#endif

RILL_KERNEL(GROUP)(RILL_GLOBAL Value* matrices, RILL_GLOBAL i32* pivots, RILL_GLOBAL i32* status,
                   const Parameters p) {
  const i64 batch = (i64)rill_group() * (GROUP / TEAM) + rill_item() / TEAM;
#if TEAM == 1
  if (batch >= p.batches) return;
#endif
  const i64 lane = rill_item() % TEAM;
  const i64 reach = p.lower + p.upper;
  const i64 pitch = p.lower + reach + 1;
  RILL_GLOBAL Value* diagonal = matrices + p.matrices_at + batch * p.n * pitch + reach;
  i32 failure = 0;
  for (i64 j = 0; j < p.n; ++j) {
    const i64 below = lesser(p.lower, p.n - 1 - j);
    const i64 right = lesser(reach, p.n - 1 - j);
    i64 best = j;
    Value pivot = BAND(j, j);
    for (i64 row = j + 1; row <= j + below; ++row) {
      const Value candidate = BAND(row, j);
      if (size_of(candidate) > size_of(pivot)) {
        best = row;
        pivot = candidate;
      }
    }
    if (size_of(pivot) == 0) failure = 1;
    if (lane == 0) pivots[batch * p.n + j] = (i32)best;
    team_barrier();
    for (i64 column = j + lane; best != j && column <= j + right; column += TEAM) {
      const Value kept = BAND(j, column);
      BAND(j, column) = BAND(best, column);
      BAND(best, column) = kept;
    }
    team_barrier();
    for (i64 row = j + 1 + lane; row <= j + below; row += TEAM) {
      BAND(row, j) = divided(BAND(row, j), pivot);
    }
    team_barrier();
    // Up to 32 lanes lie down a column.
    const int down = TEAM < 32 ? TEAM : 32;
    for (i64 column = j + 1 + lane / down; column <= j + right; column += TEAM / down) {
      const Value top = BAND(j, column);
      for (i64 row = j + 1 + lane % down; row <= j + below; row += down) {
        BAND(row, column) = less_product(BAND(row, column), BAND(row, j), top);
      }
    }
    team_barrier();
  }
  if (lane == 0) status[p.status_at + batch] = failure;
}
