// One-sided: columns are turned until they are at right angles, and their lengths are the values.

// Squared lengths get multiplied, so elements are first moved to where that has the most room.
constexpr Real kScale = 0x1p25;
// A column with a smaller squared length is far below rounding, and counts as zero.
constexpr Real kLeastSquare = sizeof(Real) == 4 ? 0x1p-39 : 0x1p-200;

INLINE Real squared_length(const Number (&x)[N]) {
  Real sum = 0;
  EACH(i) sum += square(x[i]);
  return sum;
}

INLINE Number dot(const Number (&x)[N], const Number (&y)[N]) {
  Number sum = {};
  EACH(i) sum = multiply_add(conjugate(x[i]), y[i], sum);
  return sum;
}

template <class T>
INLINE T sum_over_lanes(T x) {
  _Pragma("unroll") for (int bit = 1; bit < N; bit *= 2) x = x + from_lane(x, threadIdx.x % N ^ bit);
  return x;
}

// Returns whether this lane's column was turned.
INLINE bool sweep(Number (&column)[N], Number (&right)[N]) {
  const int lane = threadIdx.x % N;
  bool has_turned = false;
  _Pragma("unroll 1") for (int round = 1; round < N; ++round) {
    const int partner = lane ^ round;
    const bool is_second = lane > partner;
    Number other[N];
    EACH(i) other[i] = from_lane(column[i], partner);
    const Number element = from_lane(dot(other, column), is_second ? lane : partner);
    const Real own = squared_length(column), theirs = from_lane(own, partner);
    const bool matters = own > kLeastSquare && theirs > kLeastSquare &&
                         square(element) > (N + 4) * kEpsilon * kEpsilon * (own * theirs);
    if (__ballot_sync(ALL_LANES, matters) == 0) continue;
    has_turned |= matters;
    Real shift;
    const Rotation r = clearing(element, is_second ? own - theirs : theirs - own, matters, shift);
    const Number sine = column_sine(r, is_second);
    EACH(i) column[i] = turned(column[i], other[i], sine, r.shrink);
    if (WANTS_VECTORS) EACH(i) right[i] = turned(right[i], from_lane(right[i], partner), sine, r.shrink);
  }
  return has_turned;
}

// Gives each lane that lacks one a unit column at right angles to all the others.
INLINE void complete(Number (&column)[N], bool lacks, int m) {
  _Pragma("unroll 1") for (int lane = 0; lane < m; ++lane) {
    const bool takes = lacks && lane == threadIdx.x % N;
    if (__ballot_sync(ALL_LANES, takes) == 0) continue;
    // The axis that the others cover least keeps at least 1 / m of its squared length.
    int axis = 0;
    Real least = 2;
    EACH(i) {
      const Real covered = sum_over_lanes(square(column[i]));
      if (i < m && covered < least) least = covered, axis = i;
    }
    Number x[N];
    EACH(i) x[i] = {(Real)(i == axis)};
    _Pragma("unroll 1") for (int pass = 0; pass < 2; ++pass) {
      const Number overlap = dot(column, x);
      EACH(i) x[i] = x[i] - sum_over_lanes(multiply_add(overlap, column[i], {}));
    }
    const Real factor = 1 / sqrt(squared_length(x));
    EACH(i) column[i] = takes ? factor * x[i] : column[i];
  }
}

extern "C" __global__ void __launch_bounds__(GROUP)
rill_kernel(const Number* matrices, Real* values, int* status, Number* u, Number* adjoint,
            const Parameters p) {
  const long long matrix = (long long)blockIdx.x * (GROUP / N) + threadIdx.x / N;
  const int lane = threadIdx.x % N, m = p.m, n = p.n;
  const bool is_live = matrix < p.batches && lane < n;
  Number column[N], right[N];
  EACH(i) {
    column[i] = is_live && i < m ? kScale * matrices[(matrix * n + lane) * m + i] : Number{};
    right[i] = {(Real)(i == lane)};
  }

  unsigned unsettled = ALL_LANES;
  for (int sweeps = 0; unsettled != 0 && sweeps < kMostSweeps; ++sweeps) {
    unsettled = __ballot_sync(ALL_LANES, sweep(column, right));
  }

  const Real size = squared_length(column), length = sqrt(size);
  const int rank = rank_of(-length, n);
  if (is_live) values[matrix * n + rank] = length * (1 / kScale);
  if (is_live && lane == 0) status[matrix] = has_this_matrix(unsettled);
  if (!WANTS_VECTORS) return;

  const bool is_in_u = matrix < p.batches && lane < p.k;
  const Real factor = size > kLeastSquare ? 1 / length : 0;
  EACH(i) column[i] = factor * column[i];
  complete(column, is_in_u && factor == 0, m);
  EACH(i) {
    if (is_in_u && i < m) u[(matrix * p.k + rank) * m + i] = column[i];
    if (is_live && i < n) adjoint[(matrix * n + i) * n + rank] = conjugate(right[i]);
  }
}
