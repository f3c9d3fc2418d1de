// A vector of complex numbers, and its ways to and from memory. These are the compiler's vectors,
// since Highway's baseline on x86 has one lane.
#if defined(RILL_FFT_ELEMENTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RILL_FFT_ELEMENTS_INL
#undef RILL_FFT_ELEMENTS_INL
#else
#define RILL_FFT_ELEMENTS_INL
#endif

#include <hwy/highway.h>

#include <complex>
#include <cstdint>
#include <cstring>
#include <utility>

HWY_BEFORE_NAMESPACE();
namespace rill::backend::cpu::HWY_NAMESPACE {

inline constexpr int kVectorBytes = HWY_MIN(HWY_MAX(HWY_MAX_BYTES, 16), 64);
template <class Real>
inline constexpr int kLanes = kVectorBytes / sizeof(Real);

template <class Real>
struct VectorOf {
  typedef Real Type __attribute__((vector_size(kVectorBytes)));
};
template <class Real>
using Vector = typename VectorOf<Real>::Type;

template <class Real>
HWY_INLINE Vector<Real> load(const Real* from) {
  Vector<Real> vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <class Real>
HWY_INLINE void store(Vector<Real> vector, Real* to) {
  std::memcpy(to, &vector, sizeof vector);
}

// These two take any count from 0 up, and the first fills up with zeros.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
template <class Real>
HWY_INLINE Vector<Real> load(const Real* from, int64_t count) {
  namespace hn = hwy::HWY_NAMESPACE;
  const hn::ScalableTag<Real> tag;
  return hn::MaskedLoad(hn::FirstN(tag, HWY_MIN(count, kLanes<Real>)), tag, from).raw;
}

template <class Real>
HWY_INLINE void store(Vector<Real> vector, Real* to, int64_t count) {
  namespace hn = hwy::HWY_NAMESPACE;
  const hn::ScalableTag<Real> tag;
  hn::BlendedStore(hn::Vec<decltype(tag)>{vector}, hn::FirstN(tag, HWY_MIN(count, kLanes<Real>)),
                   tag, to);
}
#else
template <class Real>
HWY_INLINE Vector<Real> load(const Real* from, int64_t count) {
  if (count >= kLanes<Real>) return load(from);
  Vector<Real> vector = {};
#pragma GCC unroll 4
  for (int lane = 0; lane < kLanes<Real> - 1; ++lane) vector[lane] = lane < count ? from[lane] : 0;
  return vector;
}

template <class Real>
HWY_INLINE void store(Vector<Real> vector, Real* to, int64_t count) {
  if (count >= kLanes<Real>) return store(vector, to);
#pragma GCC unroll 4
  for (int lane = 0; lane < kLanes<Real> - 1; ++lane) {
    if (lane < count) to[lane] = vector[lane];
  }
}
#endif

// Each of these picks from two vectors: zipping alternates between their lower or upper halves,
// in each group of lanes, and unzipping takes their even or odd groups.
template <int kGroup, int kUpper, class V, int... kLane>
HWY_INLINE V zip(V a, V b, std::integer_sequence<int, kLane...> /*lanes*/) {
  return __builtin_shufflevector(a, b,
                                 (kLane % 2 * sizeof...(kLane) + kLane / kGroup * kGroup +
                                  kUpper * kGroup / 2 + kLane % kGroup / 2)...);
}

template <int kGroup, int kOdd, class V, int... kLane>
HWY_INLINE V unzip(V a, V b, std::integer_sequence<int, kLane...> /*lanes*/) {
  return __builtin_shufflevector(a, b, ((kLane / kGroup * 2 + kOdd) * kGroup + kLane % kGroup)...);
}

// In each group, the even or odd lanes of `a` and then those of `b`.
template <int kGroup, int kOdd, class V, int... kLane>
HWY_INLINE V unzip_within(V a, V b, std::integer_sequence<int, kLane...> /*lanes*/) {
  return __builtin_shufflevector(a, b,
                                 (2 * kLane / kGroup % 2 * sizeof...(kLane) +
                                  kLane / kGroup * kGroup + 2 * kLane % kGroup + kOdd)...);
}

template <class V, int... kLane>
HWY_INLINE V reverse(V a, std::integer_sequence<int, kLane...> /*lanes*/) {
  return __builtin_shufflevector(a, a, (sizeof...(kLane) - 1 - kLane)...);
}

template <class Real>
inline constexpr std::make_integer_sequence<int, kLanes<Real>> kEachLane;

// First within blocks of 16 bytes and then among them, as the cheap instructions go.
template <class Real, int kDone = 1>
HWY_INLINE void transpose(Vector<Real> (&tile)[kLanes<Real>]) {
  constexpr int kBlock = 16 / sizeof(Real);
  constexpr int kHalf = kLanes<Real> / 2;
  Vector<Real> next[kLanes<Real>];
#pragma GCC unroll 8
  for (int pair = 0; pair < kHalf; ++pair) {
    if constexpr (kDone < kBlock) {
      const int low = pair + pair / (kBlock / 2) * (kBlock / 2);
      next[2 * pair] = zip<kBlock, 0>(tile[low], tile[low + kBlock / 2], kEachLane<Real>);
      next[2 * pair + 1] = zip<kBlock, 1>(tile[low], tile[low + kBlock / 2], kEachLane<Real>);
    } else {
      const int low = pair + pair / kBlock * kBlock;
      next[pair] = unzip<kBlock, 0>(tile[low], tile[low + kBlock], kEachLane<Real>);
      next[pair + kHalf] = unzip<kBlock, 1>(tile[low], tile[low + kBlock], kEachLane<Real>);
    }
  }
#pragma GCC unroll 16
  for (int i = 0; i < kLanes<Real>; ++i) tile[i] = next[i];
  if constexpr (kDone < kHalf) transpose<Real, 2 * kDone>(tile);
}

// One element of each line of a band.
template <class Real>
struct Elements {
  static constexpr int64_t kCount = kLanes<Real>;
  Vector<Real> re, im;

  Elements() = default;
  HWY_INLINE Elements(Vector<Real> re, Vector<Real> im) : re(re), im(im) {}
  // GCC's own copies go 16 bytes at a time for AVX2, and whole loads then wait for them.
  HWY_INLINE Elements(const Elements& other) : re(other.re), im(other.im) {}
  HWY_INLINE Elements& operator=(const Elements& other) {
    re = other.re;
    im = other.im;
    return *this;
  }

  HWY_INLINE Elements operator+(const Elements& other) const {
    return {re + other.re, im + other.im};
  }
  HWY_INLINE Elements operator-(const Elements& other) const {
    return {re - other.re, im - other.im};
  }
  HWY_INLINE Elements plus_i(const Elements& other) const { return {re - other.im, im + other.re}; }
  HWY_INLINE Elements minus_i(const Elements& other) const {
    return {re + other.im, im - other.re};
  }
  HWY_INLINE Elements operator*(Real factor) const { return {re * factor, im * factor}; }
  HWY_INLINE Elements operator*(const Elements& other) const {
    return {re * other.re - im * other.im, re * other.im + im * other.re};
  }
  HWY_INLINE Elements operator*(const std::complex<Real>& factor) const {
    return {re * factor.real() - im * factor.imag(), re * factor.imag() + im * factor.real()};
  }
  HWY_INLINE Elements conjugate() const { return {re, -im}; }
  HWY_INLINE Elements reversed() const {
    return {reverse(re, kEachLane<Real>), reverse(im, kEachLane<Real>)};
  }
  // The roots whose ratios to `first`, less one, these are.
  HWY_INLINE Elements roots_after(const std::complex<Real>& first) const {
    const Elements change = *this * first;
    return {change.re + first.real(), change.im + first.imag()};
  }

  // From and to up to `count` adjacent complex numbers.
  HWY_INLINE static Elements read(const Real* from, int64_t count = kCount) {
    if (count >= kCount) return parted(load(from), load(from + kCount));
    if (2 * count <= kCount) return parted(load(from, 2 * count), Vector<Real>{});
    return parted(load(from), load(from + kCount, 2 * count - kCount));
  }
  HWY_INLINE void write(Real* to, int64_t count = kCount) const {
    const Vector<Real> low = zip<kCount, 0>(re, im, kEachLane<Real>);
    const Vector<Real> high = zip<kCount, 1>(re, im, kEachLane<Real>);
    if (count >= kCount) {
      store(low, to);
      store(high, to + kCount);
    } else if (2 * count > kCount) {
      store(low, to);
      store(high, to + kCount, 2 * count - kCount);
    } else {
      store(low, to, 2 * count);
    }
  }
  HWY_INLINE static Elements parted(Vector<Real> low, Vector<Real> high) {
    // For AVX2, GCC makes the direct shuffle of four slow permutations.
    constexpr int kBlock = kVectorBytes == 32 ? kCount / 2 : kCount;
    const Vector<Real> even = unzip<kBlock, 0>(low, high, kEachLane<Real>);
    const Vector<Real> odd = unzip<kBlock, 1>(low, high, kEachLane<Real>);
    return {unzip_within<kBlock, 0>(even, odd, kEachLane<Real>),
            unzip_within<kBlock, 1>(even, odd, kEachLane<Real>)};
  }
};

}  // namespace rill::backend::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
