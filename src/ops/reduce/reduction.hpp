// Reductions with NumPy's types, for composing other operations. The reduced axes are dropped.
#pragma once

#include "ops/common.hpp"

namespace rill::ops {

// bool and narrow integers widen to 64 bits.
rill_dtype sum_type(rill_dtype dtype);
// The type of a mean: `asked`, which must be inexact, or by default float64 for bool and integers.
rill_dtype statistic_type(rill_dtype dtype, rill_dtype asked = RILL_DTYPE_DEFAULT);
// The type in which backends combine values of `dtype`, and the combiner that they use for it.
std::pair<rill_dtype, int> combining(rill_dtype dtype, int combiner);

// How many elements go into each result.
int64_t reduced_count(const Array& x, const Axes& axes);
// Part by part, which is exact where a complex division is not.
Array divide_by_real(const Array& x, const Array& divisor);
Array squared_magnitude(const Array& x);

// In x's own type, or int64 for a position. Halves combine as float32.
Array reduce(const Array& x, int combiner, const Axes& axes);
// For an inexact x, which gives float32 if it is a half.
Array mean(const Array& x, const Axes& axes);
Array variance(const Array& x, const Axes& axes, double correction);
// How many values are not NaN, as int32 or int64.
Array count_numbers(const Array& x, const Axes& axes);
// Waits to learn whether any element of a bool array is true.
bool read_any(const Array& mask);
// Puts the reduced axes back with length 1.
Array keep_dims(Array reduced, Axes axes);

}  // namespace rill::ops
