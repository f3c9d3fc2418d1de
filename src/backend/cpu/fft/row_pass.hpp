#pragma once

#include <algorithm>
#include <functional>
#include <list>

#include "common/primitives.hpp"
#include "cpu/fft/fftw_plan.hpp"
#include "cpu/fft/pass.hpp"
#include "cpu/memory.hpp"
#include "cpu/parallel.hpp"

namespace rill::backend::cpu {

// Transforms adjacent rows from the input to the output, a block of rows to a thread.
template <class Real>
class RowPass final : public Pass {
 public:
  RowPass(const FftWork& fft, int64_t rows, int64_t length)
      : whole_{fft.kind,
               sizeof(Real) == sizeof(double),
               length,
               rows,
               fft.kind == RILL_FFT_TO_REAL ? length / 2 + 1 : length,
               fft.kind == RILL_FFT_FROM_REAL ? length / 2 + 1 : length,
               misalignment(fft.input),
               misalignment(fft.output)},
        input_row_bytes_(whole_.input_pitch * kRealBytes *
                         (fft.kind == RILL_FFT_FROM_REAL ? 1 : 2)),
        output_row_bytes_(whole_.output_pitch * kRealBytes *
                          (fft.kind == RILL_FFT_TO_REAL ? 1 : 2)),
        block_rows_(ceil_divide(kBlockPoints, length)),
        blocks_(ceil_divide(rows, block_rows_)) {
    for (int64_t block = 0; block < std::min(blocks_, kAlignmentPeriod); ++block) add_plan(block);
    add_plan(blocks_ - 1);
  }

  void run(void* input, void* output, void* /*workspace*/) const override {
    const auto run_blocks = [&](int64_t begin, int64_t end) {
      for (int64_t block = begin; block < end; ++block) {
        const int64_t row = block * block_rows_;
        find_plan(block)->run(static_cast<char*>(input) + row * input_row_bytes_,
                              static_cast<char*>(output) + row * output_row_bytes_);
      }
    };
    parallel_for(blocks_, std::cref(run_blocks));
  }

 private:
  static constexpr int64_t kRealBytes = sizeof(Real);
  static constexpr int64_t kBlockPoints = 8192;
  // After this many rows, or blocks, their alignment repeats.
  static constexpr int64_t kAlignmentPeriod = kFftwAlignment / kRealBytes;

  FftwProblem problem_of(int64_t block) const {
    const int64_t row = block * block_rows_;
    FftwProblem problem = whole_;
    problem.rows = std::min(block_rows_, whole_.rows - row);
    problem.input_misalignment =
        (whole_.input_misalignment + row * input_row_bytes_) % kFftwAlignment;
    problem.output_misalignment =
        (whole_.output_misalignment + row * output_row_bytes_) % kFftwAlignment;
    return problem;
  }

  auto find_plan(int64_t block) const {
    const FftwProblem wanted = problem_of(block);
    return std::find_if(plans_.begin(), plans_.end(),
                        [&](const FftwPlan& plan) { return plan.problem() == wanted; });
  }

  void add_plan(int64_t block) {
    if (find_plan(block) == plans_.end()) plans_.emplace_back(problem_of(block));
  }

  FftwProblem whole_;
  int64_t input_row_bytes_;
  int64_t output_row_bytes_;
  int64_t block_rows_;
  int64_t blocks_;
  std::list<FftwPlan> plans_;
};

}  // namespace rill::backend::cpu
