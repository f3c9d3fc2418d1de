// Complex transforms of several lines at once, one in each lane of a vector, so that every length
// runs at full width. FFTW vectorises no prime factor above 13.
#pragma once

#include <complex>
#include <cstdint>
#include <vector>

namespace rill::backend::cpu {

inline constexpr int kLargestRadix = 127;

// One pass, which divides the length by its radix.
template <class Real>
struct Stage {
  int radix;
  std::vector<std::complex<Real>> twiddles;  // radix - 1 for each butterfly
  // For an odd radix 2h + 1, its root to the power j k, for j and k from 1 to h.
  std::vector<std::complex<Real>> roots;
};

// Empty if the length is 1, or has a prime factor above kLargestRadix.
template <class Real>
std::vector<Stage<Real>> plan_stages(int64_t length);

// `length` rows of one element from each line, `pitch` elements apart.
template <class Real>
struct Band {
  std::complex<Real>* data;
  int64_t pitch;
};

template <class Real>
struct StockhamKernel {
  int64_t lanes;  // 0 without vector instructions
  // Transforms a band in place. `scratch` is aligned, and has room for two dense bands, of which
  // the band may be the second.
  void (*run)(const std::vector<Stage<Real>>& stages, bool inverse, Band<Real> band, int64_t length,
              std::complex<Real>* scratch);
};

template <class Real>
StockhamKernel<Real> stockham_kernel();

}  // namespace rill::backend::cpu
