#include "cpu/fft/fft.hpp"

#include <pthread.h>

#include <algorithm>
#include <array>
#include <span>

#include "common/plan_cache.hpp"
#include "cpu/fft/planner.hpp"
#include "cpu/float_mode.hpp"

namespace rill::backend::cpu {
namespace {

using PlanKey = std::array<int64_t, 6>;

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
  const auto plan = fft.dtype == RILL_COMPLEX64 ? plan_blocks<float> : plan_blocks<double>;
  pass_ = plan(fft.kind, fft.batches, std::span(fft.lengths, fft.rank), thread_count());
  // A user's allocator may give a workspace that is not aligned for vectors.
  workspace_bytes_ = pass_->workspace_bytes() + kAlignment;
}

void FftPlan::run(void* input, void* output, void* workspace) const {
  const intptr_t aligned = round_up(reinterpret_cast<intptr_t>(workspace), kAlignment);
  pass_->run(input, output, reinterpret_cast<void*>(aligned));
}

std::shared_ptr<FftPlan> find_fft_plan(const FftWork& fft) {
  PlanKey key{fft.dtype, fft.kind, fft.batches};
  std::copy_n(fft.lengths, fft.rank, key.end() - 3);
  return plan_cache().find_or_make(key, [&] { return std::make_shared<FftPlan>(fft); });
}

void clear_fft_plans() { plan_cache().clear(); }

}  // namespace rill::backend::cpu
