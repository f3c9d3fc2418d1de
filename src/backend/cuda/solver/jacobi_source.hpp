// The kernels of jacobi.cpp. A matrix is padded to a side N that is a power of two, and each of N
// lanes of a warp holds one column. A round turns N / 2 pairs at once, and a sweep turns all pairs.
#pragma once

namespace rill::backend::cuda {

inline constexpr const char* kJacobiCommon = R"(
#define INLINE static __device__ __forceinline__
#define EACH(i) _Pragma("unroll") for (int i = 0; i < N; ++i)
#define ALL_LANES 0xffffffffu
constexpr Real kEpsilon = sizeof(Real) == 4 ? 0x1p-24 : 0x1p-53;
constexpr int kMostSweeps = 60;

INLINE Real from_lane(Real x, int lane) { return __shfl_sync(ALL_LANES, x, lane, N); }
INLINE int from_lane(int x, int lane) { return __shfl_sync(ALL_LANES, x, lane, N); }
#if IS_COMPLEX
struct Number { Real re, im; };
INLINE Number from_lane(Number x, int lane) { return {from_lane(x.re, lane), from_lane(x.im, lane)}; }
INLINE Number conjugate(Number x) { return {x.re, -x.im}; }
INLINE Real real_part(Number x) { return x.re; }
INLINE Real square(Number x) { return fma(x.re, x.re, x.im * x.im); }
INLINE Number operator*(Real a, Number x) { return {a * x.re, a * x.im}; }
INLINE Number operator+(Number x, Number y) { return {x.re + y.re, x.im + y.im}; }
INLINE Number operator-(Number x, Number y) { return {x.re - y.re, x.im - y.im}; }
INLINE Number multiply_add(Number a, Number x, Number y) {
  return {fma(a.re, x.re, fma(-a.im, x.im, y.re)), fma(a.re, x.im, fma(a.im, x.re, y.im))};
}
#else
typedef Real Number;
INLINE Number conjugate(Number x) { return x; }
INLINE Real real_part(Number x) { return x; }
INLINE Real square(Number x) { return x * x; }
INLINE Number multiply_add(Number a, Number x, Number y) { return fma(a, x, y); }
#endif

// The cosine is 1 - shrink. Rounding it to 1 for small angles would make the vectors grow.
struct alignas(2 * sizeof(Real)) Rotation { Number sine; Real shrink; };

INLINE Number turned(Number x, Number other, Number sine, Real shrink) {
  return x - multiply_add(sine, other, shrink * x);
}

// What clears the element above the diagonal of a Hermitian 2 x 2 matrix, whose second diagonal
// element exceeds the first by `gap` and will rise by `shift`. Nothing, unless the element matters.
INLINE Rotation clearing(Number element, Real gap, bool matters, Real& shift) {
  const Real half = gap * (Real)0.5, size = square(element), radius = sqrt(fma(half, half, size));
  // The tangent is this times the element.
  const Real ratio = matters ? 1 / (half < 0 ? half - radius : half + radius) : 0;
  shift = ratio * size;
  const Real tangent_squared = ratio * shift, secant = sqrt(1 + tangent_squared);
  const Real cosine = 1 / secant;
  return {cosine * ratio * element, tangent_squared * cosine / (1 + secant)};
}

INLINE Number column_sine(Rotation r, bool is_second) {
  return is_second ? (Real)-1 * r.sine : conjugate(r.sine);
}

// This lane's place among the first n, by rising value.
INLINE int rank_of(Real value, int n) {
  const int lane = threadIdx.x % N;
  int rank = 0;
  EACH(i) {
    const Real other = from_lane(value, i);
    rank += i < n && (other < value || (other == value && i < lane));
  }
  return lane < n ? rank : lane;
}

INLINE bool has_this_matrix(unsigned lanes) {
  return lanes >> (threadIdx.x % 32 / N * N) << (32 - N) != 0;
}

struct Parameters { long long batches; int m, n, k, is_upper; };
)";

// Two-sided. Rows are always paired with their neighbours and then change seats, so registers need
// no run-time index; after a sweep each is back in its first seat. `vectors` is the adjoint.
inline constexpr const char* kJacobiEigh = R"(
// Elements are near 1 at most, and a smaller square than this would lose digits.
constexpr Real kLeastSquare = sizeof(Real) == 4 ? 0x1p-120 : 0x1p-1000;

INLINE int next_seat(int seat) {
  if (seat == 0 || N == 2) return seat;
  if (seat == 1 || seat == N - 2) return seat + 1;
  return seat % 2 == 0 ? seat + 2 : seat - 2;
}

INLINE int earlier_seat(int seat) {
  if (seat == 0 || N == 2) return seat;
  if (seat == 2 || seat == N - 1) return seat - 1;
  return seat % 2 == 0 ? seat - 2 : seat + 2;
}

INLINE bool matters(Number element, Real diagonal, Real other_diagonal) {
  return square(element) > fma(kEpsilon * kEpsilon, fabs(diagonal * other_diagonal), kLeastSquare);
}

INLINE void turn_rows(Number (&column)[N], const Rotation* rotations) {
  Number moved[N];
  EACH(i) {
    const Rotation r = rotations[i / 2];
    const Number sine = i % 2 == 0 ? r.sine : (Real)-1 * conjugate(r.sine);
    moved[next_seat(i)] = turned(column[i], column[i ^ 1], sine, r.shrink);
  }
  EACH(i) column[i] = moved[i];
}

// The diagonal is kept apart, with zero in its place in the column.
INLINE void sweep(Number (&column)[N], Number (&vectors)[N], Real& diagonal, Rotation* rotations) {
  const int lane = threadIdx.x % N;
  int seat = lane, lane_in_seat = lane;  // the second is for the seat with this lane's number
  _Pragma("unroll 1") for (int round = 1; round < N; ++round) {
    const int partner = from_lane(lane_in_seat, seat ^ 1);
    const bool is_second = seat % 2 == 1;
    Number element = {};
    EACH(i) {
      if (i / 2 != seat / 2) continue;
      if (i % 2 == 0) element = column[i];
      column[i] = {};
    }
    element = from_lane(element, is_second ? lane : partner);
    const Real other = from_lane(diagonal, partner);
    Real shift;
    const Rotation own = clearing(element, is_second ? diagonal - other : other - diagonal,
                                  matters(element, diagonal, other), shift);
    diagonal += is_second ? shift : -shift;
    if (is_second) rotations[seat / 2] = own;

    const Number sine = column_sine(own, is_second);
    EACH(i) column[i] = turned(column[i], from_lane(column[i], partner), sine, own.shrink);
    __syncwarp();
    turn_rows(column, rotations);
    if (WANTS_VECTORS) turn_rows(vectors, rotations);
    __syncwarp();
    seat = next_seat(seat);
    lane_in_seat = from_lane(lane_in_seat, earlier_seat(lane));
  }
}

extern "C" __global__ void __launch_bounds__(GROUP)
rill_kernel(Number* matrices, Real* values, int* status, const Parameters p) {
  __shared__ Rotation rotations[GROUP / 2];
  const long long matrix = (long long)blockIdx.x * (GROUP / N) + threadIdx.x / N;
  const int lane = threadIdx.x % N, n = p.n;
  const bool is_live = matrix < p.batches && lane < n;
  Number* a = matrices + matrix * n * n;

  Number column[N], vectors[N];
  Real diagonal = is_live ? real_part(a[lane * n + lane]) : 0;
  EACH(i) {
    column[i] = {};
    if (is_live && i < n && i != lane) {
      const bool is_given = (i < lane) == (p.is_upper != 0);
      const Number given = a[is_given ? lane * n + i : i * n + lane];
      column[i] = is_given ? given : conjugate(given);
    }
    vectors[i] = {(Real)(i == lane)};
  }

  // More sweeps change nothing in a matrix that has settled while others of its warp have not.
  unsigned unsettled;
  for (int sweeps = 0;; ++sweeps) {
    bool has_work = false;
    EACH(i) has_work |= matters(column[i], diagonal, from_lane(diagonal, i));
    unsettled = __ballot_sync(ALL_LANES, has_work);
    if (unsettled == 0 || sweeps == kMostSweeps) break;
    sweep(column, vectors, diagonal, rotations + (threadIdx.x - lane) / 2);
  }

  const int rank = rank_of(diagonal, n);
  __syncwarp();
  if (WANTS_VECTORS) EACH(i) {
    const int place = from_lane(rank, i);
    if (is_live && i < n) a[place * n + lane] = conjugate(vectors[i]);
  }
  if (is_live) values[matrix * n + rank] = diagonal;
  if (is_live && lane == 0) status[matrix] = has_this_matrix(unsettled);
}
)";

// One-sided: columns are turned until they are at right angles, and their lengths are the values.
inline constexpr const char* kJacobiSvd = R"(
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
)";

}  // namespace rill::backend::cuda
