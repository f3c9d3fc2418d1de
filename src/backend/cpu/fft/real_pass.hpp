#pragma once

#include <algorithm>
#include <complex>
#include <functional>

#include "cpu/fft/pass.hpp"
#include "cpu/fft/unit_roots.hpp"
#include "cpu/memory.hpp"
#include "cpu/parallel.hpp"

namespace rill::backend::cpu {

// A real row of even length can be read as half as many complex numbers. This turns their spectrum
// into the real row's, in the output; or for the inverse, the other way in the input.
template <class Real>
class RealPass final : public Pass {
 public:
  RealPass(bool inverse, int64_t rows, int64_t length)
      : inverse_(inverse), rows_(rows), half_(length / 2), roots_(length, inverse) {}

  void run(void* input, void* output, void* /*workspace*/) const override {
    auto* spectra = static_cast<Complex*>(inverse_ ? input : output);
    const int64_t pairs = half_ / 2 + 1;
    const int64_t pieces = ceil_divide(pairs, kPiece);
    const auto run_pieces = [&](int64_t begin, int64_t end) {
      for (int64_t piece = begin; piece < end; ++piece) {
        const int64_t first = piece % pieces * kPiece;
        mix_pairs(spectra + piece / pieces * (half_ + 1), first, std::min(pairs, first + kPiece));
      }
    };
    parallel_for(rows_ * pieces, std::cref(run_pieces));
  }

 private:
  using Complex = std::complex<Real>;
  static constexpr int64_t kPiece = 4096;

  void mix_pairs(Complex* spectrum, int64_t begin, int64_t end) const {
    // The short spectrum is periodic.
    if (begin == 0 && !inverse_) spectrum[half_] = spectrum[0];
    const Real scale = inverse_ ? 1 : 0.5;
    const Real turn = inverse_ ? scale : -scale;
    for (int64_t term = begin; term < end; ++term) {
      const Complex low = spectrum[term];
      const Complex high = std::conj(spectrum[half_ - term]);
      const Complex even = (low + high) * scale;
      const Complex twiddled = times(low - high, Complex(roots_.power(term)));
      const Complex odd(-turn * twiddled.imag(), turn * twiddled.real());
      spectrum[half_ - term] = std::conj(even - odd);
      spectrum[term] = even + odd;
    }
  }

  bool inverse_;
  int64_t rows_;
  int64_t half_;
  UnitRoots roots_;
};

}  // namespace rill::backend::cpu
