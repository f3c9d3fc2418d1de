// Eliminations of small matrices, with one matrix in each lane of a vector.
#pragma once

#include <cstdint>

#include "common/primitives.hpp"

namespace rill::backend::cpu {

struct LaneKernel {
  // Works on `count` matrices from `first` on, at most `lanes`. It leaves those that are nearly
  // singular, not finite or of extreme size as they were, and returns a bit for each of them. So
  // LAPACK has the last word on every matrix that may fail. It sets no status.
  uint32_t (*run)(const DecomposeWork& work, int64_t first, int count) = nullptr;
  int lanes = 1;
};

// `run` is NULL unless the work is a batch of small CHOLESKY, LU, SOLVE or TRIANGULAR_SOLVE.
LaneKernel find_lane_kernel(const DecomposeWork& work);

}  // namespace rill::backend::cpu
