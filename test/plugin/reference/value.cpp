#include "reference/value.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdio>
#include <cstring>

namespace rill::testing {
namespace {

template <class T>
T read_as(const void* buffer, int64_t place) {
  T element;
  std::memcpy(&element, static_cast<const T*>(buffer) + place, sizeof element);
  return element;
}

template <class T>
void write_as(void* buffer, int64_t place, T element) {
  std::memcpy(static_cast<T*>(buffer) + place, &element, sizeof element);
}

double round_to_half(long double x, int digits, int least_exponent, double largest) {
  if (x == 0 || !std::isfinite(x)) return static_cast<double>(x);
  const int unit = std::max(std::ilogb(x), least_exponent) - (digits - 1);
  const auto rounded = static_cast<double>(std::ldexp(std::rint(std::ldexp(x, -unit)), unit));
  return std::abs(rounded) > largest ? std::copysign(HUGE_VAL, rounded) : rounded;
}

template <class Real>
double round_to(Real x, rill_dtype dtype) {
  switch (dtype) {
    case RILL_FLOAT16: return round_to_half(x, 11, -14, 65504);
    case RILL_BFLOAT16: return round_to_half(x, 8, -126, 0x1.fep127);
    case RILL_FLOAT32:
    case RILL_COMPLEX64: return static_cast<float>(x);
    default: return static_cast<double>(x);
  }
}

double decode_float16(uint16_t bits) {
  const int exponent = (bits >> 10) & 31;
  const int fraction = bits & 1023;
  double size =
      exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(fraction + 1024, exponent - 25);
  if (exponent == 31) size = fraction == 0 ? HUGE_VAL : NAN;
  return (bits & 0x8000) != 0 ? -size : size;
}

uint16_t encode_float16(double x) {
  const int sign = std::signbit(x) ? 0x8000 : 0;
  if (!std::isfinite(x)) return sign | (std::isnan(x) ? 0x7e00 : 0x7c00);
  const int exponent = x == 0 ? -14 : std::max(std::ilogb(x), -14);
  return sign |
         (((exponent + 14) << 10) + static_cast<int>(std::ldexp(std::abs(x), 10 - exponent)));
}

int64_t saturate(double x, rill_dtype dtype) {
  if (std::isnan(x)) return 0;
  const int bits = 8 * dtype_bytes(dtype);
  if (dtype_kind(dtype) == 'u') {
    return static_cast<int64_t>(
        static_cast<uint64_t>(std::clamp<long double>(x, 0, std::ldexp(1.0L, bits) - 1)));
  }
  const long double limit = std::ldexp(1.0L, bits - 1);
  return static_cast<int64_t>(std::clamp<long double>(x, -limit, limit - 1));
}

}  // namespace

Value narrow(Value value, rill_dtype dtype) {
  if (is_inexact(dtype)) {
    return {0, round_to(value.re, dtype), dtype_kind(dtype) == 'c' ? round_to(value.im, dtype) : 0};
  }
  if (dtype == RILL_BOOL) return {value.integer & 1};
  const int spare = 64 - 8 * dtype_bytes(dtype);
  const uint64_t high = static_cast<uint64_t>(value.integer) << spare;
  if (dtype_kind(dtype) == 'u') return {static_cast<int64_t>(high >> spare)};
  return {static_cast<int64_t>(high) >> spare};
}

Value convert(Value value, rill_dtype from, rill_dtype to) {
  if (to == RILL_BOOL) return {value.integer != 0 || value.re != 0 ? 1 : 0};
  if (is_inexact(from) == is_inexact(to)) return narrow(value, to);
  if (is_inexact(from)) return {saturate(value.re, to)};
  const long double exact = from == RILL_UINT64
                                ? static_cast<long double>(static_cast<uint64_t>(value.integer))
                                : static_cast<long double>(value.integer);
  return {0, round_to(exact, to)};
}

Value read_element(const void* buffer, int64_t place, rill_dtype dtype) {
  switch (dtype) {
    case RILL_BOOL:
    case RILL_UINT8: return {read_as<uint8_t>(buffer, place)};
    case RILL_INT8: return {read_as<int8_t>(buffer, place)};
    case RILL_INT16: return {read_as<int16_t>(buffer, place)};
    case RILL_UINT16: return {read_as<uint16_t>(buffer, place)};
    case RILL_INT32: return {read_as<int32_t>(buffer, place)};
    case RILL_UINT32: return {read_as<uint32_t>(buffer, place)};
    case RILL_FLOAT16: return {0, decode_float16(read_as<uint16_t>(buffer, place))};
    case RILL_BFLOAT16:
      return {0, std::bit_cast<float>(uint32_t{read_as<uint16_t>(buffer, place)} << 16)};
    case RILL_FLOAT32: return {0, read_as<float>(buffer, place)};
    case RILL_FLOAT64: return {0, read_as<double>(buffer, place)};
    case RILL_COMPLEX64:
      return {0, read_as<float>(buffer, 2 * place), read_as<float>(buffer, 2 * place + 1)};
    case RILL_COMPLEX128:
      return {0, read_as<double>(buffer, 2 * place), read_as<double>(buffer, 2 * place + 1)};
    default: return {read_as<int64_t>(buffer, place)};
  }
}

void write_element(void* buffer, int64_t place, rill_dtype dtype, Value value) {
  value = narrow(value, dtype);
  const auto single = static_cast<float>(value.re);
  switch (dtype) {
    case RILL_FLOAT16: return write_as(buffer, place, encode_float16(value.re));
    case RILL_BFLOAT16:
      return write_as<uint16_t>(buffer, place, std::bit_cast<uint32_t>(single) >> 16);
    case RILL_FLOAT32: return write_as(buffer, place, single);
    case RILL_FLOAT64: return write_as(buffer, place, value.re);
    case RILL_COMPLEX64:
      return write_as(buffer, place, std::array{single, static_cast<float>(value.im)});
    case RILL_COMPLEX128: return write_as(buffer, place, std::array{value.re, value.im});
    default:
      std::memcpy(static_cast<char*>(buffer) + place * dtype_bytes(dtype), &value.integer,
                  dtype_bytes(dtype));
  }
}

bool is_nan(Value value) { return std::isnan(value.re) || std::isnan(value.im); }

bool is_less(Value a, Value b, rill_dtype dtype) {
  if (is_inexact(dtype)) return a.re < b.re;
  if (dtype != RILL_UINT64) return a.integer < b.integer;
  return static_cast<uint64_t>(a.integer) < static_cast<uint64_t>(b.integer);
}

bool sorts_before(Value a, Value b, rill_dtype dtype) {
  return is_less(a, b, dtype) || (is_nan(b) && !is_nan(a));
}

std::string to_text(Value value, rill_dtype dtype) {
  if (dtype == RILL_UINT64) return std::to_string(static_cast<uint64_t>(value.integer));
  if (!is_inexact(dtype)) return std::to_string(value.integer);
  const int digits = dtype == RILL_FLOAT64 || dtype == RILL_COMPLEX128 ? 17 : 9;
  std::array<char, 64> text{};
  std::snprintf(text.data(), text.size(), dtype_kind(dtype) == 'c' ? "%.*g%+.*gi" : "%.*g", digits,
                value.re, digits, value.im);
  return text.data();
}

}  // namespace rill::testing
