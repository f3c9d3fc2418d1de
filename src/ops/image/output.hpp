// The `output` of scipy.ndimage, which is the type that a result takes whatever it is computed in.
#pragma once

#include "ops/common.hpp"

namespace rill::ops {

// `output`, or else `natural`. Fails if only `natural` is complex.
rill_dtype output_type(rill_dtype natural, rill_dtype output);
// The type that keeps the fractions of values of x on their way to that output.
rill_dtype fraction_type(const Array& x, rill_dtype output);
// Fails if the fill is complex and the values are not.
void check_real_fill(const Array& fill, rill_dtype values);
// Integers are truncated and wrap around, but 99.99999999999999 is taken for 100.
Array as_output(const Array& values, rill_dtype output);
// Integers are the nearest that the type has.
Array rounded_to_output(const Array& values, rill_dtype output);

// Values may go straight to `out` only if they need no conversion.
inline Request if_final(const Request& request, bool is_final) {
  return is_final ? request : Request();
}

}  // namespace rill::ops
