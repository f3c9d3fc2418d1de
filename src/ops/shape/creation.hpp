#pragma once

#include "ops/shape.hpp"

namespace rill::ops {

// 0, 1, ... as int64.
Array iota(int64_t count);

}  // namespace rill::ops
