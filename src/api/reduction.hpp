// Reductions with NumPy's types, for composing other operations. The reduced axes are dropped.
#pragma once

#include "core/array.hpp"

namespace rill::api {

// bool and narrow integers widen to 64 bits.
rill_dtype sum_type(rill_dtype dtype);
// The type in which backends combine values of `dtype`, and the combiner that they use for it.
std::pair<rill_dtype, int> combining(rill_dtype dtype, int combiner);

// In x's own type, or int64 for a position. Halves combine as float32.
core::Array reduce(const core::Context& context, const core::Array& x, int combiner,
                   const core::Axes& axes);
// For an inexact x, which gives float32 if it is a half.
core::Array mean(const core::Context& context, const core::Array& x, const core::Axes& axes);
core::Array variance(const core::Context& context, const core::Array& x, const core::Axes& axes,
                     double correction);
// Puts the reduced axes back with length 1.
core::Array keep_dims(core::Array reduced, core::Axes axes);

}  // namespace rill::api
