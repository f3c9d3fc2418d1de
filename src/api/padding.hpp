// What lies beyond the ends of an array, for composing other operations.
#pragma once

#include <rill/manipulation.h>

#include "core/array.hpp"

namespace rill::api {

// int64 positions, as those of the same elements within the axis. The mode is not the constant one.
core::Array folded(const core::Context& context, const core::Array& positions, int64_t length,
                   rill_pad_mode mode);
// x after `before` elements of each axis of `shape`. `value`, of x's type, is for the constant
// mode.
core::Array pad(const core::Context& context, const core::Array& x, const core::Dims& before,
                const core::Dims& shape, rill_pad_mode mode, const core::Array& value);

}  // namespace rill::api
