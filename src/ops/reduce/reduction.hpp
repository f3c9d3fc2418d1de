// Reductions with NumPy's types, for composing other operations. The reduced axes are dropped.
#pragma once

#include <functional>

#include "ops/view.hpp"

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
// How many values are not NaN, as int32 or int64.
Array count_numbers(const Array& x, const Axes& axes);
// A caller's mask, checked and in the shape of x.
Array mask_over(const Array& mask, const Array& x);
// Waits to learn whether any element of a bool array is true.
bool read_any(const Array& mask);

// A reduction with a caller's arguments. `compute` takes x and the axes in rising order.
template <class Compute>
Array over_axes(const Array& x, const AxisList& axes, bool keepdims, const Compute& compute) {
  Axes rising = axes.of(x.rank());
  std::sort(rising.begin(), rising.end());
  Array reduced = compute(strong(x), rising);
  return keepdims ? expand_dims(reduced, rising) : reduced;
}

// The same for a mean or a spread. `compute` gets x in an inexact type, and may widen halves.
using Statistic = std::function<Array(const Array& x, const Axes& axes, double correction)>;
Array statistic_over_axes(const Array& x, const AxisList& axes, bool keepdims, double correction,
                          const Request& request, const Statistic& compute);

}  // namespace rill::ops
