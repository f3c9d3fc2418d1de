// What the interpolations share.
#pragma once

#include "ops/common.hpp"

namespace rill::ops {

// `asked`, which must be inexact and take values of `dtype`; by default `dtype`, or float64 for
// integers.
rill_dtype inexact_result_type(rill_dtype dtype, rill_dtype asked);

// Applies `line`, which takes reals, to each part of two values, so that neither spoils the other.
template <class Line>
Array by_parts(const Array& low, const Array& high, const Line& line) {
  if (!is_complex(low.dtype)) return line(low, high);
  const Array real = line(real_part(low), real_part(high));
  return complex(real, line(imag_part(low), imag_part(high)));
}

}  // namespace rill::ops
