#pragma once

#include <algorithm>
#include <complex>
#include <utility>

#include "cpu/fft/kernels.hpp"
#include "cpu/fft/line_plan.hpp"
#include "cpu/fft/pass.hpp"
#include "cpu/scratch.hpp"

namespace rill::backend::cpu {

// One complex row by Bluestein's convolution. `padded` is the forward transform of the longer
// length, and between two conjugations the inverse too.
template <class Real>
class ChirpPass final : public Pass {
 public:
  ChirpPass(PassPointer padded, int64_t length, bool inverse, int threads)
      : kernels_(fft_kernels<Real>()),
        padded_(std::move(padded)),
        chirp_(make_chirp<Real>(length, inverse)),
        threads_(threads),
        rows_(layout_.add<Complex>(std::ssize(chirp_.spectrum), 2)),
        inner_(layout_.add<char>(padded_->workspace_bytes())) {
    for (Complex& term : chirp_.spectrum) term = std::conj(term);
  }

  int64_t workspace_bytes() const override { return layout_.bytes(); }

  void run(void* input, void* output, void* workspace) const override {
    Complex* signal = rows_.in(workspace, 0);
    Complex* spectrum = rows_.in(workspace, 1);
    const int64_t length = std::ssize(chirp_.factors);
    multiply(signal, static_cast<const Complex*>(input), false, chirp_.factors);
    share_pieces(std::ssize(chirp_.spectrum) - length, sizeof(Complex), threads_,
                 [&](int64_t begin, int64_t end) {
                   std::fill(signal + length + begin, signal + length + end, Complex());
                 });
    padded_->run(signal, spectrum, inner_.in(workspace));
    multiply(spectrum, spectrum, true, chirp_.spectrum);
    padded_->run(spectrum, signal, inner_.in(workspace));
    multiply(static_cast<Complex*>(output), signal, true, chirp_.factors);
  }

 private:
  using Complex = std::complex<Real>;

  void multiply(Complex* target, const Complex* source, bool conjugates_source,
                const std::vector<Complex>& factors) const {
    share_pieces(std::ssize(factors), sizeof(Complex), threads_, [&](int64_t begin, int64_t end) {
      kernels_.multiply(target + begin, source + begin, conjugates_source, factors.data() + begin,
                        end - begin);
    });
  }

  const FftKernels<Real>& kernels_;
  PassPointer padded_;
  Chirp<Real> chirp_;
  int threads_;
  ScratchLayout layout_;
  ScratchPlace<Complex> rows_;
  ScratchPlace<char> inner_;
};

}  // namespace rill::backend::cpu
