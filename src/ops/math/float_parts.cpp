// Taking floats apart and putting them together, exactly.
#include <cmath>

#include "ops/math.hpp"
#include "ops/math/operand_types.hpp"

namespace rill::ops {
namespace {

// Of float32 or float64.
struct FloatFormat {
  explicit FloatFormat(rill_dtype type)
      : dtype(type),
        bits_type(type == RILL_FLOAT32 ? RILL_INT32 : RILL_INT64),
        fraction_bits(type == RILL_FLOAT32 ? 23 : 52),
        bias(type == RILL_FLOAT32 ? 127 : 1023) {}

  // For the exponent of a normal number.
  Array power_of_two(const Array& exponent) const {
    return bitcast_step((convert(exponent, bits_type) + bias) << fraction_bits, dtype);
  }

  rill_dtype dtype;
  rill_dtype bits_type;
  int fraction_bits;
  int bias;
};

// Halves give float32.
Significand wide_significand(const Array& x) {
  const FloatFormat format(without_half(x.dtype));
  const Array wide = convert(x, format.dtype);
  const Array is_subnormal = abs(wide) < std::ldexp(1.0, 1 - format.bias);
  const Array normal = where(is_subnormal, wide * std::ldexp(1.0, format.fraction_bits), wide);
  const Array bits = bitcast_step(normal, format.bits_type);
  const Array own = ((bits >> format.fraction_bits) & (2 * format.bias + 1)) - (format.bias - 1);
  const Array exponent = where(is_subnormal, own - format.fraction_bits, own);
  const Array has_exponent = isfinite(wide) & (wide != 0);
  return {
      where(has_exponent, bitcast_step(bits - (own << format.fraction_bits), format.dtype), wide),
      convert(where(has_exponent, exponent, 0), RILL_INT32)};
}

}  // namespace

Significand frexp(const Array& x, const Request& request) {
  const Array values = as_real_float(x);
  auto [mantissa, exponent] = wide_significand(values);
  return {fitted_to_out(convert(mantissa, values.dtype), request), std::move(exponent)};
}

Array ldexp(const Array& x1, const Array& x2) {
  if (is_inexact(x2.dtype) || x2.dtype == RILL_UINT64) {
    fail(RILL_ERROR_TYPE, "x2 is ", name_of(x2.dtype), ", not an integer type that int64 holds");
  }
  const Array values = as_real_float(x1);
  const auto [mantissa, exponent] = wide_significand(values);
  const FloatFormat format(mantissa.dtype);
  // Beyond these every result is zero or infinite.
  const int limit = format.bias + format.fraction_bits + 2;
  const Array shift = clip(convert(x2, RILL_INT64), weak(-2 * limit), weak(2 * limit));
  const Array total = clip(shift + exponent, weak(-limit), weak(limit));
  // Each half is a normal number's exponent, and only the second product rounds.
  const Array half = total >> 1;
  return convert(mantissa * format.power_of_two(half) * format.power_of_two(total - half),
                 values.dtype);
}

FractionAndWhole modf(const Array& x, const Request& request) {
  const Array values = as_real_float(x);
  Array whole = trunc(values);
  const Array fraction = copysign(where(isinf(values), 0, values - whole), values);
  return {fitted_to_out(fraction, request), std::move(whole)};
}

Array spacing(const Array& x) {
  const Array values = as_real_float(x);
  const Array infinity = constant(HUGE_VAL, values.dtype);
  // As in NumPy, float16 steps up whatever its sign.
  const Array far =
      values.dtype == RILL_FLOAT16 ? infinity : where(values < 0, -infinity, infinity);
  return where(isinf(values), std::nan(""), nextafter(values, far) - values);
}

}  // namespace rill::ops
