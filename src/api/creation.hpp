#pragma once

#include "core/array.hpp"

namespace rill::api {

// A pending array with `value`, converted, at every position.
core::Array full(const core::Context& context, const core::Array& value, rill_dtype dtype,
                 const core::Dims& shape);
// 0, 1, ... as int64.
core::Array iota(const core::Context& context, int64_t count);

}  // namespace rill::api
