// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/elementwise.h>
#include <rill/mul_add.h>

#include "ops/common.hpp"

namespace rill::ops {

// `x` held between two bounds, in the type that the three promote to.
Array clip(const Array& x, const Array& low, const Array& high, const Request& request = {});

// `a * x + b * y` in one pass, with the types and the rounding of those three steps.
Array mul_add(const Array& a, const Array& x, const Array& b, const Array& y,
    const Request& request = {});

}  // namespace rill::ops
