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
  // The same for a real matrix with odd sides, and the first half of each column's terms. A band
  // takes one vector of columns as its real parts, and the next as its imaginary parts.
  kRealColumnsToRows,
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

  bool are_columns() const { return route < Route::kRows; }
  bool are_twiddled() const { return are_columns() && route != Route::kColumns; }
  bool are_real_rows() const { return route > Route::kRows; }
  // Rows of an even number of reals are transformed as half as many complex numbers.
  bool are_halved() const { return are_real_rows() && length % 2 == 0; }
  // Those of an odd number leave out the terms that are conjugates of others, where that pays.
  bool are_pruned() const { return are_real_rows() && is_worth_pruning(length); }
  int64_t transform_length() const { return are_halved() ? length / 2 : length; }
  int64_t bands_per_matrix(int64_t lanes) const {
    return ceil_divide(count, route == Route::kRealColumnsToRows ? 2 * lanes : lanes);
  }
};

template <class Real>
struct Bands : Lines {
  LinePlan<Real> plan;
  Twiddles<Real> twiddles;
  std::vector<int32_t> mirrored;  // empty unless the rows are pruned
  int64_t per_matrix;
  bool is_far;  // likely to be out of the cache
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
  // Each of these writes its ith result to `up[i]` or `down[-i]`. The first gives the conjugates.
  // The second gives the sums of each term's parts, and their differences.
  void (*mirror)(const Complex* terms, int64_t count, Complex* down);
  void (*fold)(const Complex* terms, int64_t count, Real* up, Real* down);
};

template <class Real>
int64_t spare_elements(const Bands<Real>& bands) {
  const int64_t for_chirp = bands.plan.padded ? 2 * bands.plan.padded->length : 0;
  if (bands.route == Route::kRealColumnsToRows) return std::max(for_chirp, bands.length);
  return std::max(for_chirp, bands.are_real_rows() ? bands.length / 2 + 1 : 0);
}

// For the best vector target.
template <class Real>
const FftKernels<Real>& fft_kernels();

}  // namespace rill::backend::cpu
