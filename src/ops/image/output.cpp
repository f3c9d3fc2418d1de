#include "ops/image/output.hpp"

#include "ops/math.hpp"

namespace rill::ops {

rill_dtype output_type(rill_dtype natural, rill_dtype output) {
  const rill_dtype dtype = dtype_or(output, natural);
  if (is_complex(natural) && !is_complex(dtype)) {
    fail(RILL_ERROR_TYPE, "output is ", name_of(dtype), ", and the result is complex");
  }
  return dtype;
}

rill_dtype fraction_type(const Array& x, rill_dtype output) {
  return is_inexact(output) ? promote(x.dtype, output) : RILL_FLOAT64;
}

void check_real_fill(const Array& fill, rill_dtype values) {
  if (is_complex(fill.dtype) && !is_complex(values)) {
    fail(RILL_ERROR_TYPE, "cval is ", fill.scalar().text(), ", and the result is real");
  }
}

Array as_output(const Array& values, rill_dtype output) {
  if (!is_float(values.dtype) || is_inexact(output)) return convert(values, output);
  const Array whole = round(values);
  const Array is_whole = abs(values - whole) < (abs(whole) + 1) * 0x1p-44;
  const rill_dtype widest = output == RILL_UINT64 ? RILL_UINT64 : RILL_INT64;
  return convert(convert(where(is_whole, whole, values), widest), output);
}

Array rounded_to_output(const Array& values, rill_dtype output) {
  if (!is_integer(output)) return as_output(values, output);
  const Array lowest = weak(static_cast<double>(lowest_of(output)));
  const Array highest = weak(static_cast<double>(highest_of(output)));
  return convert(clip(values + copysign(0.5, values), lowest, highest), output);
}

}  // namespace rill::ops
