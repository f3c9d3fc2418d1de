#include "core/base/scalar.hpp"

#include <bit>
#include <cmath>
#include <cstring>

#include "core/base/dtype.hpp"
#include "core/base/error.hpp"

namespace rill::core {
namespace {

template <class T>
rill_scalar_bits bits_of(T value, size_t bytes = sizeof(T)) {
  rill_scalar_bits bits{};
  std::memcpy(&bits, &value, bytes);
  return bits;
}

// Rounds once, to nearest even, to a 16-bit float with that many bits of fraction.
uint16_t half_bits(long double value, int fraction_bits) {
  const int infinity = 0x7fff >> fraction_bits << fraction_bits;
  const int sign = std::signbit(value) ? 0x8000 : 0;
  if (std::isnan(value)) return sign | infinity | 1 << (fraction_bits - 1);
  if (value == 0) return sign;
  const int bias = (1 << (14 - fraction_bits)) - 1;
  const int exponent = std::max(std::ilogb(value), 1 - bias);
  if (exponent > bias) return sign | infinity;
  // The leading bit, and any carry from rounding, add into the exponent's field.
  const auto units = std::lrint(std::ldexp(std::fabs(value), fraction_bits - exponent));
  return sign | (((exponent + bias - 1) << fraction_bits) + units);
}

}  // namespace

Scalar::Scalar(bool value) : Scalar(RILL_BOOL, bits_of(value)) {}
Scalar::Scalar(int64_t value) : Scalar(RILL_INT64, bits_of(value)) {}
Scalar::Scalar(uint64_t value)
    : Scalar(value > INT64_MAX ? RILL_UINT64 : RILL_INT64, bits_of(value)) {}
Scalar::Scalar(double value) : Scalar(RILL_FLOAT64, bits_of(value)) {}
Scalar::Scalar(std::complex<double> value) : Scalar(RILL_COMPLEX128, bits_of(value)) {}

__int128 Scalar::integer() const {
  if (dtype_ == RILL_INT64) return static_cast<int64_t>(bits_.words[0]);
  return bits_.words[0];
}

std::complex<double> Scalar::complex() const {
  if (!is_inexact(dtype_)) return static_cast<double>(integer());
  return {std::bit_cast<double>(bits_.words[0]), std::bit_cast<double>(bits_.words[1])};
}

bool Scalar::fits(rill_dtype dtype) const {
  return integer() >= lowest_of(dtype) && integer() <= highest_of(dtype);
}

rill_scalar_bits Scalar::bits_as(rill_dtype dtype) const {
  if (dtype == dtype_) return bits_;
  if (dtype == RILL_FLOAT32 && dtype_ == RILL_FLOAT64) return bits_of(static_cast<float>(real()));
  if (dtype_ == RILL_INT64) {
    const auto whole = static_cast<int64_t>(bits_.words[0]);
    if (dtype == RILL_FLOAT64) return bits_of(static_cast<double>(whole));
    if (is_integer(dtype) && fits(dtype)) {
      return {{bits_.words[0] & ~uint64_t{0} >> (64 - 8 * size_of(dtype)), 0}};
    }
  }
  if (dtype == RILL_BOOL) return bits_of(complex() != 0.0);
  if (is_complex(dtype_) && !is_complex(dtype)) {
    fail(RILL_ERROR_TYPE, "the complex scalar ", text(), " does not convert to ", name_of(dtype));
  }
  // long double holds every 64-bit integer, so nothing is rounded twice.
  const long double value = is_inexact(dtype_) ? real() : static_cast<long double>(integer());
  switch (dtype) {
    case RILL_FLOAT16: return bits_of(half_bits(value, 10));
    case RILL_BFLOAT16: return bits_of(half_bits(value, 7));
    case RILL_FLOAT32: return bits_of(static_cast<float>(value));
    case RILL_FLOAT64: return bits_of(static_cast<double>(value));
    case RILL_COMPLEX64:
      return bits_of(
          std::complex<float>(static_cast<float>(value), static_cast<float>(complex().imag())));
    case RILL_COMPLEX128: return bits_of(complex());
    default: break;
  }
  if (!(value > static_cast<long double>(lowest_of(dtype) - 1) &&
        value < static_cast<long double>(highest_of(dtype) + 1))) {
    fail(RILL_ERROR_OVERFLOW, "the scalar ", text(), " does not fit ", name_of(dtype));
  }
  return bits_of(is_inexact(dtype_) ? static_cast<__int128>(value) : integer(), size_of(dtype));
}

std::string Scalar::text() const {
  if (dtype_ == RILL_INT64) return text_of(static_cast<int64_t>(integer()));
  if (!is_inexact(dtype_)) return text_of(bits_.words[0]);
  if (!is_complex(dtype_)) return text_of(real());
  return text_of("(", real(), std::signbit(complex().imag()) ? "" : "+", complex().imag(), "j)");
}

__int128 lowest_of(rill_dtype dtype) { return is_signed(dtype) ? -highest_of(dtype) - 1 : 0; }

__int128 highest_of(rill_dtype dtype) {
  return (__int128{1} << (8 * size_of(dtype) - (is_signed(dtype) ? 1 : 0))) - 1;
}

Scalar integer_scalar(__int128 value) {
  return value < 0 ? Scalar(static_cast<int64_t>(value)) : Scalar(static_cast<uint64_t>(value));
}

}  // namespace rill::core
