// Reductions with NumPy's types, for composing other operations. The reduced axes are dropped.
#pragma once

#include "core/array.hpp"

namespace rill::api {

// bool and narrow integers widen to 64 bits.
rill_dtype sum_type(rill_dtype dtype);
// The type of a mean: `asked`, which must be inexact, or by default float64 for bool and integers.
rill_dtype statistic_type(rill_dtype dtype, rill_dtype asked = RILL_DTYPE_DEFAULT);
// The type in which backends combine values of `dtype`, and the combiner that they use for it.
std::pair<rill_dtype, int> combining(rill_dtype dtype, int combiner);

// How many elements go into each result.
int64_t reduced_count(const core::Array& x, const core::Axes& axes);
// Part by part, which is exact where a complex division is not.
core::Array divide_by_real(const core::Context& context, const core::Array& x,
                           const core::Array& divisor);
core::Array squared_magnitude(const core::Context& context, const core::Array& x);

// In x's own type, or int64 for a position. Halves combine as float32.
core::Array reduce(const core::Context& context, const core::Array& x, int combiner,
                   const core::Axes& axes);
// For an inexact x, which gives float32 if it is a half.
core::Array mean(const core::Context& context, const core::Array& x, const core::Axes& axes);
core::Array variance(const core::Context& context, const core::Array& x, const core::Axes& axes,
                     double correction);
// How many values are not NaN, as int32 or int64.
core::Array count_numbers(const core::Context& context, const core::Array& x,
                          const core::Axes& axes);
// Waits to learn whether any element of a bool array is true.
bool read_any(const core::Context& context, const core::Array& mask);
// Puts the reduced axes back with length 1.
core::Array keep_dims(core::Array reduced, core::Axes axes);

}  // namespace rill::api
