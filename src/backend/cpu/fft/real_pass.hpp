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

// A row of odd length as a matrix. `half` gives term `i + height j` in row j and column i, for i up
// to height / 2, and the other terms are conjugates of those.
template <class Real>
class RealMatrixPass final : public Pass {
 public:
  RealMatrixPass(PassPointer half, int64_t height, int64_t width, bool inverse, int threads)
      : kernels_(fft_kernels<Real>()),
        half_(std::move(half)),
        height_(height),
        width_(width),
        inverse_(inverse),
        threads_(threads),
        terms_(layout_.add<Complex>(width * (height / 2 + 1))),
        inner_(layout_.add<char>(half_->workspace_bytes())) {}

  int64_t workspace_bytes() const override { return layout_.bytes(); }

  void run(void* input, void* output, void* workspace) const override {
    if (inverse_) {
      to_real(static_cast<const Complex*>(input), static_cast<Real*>(output), workspace);
    } else {
      from_real(input, static_cast<Complex*>(output), workspace);
    }
  }

 private:
  using Complex = std::complex<Real>;

  // Transforms `signal`, and calls `body(first, terms)` for each row of terms.
  template <class Body>
  void transform(void* signal, void* workspace, const Body& body) const {
    Complex* terms = terms_.in(workspace);
    half_->run(signal, terms, inner_.in(workspace));
    terms[0].imag(0);
    share_items(width_, workers_for(width_, terms_.pitch, threads_),
                [&](int64_t row, int) { body(row * height_, terms + row * (height_ / 2 + 1)); });
  }

  void from_real(void* signal, Complex* spectrum, void* workspace) const {
    const int64_t length = height_ * width_;
    transform(signal, workspace, [&](int64_t first, const Complex* terms) {
      if (2 * first < length) {
        std::copy_n(terms, height_ / 2 + 1, spectrum + first);
      } else {
        kernels_.mirror(terms + 1, height_ / 2, spectrum + length - first - 1);
      }
    });
  }

  // Folding a spectrum gives the signal's Hartley transform, which is its own inverse.
  void to_real(const Complex* spectrum, Real* signal, void* workspace) const {
    const int64_t length = height_ * width_;
    signal[0] = spectrum[0].real();
    share_pieces(length / 2, sizeof(Complex), threads_, [&](int64_t begin, int64_t end) {
      kernels_.fold(spectrum + begin + 1, end - begin, signal + begin + 1,
                    signal + length - begin - 1);
    });
    transform(signal, workspace, [&](int64_t first, const Complex* terms) {
      signal[first] = terms[0].real() + terms[0].imag();
      kernels_.fold(terms + 1, height_ / 2, signal + first + 1, signal + length - first - 1);
    });
  }

  const FftKernels<Real>& kernels_;
  PassPointer half_;
  int64_t height_;
  int64_t width_;
  bool inverse_;
  int threads_;
  ScratchLayout layout_;
  ScratchPlace<Complex> terms_;
  ScratchPlace<char> inner_;
};

// Gives `whole` a complex copy of the row. Two rows could share one, but then each would take on
// the other's rounding errors and NaNs.
template <class Real>
class OddRealPass final : public Pass {
 public:
  OddRealPass(PassPointer whole, int64_t length, bool inverse, int threads)
      : kernels_(fft_kernels<Real>()),
        whole_(std::move(whole)),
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
      copy(spectrum, terms, before);
      share_pieces(terms - 1, sizeof(Complex), threads_, [&](int64_t begin, int64_t end) {
        kernels_.mirror(spectrum + begin + 1, end - begin, before + length_ - begin - 1);
      });
    } else {
      copy(static_cast<const Real*>(input), length_, before);
    }
    whole_->run(before, after, inner_.in(workspace));
    if (inverse_) {
      share_pieces(length_, sizeof(Complex), threads_, [&](int64_t begin, int64_t end) {
        std::transform(after + begin, after + end, static_cast<Real*>(output) + begin,
                       [](const Complex& value) { return value.real(); });
      });
    } else {
      after[0].imag(0);
      copy(after, terms, static_cast<Complex*>(output));
    }
  }

 private:
  using Complex = std::complex<Real>;

  template <class Number>
  void copy(const Number* from, int64_t count, Complex* to) const {
    share_pieces(count, sizeof(Complex), threads_, [&](int64_t begin, int64_t end) {
      std::copy(from + begin, from + end, to + begin);
    });
  }

  const FftKernels<Real>& kernels_;
  PassPointer whole_;
  int64_t length_;
  bool inverse_;
  int threads_;
  ScratchLayout layout_;
  ScratchPlace<Complex> rows_;
  ScratchPlace<char> inner_;
};

}  // namespace rill::backend::cpu
