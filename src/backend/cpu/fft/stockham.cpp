#include "cpu/fft/stockham.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <utility>

#include "cpu/fft/unit_roots.hpp"
#include "cpu/program/kernels/kernels.hpp"
#include "cpu/program/kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/fft/stockham.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rill::backend::cpu::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
void list_stockham_kernels(StockhamKernel<float>& /*single*/, StockhamKernel<double>& /*wide*/) {}
#else
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int64_t kRowsAhead = 16;

// One element of each line.
template <class Real>
struct Row {
  using Tag = hn::ScalableTag<Real>;
  hn::Vec<Tag> re, im;

  HWY_INLINE Row operator+(Row other) const { return {re + other.re, im + other.im}; }
  HWY_INLINE Row operator-(Row other) const { return {re - other.re, im - other.im}; }
  HWY_INLINE Row plus_i(Row other) const { return {re - other.im, im + other.re}; }
  HWY_INLINE Row minus_i(Row other) const { return {re + other.im, im - other.re}; }
  HWY_INLINE Row plus_scaled(Row other, Real factor) const {
    const auto scale = hn::Set(Tag(), factor);
    return {hn::MulAdd(other.re, scale, re), hn::MulAdd(other.im, scale, im)};
  }
  HWY_INLINE Row operator*(const std::complex<Real>& factor) const {
    const auto along = hn::Set(Tag(), factor.real());
    const auto across = hn::Set(Tag(), factor.imag());
    return {hn::NegMulAdd(im, across, re * along), hn::MulAdd(re, across, im * along)};
  }
  // Turns two vectors of complex numbers into their parts, or back.
  HWY_INLINE Row transposed() const {
    return {hn::OddEven(hn::DupEven(im), re), hn::OddEven(im, hn::DupOdd(re))};
  }
  // An inverse transform is a forward one with the parts exchanged.
  HWY_INLINE Row exchanged_if(bool exchange) const { return exchange ? Row{im, re} : *this; }
};

// Where one butterfly reads and writes. The first of a stage has no twiddles, which keeps
// infinities from being multiplied by zero.
template <class Real, bool kTwiddles>
struct Butterfly {
  const Row<Real>* in;
  int64_t in_step;
  Row<Real>* out;
  int64_t out_step;
  const std::complex<Real>* twiddles;

  HWY_INLINE Row<Real> operator[](int64_t term) const { return in[term * in_step]; }
  HWY_INLINE void put(int64_t term, Row<Real> value) const {
    out[term * out_step] = kTwiddles && term > 0 ? value * twiddles[term - 1] : value;
  }
};

template <class R>
HWY_INLINE std::array<R, 4> transform_four(R a, R b, R c, R d) {
  return {(a + c) + (b + d), (a - c).minus_i(b - d), (a + c) - (b + d), (a - c).plus_i(b - d)};
}

template <int kRadix, class Real, bool kTwiddles>
HWY_INLINE void run_even(const Butterfly<Real, kTwiddles> x) {
  if constexpr (kRadix == 2) {
    x.put(0, x[0] + x[1]);
    x.put(1, x[0] - x[1]);
  } else if constexpr (kRadix == 4) {
    const auto terms = transform_four(x[0], x[1], x[2], x[3]);
#pragma GCC unroll 4
    for (int term = 0; term < 4; ++term) x.put(term, terms[term]);
  } else {
    constexpr Real kHalfRoot = std::numbers::sqrt2_v<Real> / 2;
    const auto even = transform_four(x[0], x[2], x[4], x[6]);
    const auto odd = transform_four(x[1], x[3], x[5], x[7]);
    const Row<Real> first = odd[1].minus_i(odd[1]);
    const Row<Real> third = odd[3].plus_i(odd[3]);
    x.put(0, even[0] + odd[0]);
    x.put(4, even[0] - odd[0]);
    x.put(1, even[1].plus_scaled(first, kHalfRoot));
    x.put(5, even[1].plus_scaled(first, -kHalfRoot));
    x.put(2, even[2].minus_i(odd[2]));
    x.put(6, even[2].plus_i(odd[2]));
    x.put(3, even[3].plus_scaled(third, -kHalfRoot));
    x.put(7, even[3].plus_scaled(third, kHalfRoot));
  }
}

// Terms j and radix - j share their products. Two such pairs go together, to share their loads.
template <int kRadix, class Real, bool kTwiddles>
HWY_INLINE void run_odd(const Butterfly<Real, kTwiddles> x, int64_t radix,
                        const std::complex<Real>* roots) {
  using R = Row<Real>;
  const int64_t half = radix / 2;
  std::array<R, (kRadix > 0 ? kRadix : kLargestRadix) / 2> sums;
  decltype(sums) differences;
  const R first = x[0];
  R total = first;
  for (int64_t k = 0; k < half; ++k) {
    sums[k] = x[k + 1] + x[radix - 1 - k];
    differences[k] = x[k + 1] - x[radix - 1 - k];
    total = total + sums[k];
  }
  x.put(0, total);
  const R zero{hn::Zero(typename R::Tag()), hn::Zero(typename R::Tag())};
  for (int64_t j = 0; j < half; j += 2) {
    const std::array<int64_t, 2> pair = {j, std::min(j + 1, half - 1)};
    std::array<R, 2> cosines = {first, first};
    std::array<R, 2> sines = {zero, zero};
    for (int64_t k = 0; k < half; ++k) {
#pragma GCC unroll 2
      for (int side = 0; side < 2; ++side) {
        const std::complex<Real>& root = roots[pair[side] * half + k];
        cosines[side] = cosines[side].plus_scaled(sums[k], root.real());
        sines[side] = sines[side].plus_scaled(differences[k], root.imag());
      }
    }
#pragma GCC unroll 2
    for (int side = 0; side < 2; ++side) {
      x.put(pair[side] + 1, cosines[side].plus_i(sines[side]));
      x.put(radix - 1 - pair[side], cosines[side].minus_i(sines[side]));
    }
  }
}

// The `index`th butterfly of each of `stride` interleaved transforms. kRadix 0 is any odd radix.
template <int kRadix, bool kTwiddles, class Real>
HWY_INLINE void run_butterflies(const Stage<Real>& stage, const Row<Real>* in, Row<Real>* out,
                                int64_t count, int64_t stride, int64_t index) {
  const int64_t radix = kRadix > 0 ? kRadix : stage.radix;
  const std::complex<Real>* twiddles = stage.twiddles.data() + index * (radix - 1);
  const std::complex<Real>* roots = stage.roots.data();
  for (int64_t offset = 0; offset < stride; ++offset) {
    const Butterfly<Real, kTwiddles> butterfly{in + index * stride + offset, count * stride,
                                               out + index * radix * stride + offset, stride,
                                               twiddles};
    if constexpr (kRadix > 0 && kRadix % 2 == 0) {
      run_even<kRadix>(butterfly);
    } else {
      run_odd<kRadix>(butterfly, radix, roots);
    }
  }
}

template <int kRadix, class Real>
void run_stage(const Stage<Real>& stage, const Row<Real>* in, Row<Real>* out, int64_t count,
               int64_t stride) {
  run_butterflies<kRadix, false>(stage, in, out, count, stride, 0);
  for (int64_t index = 1; index < count; ++index) {
    run_butterflies<kRadix, true>(stage, in, out, count, stride, index);
  }
}

template <class Real>
auto stage_function(int radix) {
  switch (radix) {
    case 2: return run_stage<2, Real>;
    case 3: return run_stage<3, Real>;
    case 4: return run_stage<4, Real>;
    case 5: return run_stage<5, Real>;
    case 8: return run_stage<8, Real>;
    default: return run_stage<0, Real>;
  }
}

template <class Real>
void transform_band(const std::vector<Stage<Real>>& stages, bool inverse, Band<Real> band,
                    int64_t length, std::complex<Real>* scratch) {
  const typename Row<Real>::Tag tag;
  constexpr int64_t kLanes = hn::MaxLanes(tag);
  const auto parts_of = [&](int64_t row) {
    return reinterpret_cast<Real*>(band.data + row * band.pitch);
  };
  auto* in = reinterpret_cast<Row<Real>*>(scratch);
  Row<Real>* out = in + length;
  for (int64_t row = 0; row < length; ++row) {
    for (const int64_t part : {int64_t{0}, kLanes, 2 * kLanes - 1}) {
      __builtin_prefetch(parts_of(std::min(row + kRowsAhead, length - 1)) + part, 0, 2);
    }
    const Row<Real> pairs{hn::LoadU(tag, parts_of(row)), hn::LoadU(tag, parts_of(row) + kLanes)};
    in[row] = pairs.transposed().exchanged_if(inverse);
  }
  int64_t stride = 1;
  for (const Stage<Real>& stage : stages) {
    stage_function<Real>(stage.radix)(stage, in, out, length / stride / stage.radix, stride);
    stride *= stage.radix;
    std::swap(in, out);
  }
  for (int64_t row = 0; row < length; ++row) {
    __builtin_prefetch(parts_of(std::min(row + kRowsAhead, length - 1)), 1, 2);
    const Row<Real> pairs = in[row].exchanged_if(inverse).transposed();
    hn::StoreU(pairs.re, tag, parts_of(row));
    hn::StoreU(pairs.im, tag, parts_of(row) + kLanes);
  }
}

}  // namespace

void list_stockham_kernels(StockhamKernel<float>& single, StockhamKernel<double>& wide) {
  single = {hn::MaxLanes(hn::ScalableTag<float>()), transform_band<float>};
  wide = {hn::MaxLanes(hn::ScalableTag<double>()), transform_band<double>};
}
#endif

}  // namespace rill::backend::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rill::backend::cpu {
namespace {

int next_radix(int64_t length) {
  if (length % 8 == 0 && length % 32 != 16) return 8;
  if (length % 4 == 0) return 4;
  for (int radix = 2; radix <= kLargestRadix; ++radix) {
    if (length % radix == 0) return radix;
  }
  return 0;
}

template <class Real>
Stage<Real> make_stage(int radix, int64_t length) {
  Stage<Real> stage{radix};
  const UnitRoots roots(length, false);
  const int64_t count = length / radix;
  for (int64_t index = 0; index < count; ++index) {
    for (int term = 1; term < radix; ++term) stage.twiddles.emplace_back(roots.power(index * term));
  }
  for (int j = 1; radix % 2 == 1 && j <= radix / 2; ++j) {
    for (int k = 1; k <= radix / 2; ++k)
      stage.roots.emplace_back(roots.power(j * k % radix * count));
  }
  return stage;
}

}  // namespace

HWY_EXPORT(list_stockham_kernels);

template <class Real>
std::vector<Stage<Real>> plan_stages(int64_t length) {
  std::vector<Stage<Real>> stages;
  while (length > 1) {
    const int radix = next_radix(length);
    if (radix == 0) return {};
    stages.push_back(make_stage<Real>(radix, length));
    length /= radix;
  }
  return stages;
}

template <class Real>
StockhamKernel<Real> stockham_kernel() {
  limit_vector_targets();
  std::pair<StockhamKernel<float>, StockhamKernel<double>> kernels{};
  HWY_DYNAMIC_DISPATCH(list_stockham_kernels)(kernels.first, kernels.second);
  return std::get<StockhamKernel<Real>>(kernels);
}

template std::vector<Stage<float>> plan_stages(int64_t);
template std::vector<Stage<double>> plan_stages(int64_t);
template StockhamKernel<float> stockham_kernel();
template StockhamKernel<double> stockham_kernel();

}  // namespace rill::backend::cpu
#endif
