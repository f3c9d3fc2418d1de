#pragma once

#include <string>

#include "common/gpu/launcher.hpp"

namespace rill::backend::math {

// The source of a kernel with each operation, cast and bit cast that the device can have.
std::string kernel_with_every_expression(const gpu::Traits& traits);

}  // namespace rill::backend::math
