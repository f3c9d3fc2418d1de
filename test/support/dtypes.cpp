#include "support/dtypes.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace rill::test {
namespace {

struct Format {
  char kind;
  int bytes;
};

Format format_of(DType dtype) {
  static constexpr Format kFormats[] = {
#define RILL_DTYPE(constant, name, kind, bytes) {kind, bytes},
#include <rill/dtypes.def>
#undef RILL_DTYPE
  };
  return kFormats[c_type(dtype) - RILL_BOOL];
}

struct FloatFormat {
  int fraction_bits;
  int bias;
};

FloatFormat float_format_of(DType dtype) {
  if (dtype == kFloat16) return {10, 15};
  if (dtype == kBfloat16) return {7, 127};
  if (dtype == kFloat32 || dtype == kComplex64) return {23, 127};
  return {52, 1023};
}

Real power_of_two(int exponent) { return std::ldexp(Real{1}, exponent); }

int exponent_of(Real x, FloatFormat format) { return std::max(std::ilogb(x), 1 - format.bias); }

Real round_float(DType dtype, Real x) {
  if (dtype == kFloat32 || dtype == kComplex64) return static_cast<float>(x);
  if (dtype == kFloat64 || dtype == kComplex128) return static_cast<double>(x);
  if (x == 0 || !std::isfinite(x)) return x;
  const FloatFormat format = float_format_of(dtype);
  const Real spacing = power_of_two(exponent_of(x, format) - format.fraction_bits);
  const Real rounded = std::nearbyint(x / spacing) * spacing;
  return std::fabs(rounded) > highest_of(dtype) ? std::copysign(kInf, x) : rounded;
}

Real wrap_integer(DType dtype, Real x) {
  const Real span = power_of_two(8 * format_of(dtype).bytes);
  Real wrapped = std::fmod(std::trunc(x), span);
  if (wrapped < lowest_of(dtype)) wrapped += span;
  if (wrapped > highest_of(dtype)) wrapped -= span;
  return wrapped == 0 ? 0 : wrapped;
}

uint64_t encode_half(FloatFormat format, Real x) {
  const uint64_t sign = std::signbit(x) ? 0x8000 : 0;
  const uint64_t infinity = uint64_t(2 * format.bias + 1) << format.fraction_bits;
  if (std::isnan(x)) return sign | infinity | uint64_t{1} << (format.fraction_bits - 1);
  if (std::isinf(x)) return sign | infinity;
  const int exponent = exponent_of(x, format);
  // The leading bit of a normal number carries into the exponent field.
  const auto digits = uint64_t(std::ldexp(std::fabs(x), format.fraction_bits - exponent));
  return sign | ((uint64_t(exponent + format.bias - 1) << format.fraction_bits) + digits);
}

Real decode_half(FloatFormat format, uint64_t bits) {
  const int field = static_cast<int>(bits & 0x7fff) >> format.fraction_bits;
  const Real fraction =
      std::ldexp(Real(bits & ((1U << format.fraction_bits) - 1)), -format.fraction_bits);
  Real magnitude = std::ldexp(fraction + (field > 0 ? 1 : 0), std::max(field, 1) - format.bias);
  if (field == 2 * format.bias + 1) magnitude = fraction == 0 ? kInf : kNan;
  return (bits & 0x8000) != 0 ? -magnitude : magnitude;
}

template <class Part>
void encode_parts(Value value, void* bytes, size_t size) {
  const Part parts[] = {static_cast<Part>(value.real()), static_cast<Part>(value.imag())};
  std::memcpy(bytes, parts, size);
}

template <class Part>
Value decode_parts(const void* bytes, size_t size) {
  Part parts[2] = {};
  std::memcpy(parts, bytes, size);
  return {parts[0], parts[1]};
}

}  // namespace

char kind_of(DType dtype) { return format_of(dtype).kind; }

bool is_inexact(DType dtype) { return kind_of(dtype) == 'f' || kind_of(dtype) == 'c'; }

Real epsilon_of(DType dtype) {
  return is_inexact(dtype) ? power_of_two(-float_format_of(dtype).fraction_bits) : 0;
}

Real highest_of(DType dtype) {
  const Format format = format_of(dtype);
  if (is_inexact(dtype)) return std::ldexp(2 - epsilon_of(dtype), float_format_of(dtype).bias);
  if (format.kind == 'b') return 1;
  return power_of_two(8 * format.bytes - (format.kind == 'i' ? 1 : 0)) - 1;
}

Real lowest_of(DType dtype) {
  if (is_inexact(dtype)) return -highest_of(dtype);
  return kind_of(dtype) == 'i' ? -highest_of(dtype) - 1 : 0;
}

Value round_to(DType dtype, Value value) {
  switch (kind_of(dtype)) {
    case 'b': return value != Value(0) ? 1 : 0;
    case 'f': return round_float(dtype, value.real());
    case 'c': return {round_float(dtype, value.real()), round_float(dtype, value.imag())};
    default: return wrap_integer(dtype, value.real());
  }
}

void encode(DType dtype, Value value, void* bytes) {
  const Format format = format_of(dtype);
  if (dtype == kFloat32 || dtype == kComplex64) {
    encode_parts<float>(value, bytes, format.bytes);
  } else if (dtype == kFloat64 || dtype == kComplex128) {
    encode_parts<double>(value, bytes, format.bytes);
  } else {
    const Real x = value.real();
    const uint64_t bits = format.kind == 'f'
                              ? encode_half(float_format_of(dtype), x)
                              : static_cast<uint64_t>(x < 0 ? x + power_of_two(64) : x);
    std::memcpy(bytes, &bits, format.bytes);
  }
}

Value decode(DType dtype, const void* bytes) {
  const Format format = format_of(dtype);
  if (dtype == kFloat32 || dtype == kComplex64) return decode_parts<float>(bytes, format.bytes);
  if (dtype == kFloat64 || dtype == kComplex128) return decode_parts<double>(bytes, format.bytes);
  uint64_t bits = 0;
  std::memcpy(&bits, bytes, format.bytes);
  if (format.kind == 'f') return decode_half(float_format_of(dtype), bits);
  // A bool's byte is kept as it is, so that one other than 0 or 1 shows.
  return format.kind == 'i' ? wrap_integer(dtype, Real(bits)) : Real(bits);
}

}  // namespace rill::test
