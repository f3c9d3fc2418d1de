// The kernels of jacobi.cpp. A matrix is padded to a side N that is a power of two, and each of N
// lanes of a warp holds one column. A round turns N / 2 pairs at once, and a sweep turns all pairs.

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
