// One long row with a real side, by way of a complex transform.
#pragma once

#include <algorithm>
#include <complex>
#include <utility>

#include "cpu/fft/kernels.hpp"
#include "cpu/fft/pass.hpp"
#include "cpu/fft/twiddles.hpp"
#include "cpu/scratch.hpp"

namespace rill::backend::cpu {

// Reads the row as half as many complex numbers, which `pairs` transforms. The inverse spoils its
// input.
template <class Real>
class EvenRealPass final : public Pass {
 public:
  EvenRealPass(PassPointer pairs, int64_t length, bool inverse, int threads)
      : kernels_(fft_kernels<Real>()),
        pairs_(std::move(pairs)),
        half_(length / 2),
        inverse_(inverse),
        threads_(threads),
        twiddles_(make_twiddles<Real>(
            length, inverse, ceil_divide(half_ / 2, kernels_.lanes), 1,
            [&](int64_t vector, int64_t) { return 1 + vector * kernels_.lanes; },
            [](int64_t) { return 1; })) {}

  int64_t workspace_bytes() const override { return pairs_->workspace_bytes(); }

  void run(void* input, void* output, void* workspace) const override {
    if (inverse_) mix(static_cast<Complex*>(input));
    pairs_->run(input, output, workspace);
    if (!inverse_) mix(static_cast<Complex*>(output));
  }

 private:
  using Complex = std::complex<Real>;

  void mix(Complex* spectrum) const {
    const Real first = spectrum[0].real();
    if (inverse_) {
      spectrum[0] = {first + spectrum[half_].real(), first - spectrum[half_].real()};
    } else {
      spectrum[half_] = first - spectrum[0].imag();
      spectrum[0] = first + spectrum[0].imag();
    }
    share_pieces(half_ / 2, 2 * sizeof(Complex), threads_, [&](int64_t begin, int64_t end) {
      kernels_.mix_terms(spectrum, half_, twiddles_, inverse_, begin + 1, end + 1);
    });
  }

  const FftKernels<Real>& kernels_;
  PassPointer pairs_;
  int64_t half_;
  bool inverse_;
  int threads_;
  Twiddles<Real> twiddles_;
};

// Gives `whole` a complex copy of the row. Two rows could share one, but then each would take on
// the other's rounding errors and NaNs.
template <class Real>
class OddRealPass final : public Pass {
 public:
  OddRealPass(PassPointer whole, int64_t length, bool inverse, int threads)
      : whole_(std::move(whole)),
        length_(length),
        inverse_(inverse),
        threads_(threads),
        rows_(layout_.add<Complex>(length, 2)),
        inner_(layout_.add<char>(whole_->workspace_bytes())) {}

  int64_t workspace_bytes() const override { return layout_.bytes(); }

  void run(void* input, void* output, void* workspace) const override {
    Complex* before = rows_.in(workspace, 0);
    Complex* after = rows_.in(workspace, 1);
    const int64_t terms = length_ / 2 + 1;
    if (inverse_) {
      const auto* spectrum = static_cast<const Complex*>(input);
      each(terms, [&](int64_t i) {
        if (i > 0) before[length_ - i] = std::conj(spectrum[i]);
        before[i] = spectrum[i];
      });
    } else {
      each(length_, [&](int64_t i) { before[i] = static_cast<const Real*>(input)[i]; });
    }
    whole_->run(before, after, inner_.in(workspace));
    if (inverse_) {
      each(length_, [&](int64_t i) { static_cast<Real*>(output)[i] = after[i].real(); });
    } else {
      after[0].imag(0);
      each(terms, [&](int64_t i) { static_cast<Complex*>(output)[i] = after[i]; });
    }
  }

 private:
  using Complex = std::complex<Real>;

  template <class Body>
  void each(int64_t count, const Body& body) const {
    share_pieces(count, sizeof(Complex), threads_, [&](int64_t begin, int64_t end) {
      for (int64_t i = begin; i < end; ++i) body(i);
    });
  }

  PassPointer whole_;
  int64_t length_;
  bool inverse_;
  int threads_;
  ScratchLayout layout_;
  ScratchPlace<Complex> rows_;
  ScratchPlace<char> inner_;
};

}  // namespace rill::backend::cpu
