// Two-sided. Rows are always paired with their neighbours and then change seats, so registers need
// no run-time index; after a sweep each is back in its first seat. `vectors` is the adjoint.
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
