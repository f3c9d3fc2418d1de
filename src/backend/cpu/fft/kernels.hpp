// The vector loops of a transform. They work on bands: as many lines as a vector has lanes, one in
// each, so that every length runs at full width.
#pragma once

#include <algorithm>
#include <complex>
#include <cstdint>
#include <vector>

#include "cpu/fft/line_plan.hpp"
#include "cpu/memory.hpp"

namespace rill::backend::cpu {

struct alignas(kAlignment) CacheLine {
  unsigned char bytes[kAlignment];
};

// Roots of unity, a vector at a time. In a short table those are all in `lanes`. A long one has
// just the first lane's root in `firsts`, and in `lanes` each lane's ratio to that, less one.
template <class Real>
struct Twiddles {
  std::vector<CacheLine> lanes;  // a vector of real parts, one of imaginary parts, and so on
  std::vector<std::complex<Real>> firsts;
};

enum class Route {
  kColumns,
  kColumnsToRows,  // which are twiddled: the first half of a long transform, seen as a matrix
  kRows,
  kRowsFromReal,
  kRowsToReal,
};

// `matrices` adjacent matrices, each of `count` lines. Rows are all in one matrix.
struct Lines {
  Route route;
  int64_t matrices;
  int64_t count;
  int64_t length;
};

template <class Real>
struct Bands : Lines {
  LinePlan<Real> plan;  // of half the length, if that is even and has a real side
  Twiddles<Real> twiddles;
  int64_t per_matrix;
  bool is_far;  // too large for the cache
};

template <class Real>
struct FftKernels {
  using Complex = std::complex<Real>;

  int64_t lanes;
  // Transforms `count` bands. `scratch` has room for them and then for `spare_elements`.
  void (*run_bands)(const Bands<Real>& bands, const Real* input, Real* output, int64_t first,
                    int64_t count, void* scratch);
  // A real row of even length can be read as `half` complex numbers. This turns terms `begin` to
  // `end` of their spectrum, and the mirror images of those, into the real row's, or back. `begin`
  // is one more than a multiple of the lanes.
  void (*mix_terms)(Complex* spectrum, int64_t half, const Twiddles<Real>& twiddles, bool inverse,
                    int64_t begin, int64_t end);
  void (*multiply)(Complex* target, const Complex* source, bool conjugates_source,
                   const Complex* factors, int64_t count);
};

template <class Real>
int64_t spare_elements(const Bands<Real>& bands) {
  const bool is_real = bands.route == Route::kRowsFromReal || bands.route == Route::kRowsToReal;
  return bands.plan.padded ? std::max(2 * bands.plan.padded->length, bands.length / 2 + 1)
         : is_real         ? bands.length / 2 + 1
                           : 0;
}

// For the best vector target.
template <class Real>
const FftKernels<Real>& fft_kernels();

}  // namespace rill::backend::cpu
