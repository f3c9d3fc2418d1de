// Scattering floats with a combiner, on a device that has the primitive for it.
#pragma once

#include "ops/common.hpp"

namespace rill::ops {

// Whether so many indices pay for a pass over all of the destination.
bool fills_much_of(const Array& destination, int axis, int64_t indices);

// Combines values, which have one axis in place of all those of `positions`, into the destination
// along that axis. A position out of range is skipped. The values have the destination's type, or
// are float32 for a real one. False, with nothing done, if a sort must do the work.
bool try_accumulate(const Array& destination, const Array& positions, const Array& values, int axis,
                    int combiner);

}  // namespace rill::ops
