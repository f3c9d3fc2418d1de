#pragma once

#include <algorithm>
#include <complex>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "cpu/fft/pass.hpp"
#include "cpu/fft/stockham.hpp"
#include "cpu/parallel.hpp"
#include "cpu/program/kernels/copy.hpp"
#include "cpu/scratch.hpp"

namespace rill::backend::cpu {

// `groups` adjacent groups of `count` complex lines.
struct Lines {
  int64_t groups;
  int64_t count;
  int64_t length;
  bool are_rows;  // which go from the input to the output; else the output's columns, in place
};

// Transforms lines a vector's width at a time.
template <class Real>
class BandPass final : public Pass {
 public:
  // Null if the lines are too few or too long for this, or their length has a large prime factor.
  static std::unique_ptr<Pass> make(bool inverse, const Lines& lines) {
    const StockhamKernel<Real> kernel = stockham_kernel<Real>();
    if (kernel.lanes == 0 || lines.count < kernel.lanes || lines.length > kLongest) return nullptr;
    std::vector<Stage<Real>> stages = plan_stages<Real>(lines.length);
    if (stages.empty()) return nullptr;
    return std::make_unique<BandPass>(inverse, lines, kernel, std::move(stages));
  }

  BandPass(bool inverse, const Lines& lines, StockhamKernel<Real> kernel,
           std::vector<Stage<Real>> stages)
      : inverse_(inverse),
        lines_(lines),
        kernel_(kernel),
        stages_(std::move(stages)),
        group_bands_(ceil_divide(lines.count, kernel.lanes)),
        batch_(ceil_divide(kBatchPoints, kernel.lanes * lines.length)),
        workers_(static_cast<int>(
            std::min<int64_t>(ceil_divide(lines.groups * group_bands_, batch_), thread_count()))),
        scratch_(layout_.add<Complex>(2 * kernel.lanes * lines.length + kPadding, workers_)) {}

  int64_t workspace_bytes() const override { return layout_.bytes(); }

  void run(void* input, void* output, void* workspace) const override {
    Shares shares(lines_.groups * group_bands_, workers_, batch_);
    const auto run_bands = [&](int seat) {
      const auto start = reinterpret_cast<intptr_t>(scratch_.in(workspace, seat));
      auto* scratch = reinterpret_cast<Complex*>(round_up(start, kAlignment));
      for (int64_t begin = 0, end = 0; shares.take(seat, begin, end);) {
        for (int64_t band = begin; band < end; ++band) {
          run_band(static_cast<const Complex*>(lines_.are_rows ? input : output),
                   static_cast<Complex*>(output), band, scratch);
        }
      }
    };
    on_threads(workers_, std::cref(run_bands));
  }

 private:
  using Complex = std::complex<Real>;
  static constexpr int64_t kLongest = 16384;
  static constexpr int64_t kBatchPoints = 8192;
  // A user's allocator may give a workspace that is not aligned for vectors.
  static constexpr int64_t kPadding = kAlignment / sizeof(Complex);

  void run_band(const Complex* source, Complex* target, int64_t band, Complex* scratch) const {
    const auto [groups, count, length, are_rows] = lines_;
    const int64_t lanes = kernel_.lanes;
    const int64_t first = band % group_bands_ * lanes;
    const int64_t width = std::min(lanes, count - first);
    const int64_t line_step = are_rows ? length : 1;
    const int64_t step = are_rows ? 1 : count;
    const int64_t start = band / group_bands_ * count * length + first * line_step;
    if (!are_rows && width == lanes) {
      return kernel_.run(stages_, inverse_, {target + start, count}, length, scratch);
    }
    Complex* dense = scratch + lanes * length;
    if (width < lanes) std::fill_n(dense, lanes * length, Complex());
    copy(dense, source + start, {length, lanes, step}, {width, 1, line_step});
    kernel_.run(stages_, inverse_, {dense, lanes}, length, scratch);
    copy(target + start, dense, {length, step, lanes}, {width, line_step, 1});
  }

  static void copy(Complex* to, const Complex* from, CopyAxis along, CopyAxis across) {
    CopyShape shape;
    shape.rank = 2;
    shape.axes[0] = along;
    shape.axes[1] = across;
    copy_box(reinterpret_cast<std::byte*>(to), reinterpret_cast<const std::byte*>(from), shape,
             sizeof(Complex));
  }

  bool inverse_;
  Lines lines_;
  StockhamKernel<Real> kernel_;
  std::vector<Stage<Real>> stages_;
  int64_t group_bands_;
  int64_t batch_;
  int workers_;
  ScratchLayout layout_;
  ScratchPlace<Complex> scratch_;
};

}  // namespace rill::backend::cpu
