// What lies beyond the ends of an array, for composing other operations.
#pragma once

#include <rill/manipulation.h>

#include "ops/common.hpp"

namespace rill::ops {

// int64 positions, as those of the same elements within an axis that is not empty. The mode is not
// the constant one.
Array folded(const Array& positions, int64_t length, rill_pad_mode mode);
// x after `before` elements of each axis of `shape`. `value`, of x's type, is for the constant
// mode.
Array pad(const Array& x, const Dims& before, const Dims& shape, rill_pad_mode mode,
          const Array& value);

}  // namespace rill::ops
