#pragma once

#include <memory>

#include "common/primitives.hpp"
#include "cpu/fft/pass.hpp"

namespace rill::backend::cpu {

// The passes of one shape and kind of transform. Results do not depend on the number of threads.
class FftPlan {
 public:
  explicit FftPlan(const FftWork& fft);
  int64_t workspace_bytes() const { return workspace_bytes_; }
  void run(void* input, void* output, void* workspace) const;

 private:
  PassPointer pass_;
  int64_t workspace_bytes_;
};

// From a cache of the most recently used.
std::shared_ptr<FftPlan> find_fft_plan(const FftWork& fft);
void clear_fft_plans();

}  // namespace rill::backend::cpu
