#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <vector>

#include "common/backend.hpp"
#include "common/plan_cache.hpp"
#include "cuda/driver.hpp"

namespace rill::backend::cuda {

// One device's cuFFT, loaded on first use. The device's context must be current.
class Fft {
 public:
  explicit Fft(CUcontext context) : context_(context) {}

  // `kept` is NULL unless the stream is being captured. The graph then keeps the plans alive.
  using KeptPlans = std::vector<std::shared_ptr<void>>;
  void transform(CUstream stream, const rill_plugin_fft& fft, const Workspace& workspace,
                 KeptPlans* kept);
  void clear_plans();

 private:
  class Plan;
  struct Key {
    std::array<long long, 3> lengths;
    int64_t batches;
    int rank;
    int type;
    bool operator==(const Key&) const = default;
  };

  std::shared_ptr<Plan> plan_for(const rill_plugin_fft& fft, int64_t batches);
  void destroy_dropped_plans();

  CUcontext context_;
  PlanCache<Key, Plan> cache_;
  std::mutex mutex_;
  // Queued work reads a plan's tables, so one that the cache drops stays here until it is idle.
  std::vector<std::shared_ptr<Plan>> alive_;
};

}  // namespace rill::backend::cuda
