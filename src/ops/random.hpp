// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/random.h>

#include "ops/common.hpp"
#include "ops/random/draw.hpp"

namespace rill::ops {

// `low + (high - low) * u`, for a uniform u from 0 up to but not including 1.
Array random_uniform(Draw& generator, const Array& low, const Array& high, rill_dtype dtype,
    const Dims& shape);

// `mean + deviation * z`, for a standard normal z. In a complex type, each part of z has
// variance 1/2.
Array random_normal(Draw& generator, const Array& mean, const Array& deviation, rill_dtype dtype,
    const Dims& shape);

// Integers from a range. Each value's probability is within 2^-128 of an equal share.
Array random_integers(Draw& generator, const Array& low, const Array& high, bool endpoint,
    rill_dtype dtype, const Dims& shape);

// 0 to `count - 1` in a random order, as int64.
Array random_permutation(Draw& generator, int64_t count);

// A copy of `x` with its slices along an axis in the order that `random_permutation` would give.
Array random_shuffled(Draw& generator, const Array& x, int32_t axis = 0);

}  // namespace rill::ops
