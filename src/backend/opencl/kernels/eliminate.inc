// LU and SOLVE of elimination.cpp, with a matrix for each item. Needs the types `real` and `Value`,
// and IS_COMPLEX and MOST_SIDE. It divides by each pivot, since a reciprocal could overflow.
#pragma OPENCL FP_CONTRACT OFF
typedef struct { long batches, n, k, solves; } Parameters;

#if IS_COMPLEX
real magnitude(Value x) { return fabs(x.x) + fabs(x.y); }
Value times(Value a, Value b) { return a.x * b + a.y * (Value)(-b.y, b.x); }
// Smith's method, which squares nothing.
Value over(Value a, Value b) {
  if (fabs(b.x) < fabs(b.y)) {
    a = (Value)(a.y, -a.x);
    b = (Value)(b.y, -b.x);
  }
  const real ratio = b.y / b.x;
  return (a + ratio * (Value)(a.y, -a.x)) / (b.x + ratio * b.y);
}
#else
real magnitude(Value x) { return fabs(x); }
Value times(Value a, Value b) { return a * b; }
Value over(Value a, Value b) { return a / b; }
#endif

void exchange(Value* column, int row, int other) {
  const Value kept = column[row];
  column[row] = column[other];
  column[other] = kept;
}

void take_multiple(Value* column, const Value* factors, int step, int begin, int end) {
  for (int row = begin; row < end; ++row) column[row] -= times(factors[row], column[step]);
}

// Returns getrf's `info`.
int eliminate(Value* a, int n, int* pivots) {
  int first_zero = 0;
  for (int step = 0; step < n; ++step) {
    Value* column = a + step * n;
    int best = step;
    for (int row = step + 1; row < n; ++row) {
      if (magnitude(column[row]) > magnitude(column[best])) best = row;
    }
    pivots[step] = best;
    for (int j = 0; j < n; ++j) exchange(a + j * n, step, best);
    if (magnitude(column[step]) != 0) {
      for (int row = step + 1; row < n; ++row) column[row] = over(column[row], column[step]);
    } else if (first_zero == 0) {
      first_zero = step + 1;
    }
    for (int j = step + 1; j < n; ++j) take_multiple(a + j * n, column, step, step + 1, n);
  }
  return first_zero;
}

void substitute(const Value* a, int n, const int* pivots, __global Value* side) {
  Value x[MOST_SIDE];
  for (int row = 0; row < n; ++row) x[row] = side[row];
  for (int step = 0; step < n; ++step) exchange(x, step, pivots[step]);
  for (int step = 0; step < n; ++step) take_multiple(x, a + step * n, step, step + 1, n);
  for (int step = n - 1; step >= 0; --step) {
    side[step] = x[step] = over(x[step], a[step * n + step]);
    take_multiple(x, a + step * n, step, 0, step);
  }
}

// `other` holds the right sides of SOLVE, or gets the pivots of LU.
__kernel void rill_kernel(__global Value* matrices, __global Value* other, __global int* status,
                          const Parameters p) {
  const long batch = get_global_id(0);
  if (batch >= p.batches) return;
  const int n = (int)p.n;
  __global Value* matrix = matrices + batch * n * n;
  Value a[MOST_SIDE * MOST_SIDE];
  int pivots[MOST_SIDE];
  for (int i = 0; i < n * n; ++i) a[i] = matrix[i];
  const int first_zero = eliminate(a, n, pivots);
  status[batch] = first_zero;
  if (!p.solves) {
    for (int i = 0; i < n * n; ++i) matrix[i] = a[i];
    for (int i = 0; i < n; ++i) ((__global int*)other)[batch * n + i] = pivots[i] + 1;
  } else if (first_zero == 0) {
    for (long j = 0; j < p.k; ++j) substitute(a, n, pivots, other + (batch * p.k + j) * n);
  }
}
