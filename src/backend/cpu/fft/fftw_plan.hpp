#pragma once

#include <cstdint>

namespace rill::backend::cpu {

// A plan runs only on memory that is offset from this boundary as it was planned to be.
inline constexpr int64_t kFftwAlignment = 16;

inline int64_t misalignment(const void* address) {
  return reinterpret_cast<intptr_t>(address) % kFftwAlignment;
}

// `rows` transforms of one length, from one array to another.
struct FftwProblem {
  int32_t kind;  // RILL_FFT_...
  bool is_double;
  int64_t length;
  int64_t rows;
  int64_t input_pitch;  // in elements of that side
  int64_t output_pitch;
  int64_t input_misalignment = 0;  // in bytes
  int64_t output_misalignment = 0;

  bool operator==(const FftwProblem&) const = default;
};

// Plans by estimate: measuring takes 100 ms a length to gain about a tenth, and its choice, and
// so the rounding, would change from run to run. Any thread may make, run or destroy a plan.
class FftwPlan {
 public:
  explicit FftwPlan(const FftwProblem& problem);
  ~FftwPlan();
  FftwPlan(const FftwPlan&) = delete;
  FftwPlan& operator=(const FftwPlan&) = delete;

  const FftwProblem& problem() const { return problem_; }
  // Only RILL_FFT_TO_REAL writes to `input`.
  void run(void* input, void* output) const;

 private:
  FftwProblem problem_;
  void* plan_;
};

}  // namespace rill::backend::cpu
