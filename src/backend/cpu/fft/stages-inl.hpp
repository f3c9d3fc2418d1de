// Carries out a LinePlan on bands that lie in scratch memory.
#if defined(RILL_FFT_STAGES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RILL_FFT_STAGES_INL
#undef RILL_FFT_STAGES_INL
#else
#define RILL_FFT_STAGES_INL
#endif

#include <algorithm>
#include <numbers>
#include <vector>

#include "cpu/fft/elements-inl.hpp"
#include "cpu/fft/line_plan.hpp"

HWY_BEFORE_NAMESPACE();
namespace rill::backend::cpu::HWY_NAMESPACE {

// Where one butterfly reads and writes. The first of a block has no twiddles, which keeps
// infinities from being multiplied by zero.
template <class Real, bool kTwiddles>
struct Butterfly {
  Elements<Real>* data;
  int64_t step;
  const std::complex<Real>* twiddles;

  HWY_INLINE Elements<Real> operator[](int64_t term) const { return data[term * step]; }
  HWY_INLINE void put(int64_t term, const Elements<Real>& value) const {
    data[term * step] = kTwiddles && term > 0 ? value * twiddles[term - 1] : value;
  }
};

template <class E>
struct Four {
  E terms[4];
};

template <class E>
HWY_INLINE Four<E> transform_four(const E& a, const E& b, const E& c, const E& d) {
  return {{(a + c) + (b + d), (a - c).minus_i(b - d), (a + c) - (b + d), (a - c).plus_i(b - d)}};
}

template <int kRadix, class Real, bool kTwiddles>
HWY_INLINE void run_even(const Butterfly<Real, kTwiddles> x) {
  using E = Elements<Real>;
  if constexpr (kRadix == 2) {
    const E a = x[0], b = x[1];
    x.put(0, a + b);
    x.put(1, a - b);
  } else if constexpr (kRadix == 4) {
    const auto [terms] = transform_four(x[0], x[1], x[2], x[3]);
#pragma GCC unroll 4
    for (int term = 0; term < 4; ++term) x.put(term, terms[term]);
  } else {
    constexpr Real kHalfRoot = std::numbers::sqrt2_v<Real> / 2;
    const auto [even] = transform_four(x[0], x[2], x[4], x[6]);
    const auto [odd] = transform_four(x[1], x[3], x[5], x[7]);
    const E first = odd[1].minus_i(odd[1]) * kHalfRoot;
    const E third = odd[3].plus_i(odd[3]) * kHalfRoot;
    x.put(0, even[0] + odd[0]);
    x.put(4, even[0] - odd[0]);
    x.put(1, even[1] + first);
    x.put(5, even[1] - first);
    x.put(2, even[2].minus_i(odd[2]));
    x.put(6, even[2].plus_i(odd[2]));
    x.put(3, even[3] - third);
    x.put(7, even[3] + third);
  }
}

// Terms j and radix - j share their products.
template <int kRadix, class Real, bool kTwiddles>
HWY_INLINE void run_odd(const Butterfly<Real, kTwiddles> x, const std::complex<Real>* roots) {
  using E = Elements<Real>;
  constexpr int kHalf = kRadix / 2;
  E sums[kHalf], differences[kHalf];
  const E first = x[0];
  E total = first;
#pragma GCC unroll 8
  for (int k = 0; k < kHalf; ++k) {
    sums[k] = x[k + 1] + x[kRadix - 1 - k];
    differences[k] = x[k + 1] - x[kRadix - 1 - k];
    total = total + sums[k];
  }
  x.put(0, total);
#pragma GCC unroll 8
  for (int j = 0; j < kHalf; ++j) {
    E cosines = first + sums[0] * roots[j * kHalf].real();
    E sines = differences[0] * roots[j * kHalf].imag();
#pragma GCC unroll 8
    for (int k = 1; k < kHalf; ++k) {
      cosines = cosines + sums[k] * roots[j * kHalf + k].real();
      sines = sines + differences[k] * roots[j * kHalf + k].imag();
    }
    x.put(j + 1, cosines.plus_i(sines));
    x.put(kRadix - 1 - j, cosines.minus_i(sines));
  }
}

// The same for a radix that fills the registers. Two pairs of terms go together, to share loads.
template <class Real, bool kTwiddles>
HWY_INLINE void run_any_odd(const Butterfly<Real, kTwiddles> x, int64_t radix,
                            const std::complex<Real>* roots) {
  using E = Elements<Real>;
  const int64_t half = radix / 2;
  E sums[kLargestRadix / 2], differences[kLargestRadix / 2];
  const E first = x[0];
  E total = first;
  for (int64_t k = 0; k < half; ++k) {
    const E low = x[k + 1], high = x[radix - 1 - k];
    sums[k] = low + high;
    differences[k] = low - high;
    total = total + (low + high);
  }
  x.put(0, total);
  const E zero{Vector<Real>{}, Vector<Real>{}};
  for (int64_t j = 0; j < half; j += 2) {
    const int64_t pair[2] = {j, std::min(j + 1, half - 1)};
    E cosines[2] = {first, first};
    E sines[2] = {zero, zero};
    for (int64_t k = 0; k < half; ++k) {
#pragma GCC unroll 2
      for (int side = 0; side < 2; ++side) {
        const std::complex<Real>& root = roots[pair[side] * half + k];
        cosines[side] = cosines[side] + sums[k] * root.real();
        sines[side] = sines[side] + differences[k] * root.imag();
      }
    }
#pragma GCC unroll 2
    for (int side = 0; side < 2; ++side) {
      x.put(pair[side] + 1, cosines[side].plus_i(sines[side]));
      x.put(radix - 1 - pair[side], cosines[side].minus_i(sines[side]));
    }
  }
}

// kRadix 0 is any odd radix.
template <int kRadix, class Real, bool kTwiddles>
HWY_INLINE void run_butterfly(const Butterfly<Real, kTwiddles> x, int64_t radix,
                              const std::complex<Real>* roots) {
  if constexpr (kRadix == 0) {
    run_any_odd(x, radix, roots);
  } else if constexpr (kRadix % 2 == 0) {
    run_even<kRadix>(x);
  } else {
    run_odd<kRadix>(x, roots);
  }
}

template <int kRadix, class Real>
HWY_NOINLINE void run_stage(const Stage<Real>& stage, Elements<Real>* __restrict data,
                            int64_t blocks) {
  const int64_t radix = kRadix > 0 ? kRadix : stage.radix;
  const int64_t span = stage.span;
  const std::complex<Real>* twiddles = stage.twiddles.data();
  const std::complex<Real>* roots = stage.roots.data();
  for (int64_t block = 0; block < blocks; ++block, data += radix * span) {
    run_butterfly<kRadix>(Butterfly<Real, false>{data, span, nullptr}, radix, roots);
    for (int64_t index = 1; index < span; ++index) {
      const Butterfly<Real, true> butterfly{data + index, span, twiddles + index * (radix - 1)};
      run_butterfly<kRadix>(butterfly, radix, roots);
    }
  }
}

// Goes depth first, so that all but the first stages of a long line stay in the nearest cache.
template <class Real>
HWY_NOINLINE void run_stages(const Stage<Real>* stage, const Stage<Real>* end, Elements<Real>* data,
                             int64_t blocks) {
  constexpr int64_t kCached = (24 << 10) / sizeof(Elements<Real>);
  for (; stage != end; blocks *= stage->radix, ++stage) {
    const int64_t length = stage->radix * stage->span;
    if (blocks > 1 && blocks * length > kCached) {
      const int64_t group = std::max<int64_t>(kCached / length, 1);
      for (int64_t block = 0; block < blocks; block += group) {
        run_stages(stage, end, data + block * length, std::min(group, blocks - block));
      }
      return;
    }
    switch (stage->radix) {
      case 2: run_stage<2>(*stage, data, blocks); break;
      case 3: run_stage<3>(*stage, data, blocks); break;
      case 4: run_stage<4>(*stage, data, blocks); break;
      case 5: run_stage<5>(*stage, data, blocks); break;
      case 7: run_stage<7>(*stage, data, blocks); break;
      case 8: run_stage<8>(*stage, data, blocks); break;
      default: run_stage<0>(*stage, data, blocks);
    }
  }
}

template <class Real>
void run_stages(const LinePlan<Real>& plan, Elements<Real>* data, int64_t bands) {
  run_stages(plan.stages.data(), plan.stages.data() + plan.stages.size(), data, bands);
}

template <class Real>
void run_chirp(const Chirp<Real>& chirp, const LinePlan<Real>& padded, Elements<Real>* data,
               Elements<Real>* spare) {
  const auto length = static_cast<int64_t>(chirp.factors.size());
  const int64_t longer = padded.length;
  const std::complex<Real>* factors = chirp.factors.data();
  const std::complex<Real>* spectrum = chirp.spectrum.data();
  const int32_t* places = padded.places.data();
  Elements<Real>* product = spare + longer;
  for (int64_t i = 0; i < length; ++i) spare[i] = data[i] * factors[i];
  for (int64_t i = length; i < longer; ++i) spare[i] = {Vector<Real>{}, Vector<Real>{}};
  run_stages(padded, spare, 1);
  for (int64_t i = 0; i < longer; ++i) product[i] = spare[places[i]] * spectrum[i];
  run_stages(padded, product, 1);
  data[0] = product[0];
  for (int64_t i = 1; i < length; ++i) data[i] = product[places[longer - i]] * factors[i];
}

// Finishes `blocks` adjacent transforms of `length`, which the stages before `stage` have left.
template <class Real>
void finish_blocks(const LinePlan<Real>& plan, const Stage<Real>* stage, Elements<Real>* data,
                   int64_t blocks, int64_t length, Elements<Real>* spare) {
  run_stages(stage, plan.stages.data() + plan.stages.size(), data, blocks);
  if (!plan.padded) return;
  for (int64_t start = 0; start < blocks * length; start += std::ssize(plan.chirp.factors)) {
    run_chirp(plan.chirp, *plan.padded, data + start, spare);
  }
}

template <class Real>
void transform_bands(const LinePlan<Real>& plan, Elements<Real>* data, int64_t bands,
                     Elements<Real>* spare) {
  finish_blocks(plan, plan.stages.data(), data, bands, plan.length, spare);
}

// Gives the terms up to length / 2 of a real band of odd length. After each stage, the first
// transform is real again, and the later half of the others is not needed.
template <class Real>
void transform_pruned(const LinePlan<Real>& plan, const std::vector<int32_t>& mirrored,
                      Elements<Real>* data, Elements<Real>* spare) {
  for (const Stage<Real>& stage : plan.stages) {
    run_stages(&stage, &stage + 1, data, 1);
    finish_blocks(plan, &stage + 1, data + stage.span, stage.radix / 2, stage.span, spare);
  }
  if (plan.padded) run_chirp(plan.chirp, *plan.padded, data, spare);
  const int32_t* places = plan.places.data();
  const int32_t* opposites = places + plan.length;
  for (const int32_t term : mirrored) data[places[term]] = data[opposites[-term]].conjugate();
}

}  // namespace rill::backend::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
