// Scatters whose order matters, on a device that has the primitive for them.
#pragma once

#include "ops/common.hpp"

namespace rill::ops {

// A fused scatter of wide integers is the faster one while each thread can copy the totals.
inline constexpr int64_t kMostFusedTotals = 1 << 15;
inline bool outgrows_fused_scatter(const Array& destination) {
  return size_of(destination.dtype) < 4 || destination.size() > kMostFusedTotals;
}

// A GPU has the primitive only for sums of floats.
bool has_every_accumulation();

// Combines values, which have one axis in place of all those of `positions`, into the destination
// along that axis. With RILL_COMBINE_NONE the last one wins. A position out of range is skipped.
// The values have the destination's type, but those that combine with halves are float32, as those
// of a sum in float64 may be. Bools are only copied, and complex numbers copied or added. False,
// with nothing done, if other means must do the work.
bool try_accumulate(const Array& destination, const Array& positions, const Array& values, int axis,
                    int combiner);

}  // namespace rill::ops
