// The kernel of underflow_guard.cpp. Needs Real.
// The largest element is near 1. Complex numbers are taken as pairs of reals.
constexpr Real kScale = sizeof(Real) == 4 ? 0x1p36 : 0x1p300;
constexpr Real kShift = sizeof(Real) == 4 ? 0x1p-21 : 0x1p-50;
constexpr Real kNegligible = sizeof(Real) == 4 ? 0x1p-38 : 0x1p-100;
struct Parameters { long long count, per_matrix, diagonal_step; };

extern "C" __global__ void rill_kernel(Real* numbers, const Parameters p) {
  const long long at = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (at >= p.count) return;
  const Real x = numbers[at];
  if (p.per_matrix == 0) {
    numbers[at] = x * (1 / kScale) - kShift;
  } else if (at % p.per_matrix % p.diagonal_step == 0) {
    numbers[at] = (x + kShift) * kScale;
  } else {
    numbers[at] = fabs(x) < kNegligible ? 0 : x * kScale;
  }
}
