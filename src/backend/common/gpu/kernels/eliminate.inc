// LU and SOLVE of elimination.cpp, which defines the types and the macros that it needs. An item
// takes one matrix, and a group moves its matrices through shared memory so that accesses coalesce.
// It divides by each pivot, since a reciprocal could overflow.
typedef struct { i64 batches, n, k; } Parameters;  // a k of 0 asks for LU

#if IS_FIXED
#define N MOST_N
#define K MOST_K
#define FOR(i, begin, end) RILL_UNROLL for (int i = begin; i < end; ++i)
#else
#define N ((int)p.n)
#define K ((int)p.k)
#define FOR(i, begin, end) for (int i = begin; i < end; ++i)
#endif

#if IS_COMPLEX
RILL_FUNCTION Value number(Real re, Real im) {
  Value x;
  x.re = re;
  x.im = im;
  return x;
}
RILL_FUNCTION Real magnitude(Value x) { return fabs(x.re) + fabs(x.im); }
RILL_FUNCTION Value less_product(Value x, Value a, Value b) {
  return number(x.re - (a.re * b.re - a.im * b.im), x.im - (a.re * b.im + a.im * b.re));
}
// Smith's method, which squares nothing.
RILL_FUNCTION Value over(Value a, Value b) {
  if (fabs(b.re) < fabs(b.im)) {
    a = number(a.im, -a.re);
    b = number(b.im, -b.re);
  }
  const Real ratio = b.im / b.re, scale = b.re + ratio * b.im;
  return number((a.re + ratio * a.im) / scale, (a.im - ratio * a.re) / scale);
}
#else
RILL_FUNCTION Real magnitude(Value x) { return fabs(x); }
RILL_FUNCTION Value less_product(Value x, Value a, Value b) { return x - a * b; }
RILL_FUNCTION Value over(Value a, Value b) { return a / b; }
#endif

// Registers cannot be indexed, so each row asks whether it is the pivot's.
#define EXCHANGE(column, step, pivot) FOR(row, step + 1, N) { \
  const Value upper = column[step], lower = column[row]; \
  column[step] = row == pivot ? lower : upper; \
  column[row] = row == pivot ? upper : lower; \
}

// Does `move` for each element of the group's matrices, which have `size` elements each.
#define EACH_ELEMENT(size, move) FOR(turn, 0, size) { \
  const int at = turn * GROUP + (int)rill_item(); \
  const int place = at / (size) * PITCH + at % (size); \
  if (at < count * (size)) move; \
}

// `other` holds the right sides of SOLVE, or gets the pivots of LU.
RILL_KERNEL(GROUP)(RILL_GLOBAL Value* RILL_RESTRICT matrices, RILL_GLOBAL Value* RILL_RESTRICT other,
                   RILL_GLOBAL i32* RILL_RESTRICT status, const Parameters p) {
  RILL_SHARED Value tile[GROUP * PITCH];
  const i64 first = (i64)rill_group() * GROUP, batch = first + rill_item();
  const int count = p.batches - first < GROUP ? (int)(p.batches - first) : GROUP;
  const int own = (int)rill_item() * PITCH;
  const bool is_busy = batch < p.batches;
  EACH_ELEMENT(N * N, tile[place] = matrices[first * (N * N) + at])
  rill_barrier();

  Value a[MOST_N][MOST_N];  // by column
  int pivots[MOST_N];
  int first_zero = 0;
  if (is_busy) {
    FOR(j, 0, N) FOR(i, 0, N) a[j][i] = tile[own + j * N + i];
    FOR(step, 0, N) {
      int best = step;
      Real largest = magnitude(a[step][step]);
      FOR(i, step + 1, N) {
        const Real size = magnitude(a[step][i]);
        best = size > largest ? i : best;
        largest = size > largest ? size : largest;
      }
      pivots[step] = best;
      FOR(j, 0, N) EXCHANGE(a[j], step, best)
      if (largest != 0) {
        FOR(i, step + 1, N) a[step][i] = over(a[step][i], a[step][step]);
      } else if (first_zero == 0) {
        first_zero = step + 1;
      }
      FOR(j, step + 1, N) FOR(i, step + 1, N) a[j][i] = less_product(a[j][i], a[step][i], a[j][step]);
    }
    status[batch] = first_zero;
    if (K == 0) {
      FOR(j, 0, N) FOR(i, 0, N) tile[own + j * N + i] = a[j][i];
      FOR(i, 0, N) ((RILL_GLOBAL i32*)other)[batch * N + i] = pivots[i] + 1;
    }
  }
  rill_barrier();
  if (K == 0) EACH_ELEMENT(N * N, matrices[first * (N * N) + at] = tile[place])

#if MOST_K > 0
  EACH_ELEMENT(N * K, tile[place] = other[first * (N * K) + at])
  rill_barrier();
  RILL_NO_UNROLL for (int j = 0; j < (is_busy && first_zero == 0 ? K : 0); ++j) {
    Value x[MOST_N];
    FOR(i, 0, N) x[i] = tile[own + j * N + i];
    FOR(step, 0, N) EXCHANGE(x, step, pivots[step])
    FOR(step, 0, N) FOR(i, step + 1, N) x[i] = less_product(x[i], a[step][i], x[step]);
    FOR(back, 0, N) {
      const int step = N - 1 - back;
      const Value found = over(x[step], a[step][step]);
      tile[own + j * N + step] = found;
      FOR(i, 0, step) x[i] = less_product(x[i], a[step][i], found);
    }
  }
  rill_barrier();
  EACH_ELEMENT(N * K, other[first * (N * K) + at] = tile[place])
#endif
}
