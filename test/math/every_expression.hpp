#pragma once

#include <rill/types.h>

#include <string>

#include "common/gpu/launcher.hpp"

namespace rill::backend::math {

// Kernels for each operation, cast and bit cast that the device can have, on one type or on all.
std::string every_expression(const gpu::Traits& traits, rill_dtype only = RILL_DTYPE_DEFAULT);
// The special functions, which that leaves out since they take long to optimise.
std::string every_special_function(const gpu::Traits& traits);

}  // namespace rill::backend::math
