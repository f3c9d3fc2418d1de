#include "cpu/fft/fft.hpp"

#include <pthread.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "common/plan_cache.hpp"
#include "cpu/fft/band_pass.hpp"
#include "cpu/fft/column_pass.hpp"
#include "cpu/fft/real_pass.hpp"
#include "cpu/fft/row_pass.hpp"
#include "cpu/float_mode.hpp"

namespace rill::backend::cpu {
namespace {

using Passes = std::vector<std::unique_ptr<Pass>>;

// From here on, a row is better done as a matrix: in the cache and on all threads.
constexpr int64_t kLongRow = int64_t{1} << 17;
constexpr int64_t kLeastSide = 16;

// The shorter side of the squarest matrix with `points` elements, or 0 if it is not worth making.
int64_t short_side(int64_t points) {
  if (points < kLongRow) return 0;
  for (auto side = static_cast<int64_t>(std::sqrt(points)); side >= kLeastSide; --side) {
    if (points % side == 0) return side;
  }
  return 0;
}

// Whether FFTW has vector code for each of its factors.
bool is_smooth(int64_t length) {
  for (const int prime : {2, 3, 5, 7, 11, 13}) {
    while (length % prime == 0) length /= prime;
  }
  return length == 1;
}

template <class Real>
void add_last_axis(Passes& passes, const FftWork& fft, int64_t rows, int64_t length) {
  const bool from_real = fft.kind == RILL_FFT_FROM_REAL;
  const bool to_real = fft.kind == RILL_FFT_TO_REAL;
  const bool inverse = to_real || fft.kind == RILL_FFT_INVERSE;
  const bool real = from_real || to_real;
  const int64_t points = real ? length / 2 : length;
  const int64_t side = real && length % 2 == 1 ? 0 : short_side(points);
  if (side == 0) {
    auto pass = real || is_smooth(length) ? nullptr
                                          : BandPass<Real>::make(inverse, {1, rows, length, true});
    passes.push_back(pass ? std::move(pass) : std::make_unique<RowPass<Real>>(fft, rows, length));
    return;
  }
  const Matrices input{rows, side, points / side, to_real ? points + 1 : points};
  const Matrices output{rows, points / side, side, from_real ? points + 1 : points};
  if (to_real) passes.push_back(std::make_unique<RealPass<Real>>(inverse, rows, length));
  passes.push_back(std::make_unique<TwiddlePass<Real>>(inverse, input, output.pitch));
  passes.push_back(std::make_unique<ColumnPass<Real>>(inverse, output));
  if (from_real) passes.push_back(std::make_unique<RealPass<Real>>(inverse, rows, length));
}

template <class Real>
Passes make_passes(const FftWork& fft) {
  const int last = fft.rank - 1;
  int64_t count = fft.batches;
  for (int axis = 0; axis < last; ++axis) count *= fft.lengths[axis];
  Passes passes;
  add_last_axis<Real>(passes, fft, count, fft.lengths[last]);
  int64_t width = fft.kind == RILL_FFT_FROM_REAL ? fft.lengths[last] / 2 + 1 : fft.lengths[last];
  for (int axis = last - 1; axis >= 0; --axis) {
    const int64_t length = fft.lengths[axis];
    count /= length;
    const bool inverse = fft.kind == RILL_FFT_INVERSE;
    auto pass = BandPass<Real>::make(inverse, {count, width, length, false});
    passes.push_back(pass ? std::move(pass)
                          : std::make_unique<ColumnPass<Real>>(
                                inverse, Matrices{count, length, width, length * width}));
    width *= length;
  }
  return passes;
}

using PlanKey = std::array<int64_t, 8>;

// Never destroyed: a stream may still run a plan while the process exits.
PlanCache<PlanKey, FftPlan>& plan_cache() {
  static auto* const cache = new PlanCache<PlanKey, FftPlan>;
  return *cache;
}

void unlock_plan_cache() { plan_cache().mutex().unlock(); }
[[maybe_unused]] const int kPlanCacheForkHandlers =
    pthread_atfork([] { plan_cache().mutex().lock(); }, unlock_plan_cache, unlock_plan_cache);

}  // namespace

FftPlan::FftPlan(const FftWork& fft) {
  const DefaultFloatMode mode;
  passes_ = fft.dtype == RILL_COMPLEX64 ? make_passes<float>(fft) : make_passes<double>(fft);
}

int64_t FftPlan::workspace_bytes() const {
  int64_t bytes = 0;
  for (const auto& pass : passes_) bytes = std::max(bytes, pass->workspace_bytes());
  return bytes;
}

void FftPlan::run(void* input, void* output, void* workspace) const {
  for (const auto& pass : passes_) pass->run(input, output, workspace);
}

std::shared_ptr<FftPlan> find_fft_plan(const FftWork& fft) {
  PlanKey key{fft.dtype, fft.kind, fft.batches, misalignment(fft.input), misalignment(fft.output)};
  std::copy_n(fft.lengths, fft.rank, key.end() - 3);
  return plan_cache().find_or_make(key, [&] { return std::make_shared<FftPlan>(fft); });
}

void clear_fft_plans() { plan_cache().clear(); }

}  // namespace rill::backend::cpu
