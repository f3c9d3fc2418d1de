// The absolute value of complex numbers, for which the C library's hypot is ten times slower.
#include <algorithm>
#include <cmath>
#include <cstring>

#include "cpu/program/kernels/kernels.hpp"
#include "cpu/program/kernels/operations.hpp"
#include "cpu/program/kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/program/kernels/magnitude.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rill::backend::cpu::HWY_NAMESPACE {
namespace {

constexpr int64_t kMagnitudeBlock = 16;

// A result in this range came of squares that neither overflowed nor lost digits that count.
HWY_INLINE bool is_sound(double result, math::Complex<double> z) {
  return ((result > 0x1p-480) & (result < 0x1p511)) | ((z.re == 0) & (z.im == 0));
}

// The squares of floats are exact as doubles, so only infinity beside a NaN goes wrong.
HWY_INLINE bool is_sound(float result, math::Complex<float> /*z*/) { return result >= 0; }

template <class T>
HWY_INLINE void magnitudes_of_block(T* out, const math::Complex<T>* in, int64_t count) {
  T results[kMagnitudeBlock];
  int doubts = 0;
  for (int64_t lane = 0; lane < count; ++lane) {
    const double re = in[lane].re;
    const double im = in[lane].im;
    results[lane] = static_cast<T>(std::sqrt(re * re + im * im));
    doubts += is_sound(results[lane], in[lane]) ? 0 : 1;
  }
  for (int64_t lane = 0; doubts > 0 && lane < count; ++lane) {
    if (!is_sound(results[lane], in[lane])) results[lane] = math::apply<RILL_OP_abs>(in[lane]);
  }
  std::memcpy(out, results, count * sizeof(T));
}

template <class T>
void magnitudes(std::byte* out_bytes, const Source* in, int64_t count) {
  auto* out = reinterpret_cast<T*>(out_bytes);
  const auto* numbers = reinterpret_cast<const math::Complex<T>*>(in->data);
  const int64_t step = in->varies ? kMagnitudeBlock : 0;
  for (; count >= kMagnitudeBlock;
       count -= kMagnitudeBlock, out += kMagnitudeBlock, numbers += step)
    magnitudes_of_block(out, numbers, kMagnitudeBlock);
  magnitudes_of_block(out, numbers, count);
}

}  // namespace

Kernel find_magnitude_kernel(rill_dtype dtype) {
  return dtype == RILL_COMPLEX64 ? magnitudes<float> : magnitudes<double>;
}

}  // namespace rill::backend::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rill::backend::cpu {

HWY_EXPORT(find_magnitude_kernel);

Kernel magnitude_kernel(rill_dtype dtype) {
  return HWY_DYNAMIC_DISPATCH(find_magnitude_kernel)(dtype);
}

}  // namespace rill::backend::cpu
#endif
