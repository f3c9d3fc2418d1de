#include "reference/numbers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <limits>

#include "common/dtype.hpp"

namespace rill::reference {
namespace {

int fraction_bits(rill_dtype dtype) {
  switch (part_of(dtype)) {
    case RILL_FLOAT16: return 10;
    case RILL_BFLOAT16: return 7;
    case RILL_FLOAT32: return 23;
    default: return 52;
  }
}

int exponent_bias(rill_dtype dtype) {
  return (1 << (bits_of(part_of(dtype)) - fraction_bits(dtype) - 2)) - 1;
}

int exponent_of(rill_dtype dtype, Real x) {
  return std::clamp(std::ilogb(x), 1 - exponent_bias(dtype), exponent_bias(dtype));
}

Real round_to(rill_dtype dtype, Real x) {
  if (!std::isfinite(x)) return x;
  const Real rounded = std::rint(x / ulp(dtype, x)) * ulp(dtype, x);
  return std::abs(rounded) >= overflow_limit(dtype) ? std::copysign(kInfinity, x) : rounded;
}

Real saturate(rill_dtype dtype, Real x) {
  if (std::isnan(x)) return 0;
  const Real span = std::ldexp(Real{1}, bits_of(dtype));
  const Real least = kind_of(dtype) == 'i' ? -span / 2 : 0;
  return std::clamp(std::trunc(x), least, least + span - 1) + 0;
}

uint64_t to_bits(rill_dtype dtype, Real x) {
  if (!is_inexact(dtype)) return static_cast<uint64_t>(static_cast<__int128_t>(x));
  const int fraction = fraction_bits(dtype);
  const uint64_t bias = exponent_bias(dtype);
  uint64_t bits = (2 * bias + 1) << fraction;
  if (std::isnan(x)) bits |= uint64_t{1} << (fraction - 1);
  if (std::isfinite(x)) {
    bits = ((exponent_of(dtype, x) + bias - 1) << fraction) +
           static_cast<uint64_t>(std::abs(x) / ulp(dtype, x));
  }
  return bits | static_cast<uint64_t>(std::signbit(x)) << (bits_of(dtype) - 1);
}

Real from_bits(rill_dtype dtype, uint64_t bits) {
  if (!is_inexact(dtype)) return wrap(dtype, bits);
  const int fraction = fraction_bits(dtype);
  const int bias = exponent_bias(dtype);
  const uint64_t one = uint64_t{1} << fraction;
  const int field = static_cast<int>(bits >> fraction) & (2 * bias + 1);
  const auto significand = static_cast<Real>(bits % one + (field > 0 ? one : 0));
  Real size = std::ldexp(significand, std::max(field, 1) - bias - fraction);
  if (field == 2 * bias + 1) size = bits % one == 0 ? kInfinity : std::nanl("");
  return bits >> (bits_of(dtype) - 1) != 0 ? -size : size;
}

}  // namespace

std::vector<rill_dtype> all_dtypes() {
  std::vector<rill_dtype> dtypes;
  for (rill_dtype dtype = RILL_BOOL; dtype <= RILL_COMPLEX128; ++dtype) dtypes.push_back(dtype);
  return dtypes;
}

const char* name_of(rill_dtype dtype) { return backend::dtype_name(dtype); }
char kind_of(rill_dtype dtype) { return backend::dtype_kind(dtype); }
int bits_of(rill_dtype dtype) { return 8 * backend::dtype_bytes(dtype); }
bool is_inexact(rill_dtype dtype) { return kind_of(dtype) == 'f' || kind_of(dtype) == 'c'; }

rill_dtype part_of(rill_dtype dtype) {
  if (dtype == RILL_COMPLEX64) return RILL_FLOAT32;
  return dtype == RILL_COMPLEX128 ? RILL_FLOAT64 : dtype;
}

Real ulp(rill_dtype dtype, Real x) {
  return std::ldexp(Real{1}, exponent_of(dtype, x) - fraction_bits(dtype));
}

Real overflow_limit(rill_dtype dtype) { return std::ldexp(Real{2}, exponent_bias(dtype)); }

Real wrap(rill_dtype integer_type, __int128_t value) {
  const __int128_t span = __int128_t{1} << bits_of(integer_type);
  const __int128_t low = value & (span - 1);
  return static_cast<Real>(kind_of(integer_type) == 'i' && low >= span / 2 ? low - span : low);
}

Number cast(rill_dtype from, rill_dtype to, Number value) {
  switch (kind_of(to)) {
    case 'b': return value != Number() ? 1 : 0;
    case 'f': return round_to(to, value.real());
    case 'c': return {round_to(to, value.real()), round_to(to, value.imag())};
    default:
      return is_inexact(from) ? saturate(to, value.real())
                              : wrap(to, static_cast<__int128_t>(value.real()));
  }
}

Bytes encode(rill_dtype dtype, const Numbers& numbers) {
  const rill_dtype part = part_of(dtype);
  Bytes bytes;
  const auto append = [&](Real x) {
    const uint64_t bits = to_bits(part, x);
    for (int shift = 0; shift < bits_of(part); shift += 8) {
      bytes.push_back(static_cast<std::byte>(bits >> shift));
    }
  };
  for (const Number& number : numbers) {
    append(number.real());
    if (part != dtype) append(number.imag());
  }
  return bytes;
}

Numbers decode(rill_dtype dtype, std::span<const std::byte> bytes) {
  const rill_dtype part = part_of(dtype);
  const auto take = [&] {
    uint64_t bits = 0;
    std::memcpy(&bits, bytes.data(), bits_of(part) / 8);
    bytes = bytes.subspan(bits_of(part) / 8);
    return from_bits(part, bits);
  };
  Numbers numbers;
  while (!bytes.empty()) {
    const Real re = take();
    numbers.emplace_back(re, part != dtype ? take() : 0);
  }
  return numbers;
}

std::string describe(Number number) {
  std::array<char, 80> text{};
  std::snprintf(text.data(), text.size(), "(%.20Lg, %.20Lg)", number.real(), number.imag());
  return text.data();
}

}  // namespace rill::reference
