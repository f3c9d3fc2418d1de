#pragma once

#include <rill/plugin.h>

#include <algorithm>
#include <complex>
#include <cstring>
#include <functional>

#include "cpu/fft/fftw_plan.hpp"
#include "cpu/fft/pass.hpp"
#include "cpu/fft/unit_roots.hpp"
#include "cpu/parallel.hpp"
#include "cpu/scratch.hpp"

namespace rill::backend::cpu {

// Complex matrices of `length` x `width`, which start `pitch` elements apart.
struct Matrices {
  int64_t count;
  int64_t length;
  int64_t width;
  int64_t pitch;
};

// Transforms the columns of the output in place. Striding down a column would miss the cache at
// every step, so a band of columns is copied into rows and transformed there.
template <class Real>
class ColumnPass : public Pass {
 public:
  ColumnPass(bool inverse, const Matrices& matrices)
      : matrices_(matrices),
        columns_(matrices.count * matrices.width),
        band_(std::min(columns_, round_up(ceil_divide(kBandPoints, matrices.length), kLeastBand))),
        // Rows a power of two apart would compete for one cache set.
        row_pitch_(matrices.length < 64 ? round_up(matrices.length, 2)
                                        : (ceil_divide(matrices.length, kLine) | 1) * kLine),
        bands_(ceil_divide(columns_, band_)),
        workers_(static_cast<int>(std::min<int64_t>(bands_, thread_count()))),
        plan_({inverse ? RILL_FFT_INVERSE : RILL_FFT_FORWARD, sizeof(Real) == sizeof(double),
               matrices.length, band_, row_pitch_, row_pitch_}),
        rows_(layout_.add<Complex>(band_ * row_pitch_, workers_)),
        spectra_(layout_.add<Complex>(band_ * row_pitch_, workers_)) {}

  int64_t workspace_bytes() const override { return layout_.bytes(); }

  void run(void* /*input*/, void* output, void* workspace) const override {
    auto* data = static_cast<Complex*>(output);
    transform(data, workspace, [&](int64_t first, int64_t count, Complex* spectra) {
      walk(data, first, count, spectra,
           [](Complex* element, const Complex* in_band) { copy(element, in_band); });
    });
  }

 protected:
  using Complex = std::complex<Real>;

  const Matrices& matrices() const { return matrices_; }
  int64_t row_pitch() const { return row_pitch_; }

  // Hands `deliver` each band's first column, its width and its spectra, which are rows.
  template <class Deliver>
  void transform(Complex* source, void* workspace, const Deliver& deliver) const {
    const auto run_band = [&](int64_t band, int worker) {
      const int64_t first = band * band_;
      const int64_t count = std::min(band_, columns_ - first);
      Complex* rows = rows_.in(workspace, worker);
      Complex* spectra = spectra_.in(workspace, worker);
      walk(source, first, count, rows,
           [](const Complex* element, Complex* in_band) { copy(in_band, element); });
      std::fill(rows + count * row_pitch_, rows + band_ * row_pitch_, Complex());
      plan_.run(rows, spectra);
      deliver(first, count, spectra);
    };
    parallel_items(bands_, workers_, std::cref(run_band));
  }

 private:
  static constexpr int64_t kLine = kAlignment / sizeof(Complex);
  static constexpr int64_t kLeastBand = 2 * kLine;
  static constexpr int64_t kBandPoints = 4096;
  static constexpr int64_t kRowsAhead = 12;

  // One move, where assignment makes two.
  static void copy(Complex* target, const Complex* source) {
    std::memcpy(target, source, sizeof(Complex));
  }

  // Pairs the elements of `count` columns, numbered through all matrices, with those of a band.
  template <class Move>
  void walk(Complex* data, int64_t first, int64_t count, Complex* band, const Move& move) const {
    const auto [unused, length, width, pitch] = matrices_;
    const int64_t row_pitch = row_pitch_;
    Complex* matrix = data + first / width * pitch;
    for (int64_t column = first % width; count > 0; column = 0, matrix += pitch) {
      const int64_t across = std::min(count, width - column);
      for (int64_t row = 0; row < length; ++row) {
        Complex* elements = matrix + row * width + column;
        if (row + kRowsAhead < length) {
          __builtin_prefetch(elements + kRowsAhead * width);
          __builtin_prefetch(elements + kRowsAhead * width + across / 2);
          __builtin_prefetch(elements + kRowsAhead * width + across - 1);
        }
        for (int64_t i = 0; i < across; ++i) move(elements + i, band + i * row_pitch + row);
      }
      band += across * row_pitch;
      count -= across;
    }
  }

  Matrices matrices_;
  int64_t columns_;
  int64_t band_;
  int64_t row_pitch_;
  int64_t bands_;
  int workers_;
  FftwPlan plan_;
  ScratchLayout layout_;
  ScratchPlace<Complex> rows_;
  ScratchPlace<Complex> spectra_;
};

// The first half of a long transform, seen as a matrix: the input's columns are transformed,
// twiddled and written as the output's rows. Transforming the output's columns completes it.
template <class Real>
class TwiddlePass final : public ColumnPass<Real> {
 public:
  TwiddlePass(bool inverse, const Matrices& input, int64_t output_pitch)
      : ColumnPass<Real>(inverse, input),
        roots_(input.length * input.width, inverse),
        output_pitch_(output_pitch) {}

  void run(void* input, void* output, void* workspace) const override {
    const auto write_rows = [&](int64_t first, int64_t count, const Complex* spectra) {
      const Matrices& shape = this->matrices();
      for (int64_t i = 0; i < count; ++i) {
        const int64_t matrix = (first + i) / shape.width;
        const int64_t column = (first + i) % shape.width;
        twiddle(spectra + i * this->row_pitch(), column,
                static_cast<Complex*>(output) + matrix * output_pitch_ + column * shape.length);
      }
    };
    this->transform(static_cast<Complex*>(input), workspace, write_rows);
  }

 private:
  using Complex = std::complex<Real>;

  void twiddle(const Complex* spectrum, int64_t column, Complex* target) const {
    const int64_t length = this->matrices().length;
    for (int64_t term = 0; term < length; ++term) {
      target[term] = times(spectrum[term], Complex(roots_.power(term * column)));
    }
  }

  UnitRoots roots_;
  int64_t output_pitch_;
};

}  // namespace rill::backend::cpu
