// Two-sided Jacobi. A matrix is padded to a side N that is a power of two, and each of N lanes
// holds one column of it and of the adjoint of its vectors. A round rotates N / 2 pairs at once.
// Rows are always paired with their neighbours and then change seats, so registers need no run-time
// index. After a sweep of N - 1 rounds all pairs have met, and each row is back in its first seat.
#include "cuda/solver/small_eigh.hpp"

#include <array>
#include <bit>

#include "common/gpu/text.hpp"
#include "common/math/table.hpp"

namespace rill::backend::cuda {
namespace {

constexpr int kGroupSize = 64;
constexpr int kLongestSide = 32;
constexpr int kMostColumnBytes = 256;

constexpr const char* kNumbers = R"(
#define INLINE static __device__ __forceinline__
#define EACH(i) _Pragma("unroll") for (int i = 0; i < N; ++i)
#define ALL_LANES 0xffffffffu
constexpr Real kEpsilon = sizeof(Real) == 4 ? 0x1p-24 : 0x1p-53;
// Elements are near 1 at most, and a smaller square than this would lose digits.
constexpr Real kLeastSquare = sizeof(Real) == 4 ? 0x1p-120 : 0x1p-1000;

INLINE Real from_lane(Real x, int lane) { return __shfl_sync(ALL_LANES, x, lane, N); }
INLINE int from_lane(int x, int lane) { return __shfl_sync(ALL_LANES, x, lane, N); }
#if IS_COMPLEX
struct Number { Real re, im; };
INLINE Number from_lane(Number x, int lane) { return {from_lane(x.re, lane), from_lane(x.im, lane)}; }
INLINE Number conjugate(Number x) { return {x.re, -x.im}; }
INLINE Real real_part(Number x) { return x.re; }
INLINE Real square(Number x) { return fma(x.re, x.re, x.im * x.im); }
INLINE Number operator*(Real a, Number x) { return {a * x.re, a * x.im}; }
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
)";

constexpr const char* kJacobi = R"(
// The cosine is 1 - shrink. Rounding it to 1 for small angles would make the vectors grow.
struct alignas(2 * sizeof(Real)) Rotation { Number sine; Real shrink; };

INLINE Number turned(Number x, Number other, Number sine, Real shrink) {
  return x - multiply_add(sine, other, shrink * x);
}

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
    const Real half_gap = (is_second ? diagonal - other : other - diagonal) * (Real)0.5;
    const Real size = square(element), radius = sqrt(fma(half_gap, half_gap, size));
    // The tangent is this times the element.
    const Real ratio = matters(element, diagonal, other)
                           ? 1 / (half_gap < 0 ? half_gap - radius : half_gap + radius) : 0;
    const Real shift = ratio * size, tangent_squared = ratio * shift;
    const Real secant = sqrt(1 + tangent_squared), cosine = 1 / secant;
    const Rotation own = {cosine * ratio * element, tangent_squared * cosine / (1 + secant)};
    diagonal += is_second ? shift : -shift;
    if (is_second) rotations[seat / 2] = own;

    const Number sine = is_second ? (Real)-1 * own.sine : conjugate(own.sine);
    EACH(i) column[i] = turned(column[i], from_lane(column[i], partner), sine, own.shrink);
    __syncwarp();
    turn_rows(column, rotations);
    if (WANTS_VECTORS) turn_rows(vectors, rotations);
    __syncwarp();
    seat = next_seat(seat);
    lane_in_seat = from_lane(lane_in_seat, earlier_seat(lane));
  }
}

struct Parameters { long long batches; int n, is_upper; };

extern "C" __global__ void __launch_bounds__(GROUP)
rill_kernel(Number* matrices, Real* values, int* status, const Parameters p) {
  __shared__ Rotation rotations[GROUP / 2];
  const long long matrix = (long long)blockIdx.x * (GROUP / N) + threadIdx.x / N;
  const int lane = threadIdx.x % N, first_lane = threadIdx.x - lane, n = p.n;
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
    if (unsettled == 0 || sweeps == 60) break;
    sweep(column, vectors, diagonal, rotations + first_lane / 2);
  }

  int rank = 0;
  EACH(i) {
    const Real other = from_lane(diagonal, i);
    rank += i < n && (other < diagonal || (other == diagonal && i < lane));
  }
  __syncwarp();
  if (WANTS_VECTORS) EACH(i) {
    const int place = from_lane(rank, i);
    if (is_live && i < n) a[place * n + lane] = conjugate(vectors[i]);
  }
  if (is_live) values[matrix * n + rank] = diagonal;
  if (is_live && lane == 0) status[matrix] = (unsettled >> first_lane % 32 << (32 - N)) != 0;
}
)";

struct Parameters {
  int64_t batches;
  int32_t n, is_upper;
};

int padded_side(const rill_plugin_decompose& work) {
  return std::max(2, static_cast<int>(std::bit_ceil(static_cast<uint64_t>(work.n))));
}

}  // namespace

bool is_small_eigh(const rill_plugin_decompose& work) {
  return work.n <= kLongestSide && padded_side(work) * dtype_bytes(work.dtype) <= kMostColumnBytes;
}

void small_eigh(gpu::Launcher& launcher, const rill_plugin_decompose& work) {
  const int side = padded_side(work);
  const std::string settings = gpu::fill(
      "// small eigh\ntypedef $0 Real;\n#define IS_COMPLEX $1\n#define N $2\n#define GROUP $3\n"
      "#define WANTS_VECTORS $4\n",
      {math::part_of(work.dtype) == RILL_FLOAT32 ? "float" : "double",
       math::is_complex(work.dtype) ? 1 : 0, side, kGroupSize, work.k > 0 ? 1 : 0});
  const std::function<std::string()> source = [&] { return settings + kNumbers + kJacobi; };
  const Parameters parameters{work.batches, static_cast<int32_t>(work.n), work.is_upper};
  const std::array buffers = {work.a, work.values, work.status};
  launcher.launch({settings, source, (work.batches * side + kGroupSize - 1) / kGroupSize,
                   kGroupSize, buffers, std::as_bytes(std::span(&parameters, 1))});
}

}  // namespace rill::backend::cuda
