#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <vector>

#include "common/backend.hpp"
#include "common/plan_cache.hpp"
#include "cuda/captures.hpp"
#include "cuda/side_context.hpp"

namespace rill::backend::cuda {

// One device's cuFFT, loaded on first use. The device's context must be current.
class Fft {
 public:
  class Plan;
  // Many batches go in parts, of which the last may be shorter.
  struct Plans {
    int64_t part;
    std::shared_ptr<Plan> whole;
    std::shared_ptr<Plan> rest;
  };

  Fft(CUcontext context, Captures& captures) : context_(context), captures_(captures) {}

  Plans plans_for(const FftWork& fft);
  // A graph that captures this must keep the plans.
  static void transform(CUstream stream, const FftWork& fft, const Plans& plans,
                        const Workspace& workspace, bool is_captured);
  void clear_plans();

 private:
  struct Key {
    std::array<long long, 3> lengths;
    int64_t batches;
    int rank;
    int type;
    bool operator==(const Key&) const = default;
  };

  std::shared_ptr<Plan> plan_for(const FftWork& fft, int64_t batches);
  void destroy_dropped_plans();

  CUcontext context_;
  Captures& captures_;
  SideContext planning_context_;
  PlanCache<Key, Plan> cache_;
  std::mutex mutex_;
  // Queued work reads a plan's tables, so one that the cache drops stays here until it is idle.
  std::vector<std::shared_ptr<Plan>> alive_;
};

}  // namespace rill::backend::cuda
