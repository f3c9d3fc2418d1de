// The vector loops of recursive filters.
#pragma once

#include <cstdint>

namespace rill::backend::cpu {

// So many signals advance together, which hides the latency of each one's steps.
inline constexpr int kRecurrenceLanes = 16;

// Filters `steps` samples of each lane in place by one real section. The states and the samples
// have the lanes as their last axis. The rounding is that of the same steps on single numbers.
void filter_lanes(const double* section, int64_t order, double* states, double* samples,
                  int64_t steps);

}  // namespace rill::backend::cpu
