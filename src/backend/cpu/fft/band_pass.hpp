#pragma once

#include <algorithm>
#include <complex>
#include <vector>

#include "cpu/fft/kernels.hpp"
#include "cpu/fft/pass.hpp"
#include "cpu/fft/twiddles.hpp"
#include "cpu/fft/unit_roots.hpp"
#include "cpu/scratch.hpp"

namespace rill::backend::cpu {

// Transforms lines a vector's width at a time. Those of Route::kColumns are the output's, in
// place; the others go from the input to the output.
template <class Real>
class BandPass final : public Pass {
 public:
  BandPass(const Lines& lines, bool inverse, int threads)
      : kernels_(fft_kernels<Real>()),
        bands_{lines,
               {lines.transform_length(), inverse && !lines.are_pruned()},
               twiddles_for(lines, inverse),
               lines.are_pruned() ? mirrored_terms(lines.length) : std::vector<int32_t>(),
               lines.bands_per_matrix(kernels_.lanes),
               bytes_of(lines) > (lines.are_twiddled() ? kNearBytes : kCachedBytes)},
        total_(lines.matrices * bands_.per_matrix),
        bundle_(std::min(total_, bundle_size())),
        workers_(workers_for(ceil_divide(total_, bundle_), bytes_of(lines), threads)),
        scratch_(layout_.add<Complex>(
            (bundle_ * bands_.plan.length + spare_elements(bands_)) * kernels_.lanes, workers_)) {}

  int64_t workspace_bytes() const override { return layout_.bytes(); }

  void run(void* input, void* output, void* workspace) const override {
    share_items(ceil_divide(total_, bundle_), workers_, [&](int64_t bundle, int worker) {
      const int64_t first = bundle * bundle_;
      kernels_.run_bands(bands_, static_cast<const Real*>(input), static_cast<Real*>(output), first,
                         std::min(bundle_, total_ - first), scratch_.in(workspace, worker));
    });
  }

 private:
  using Complex = std::complex<Real>;
  static constexpr int64_t kCachedBytes = 256 << 10;
  // For the first pass over a row, which may be one of many and in no cache.
  static constexpr int64_t kNearBytes = 64 << 10;

  static int64_t bytes_of(const Lines& lines) {
    return lines.matrices * lines.count * lines.length * sizeof(Complex);
  }

  Twiddles<Real> twiddles_for(const Lines& lines, bool inverse) const {
    const int64_t lanes = kernels_.lanes;
    if (lines.are_twiddled()) {
      const bool is_real = lines.route == Route::kRealColumnsToRows;
      return make_twiddles<Real>(
          lines.count * lines.length, inverse, ceil_divide(lines.count, lanes),
          is_real ? lines.length / 2 + 1 : lines.length,
          [&](int64_t band, int64_t term) { return band * lanes * term; },
          [](int64_t term) { return term; });
    }
    Twiddles<Real> twiddles;
    if (!lines.are_halved()) return twiddles;
    const UnitRoots roots(lines.length, inverse);
    for (int64_t term = 0; term <= lines.length / 4; ++term) {
      twiddles.firsts.emplace_back(roots.power(term));
    }
    return twiddles;
  }

  // The bands that go through the scratch together: enough to be worth a call and, if they are
  // far columns, to take several cache lines from each row.
  int64_t bundle_size() const {
    constexpr int64_t kLeastBytes = 8 << 10;
    constexpr int64_t kMostBytes = 512 << 10;
    constexpr int64_t kWidthBytes = 1024;
    const int64_t width = kernels_.lanes * sizeof(Complex);
    const int64_t bytes = width * bands_.plan.length;
    const int64_t wide = bands_.are_columns() && bands_.is_far
                             ? std::min(kWidthBytes / width, kMostBytes / bytes)
                             : 1;
    return std::max({kLeastBytes / bytes, wide, int64_t{1}});
  }

  const FftKernels<Real>& kernels_;
  Bands<Real> bands_;
  int64_t total_;
  int64_t bundle_;
  int workers_;
  ScratchLayout layout_;
  ScratchPlace<Complex> scratch_;
};

}  // namespace rill::backend::cpu
