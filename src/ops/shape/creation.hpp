#pragma once

#include "ops/common.hpp"

namespace rill::ops {

// A pending array with `value`, converted, at every position.
Array full(const Array& value, rill_dtype dtype, const Dims& shape);
// 0, 1, ... as int64.
Array iota(int64_t count);

}  // namespace rill::ops
