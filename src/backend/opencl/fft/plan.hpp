#pragma once

#include <array>
#include <memory>

#include "common/plan_cache.hpp"
#include "opencl/hardware.hpp"

namespace rill::backend::opencl {

// As in FftWork.
struct FftShape {
  int64_t batches;
  std::array<int64_t, 3> lengths;  // 1 past the rank
  int rank;
  int kind;
  bool is_double;

  bool operator==(const FftShape&) const = default;
  bool is_real() const;
  int64_t last_length() const { return lengths.at(rank - 1); }
  int64_t rows() const { return batches * lengths[0] * lengths[1] * lengths[2] / last_length(); }
  int64_t complex_bytes() const { return is_double ? 16 : 8; }
};

// VkFFT's kernels for one shape, with their tables of twiddle factors. Bound to no queue.
class FftPlan {
 public:
  FftPlan(const Hardware& hardware, cl_context context, const FftShape& shape);
  ~FftPlan();

  int64_t scratch_bytes() const;
  // Input and output may be one buffer if the transform is complex.
  void enqueue(cl_command_queue queue, void* input, void* output, void* scratch);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

using FftPlans = PlanCache<FftShape, FftPlan>;

}  // namespace rill::backend::opencl
