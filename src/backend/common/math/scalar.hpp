// APPLY and CAST of program.h on one element, for the host. The simple ones have no branches, so
// loops over them vectorise (given -fno-trapping-math and -fno-math-errno).
#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "common/math/formulas.hpp"
#include "common/math/table.hpp"

namespace rill::backend::math {

struct Float16 {
  uint16_t bits;
};
struct BFloat16 {
  uint16_t bits;
};
struct Bool {
  uint8_t value;
};

template <class T>
inline constexpr bool kIsComplex = false;
template <class T>
inline constexpr bool kIsComplex<Complex<T>> = true;

namespace detail {

template <class T>
struct MathOf {
  using Type = std::conditional_t<std::is_integral_v<T>, IntegerMath<T>, FloatMath<T>>;
  static constexpr char kKind = std::is_integral_v<T> ? 'i' : 'f';
};
template <class T>
struct MathOf<Complex<T>> {
  using Type = FloatMath<T>;
  static constexpr char kKind = 'c';
};

[[gnu::always_inline]] inline float from_float16(uint16_t bits) {
  const uint32_t size = bits & 0x7FFFU;
  const uint32_t normal = (size << 13) + (size >= 0x7C00 ? 0x70000000U : 0x38000000U);
  const float subnormal = static_cast<float>(static_cast<int32_t>(size)) * 0x1p-24F;
  const uint32_t use_subnormal = size < 0x400 ? ~0U : 0U;
  return std::bit_cast<float>((std::bit_cast<uint32_t>(subnormal) & use_subnormal) |
                              (normal & ~use_subnormal) | (bits & 0x8000U) << 16);
}

[[gnu::always_inline]] inline uint16_t to_float16(float a) {
  const auto bits = std::bit_cast<uint32_t>(a);
  const uint32_t size = bits & 0x7FFFFFFFU;
  const uint32_t normal = (size - 0x38000000U + 0xFFF + (size >> 13 & 1)) >> 13;
  // Floats near 0.5 are spaced as float16's subnormals are, so the addition does the rounding.
  const uint32_t subnormal = std::bit_cast<uint32_t>(std::bit_cast<float>(size) + 0.5F) & 0x7FF;
  const uint32_t use_subnormal = size < 0x38800000U ? ~0U : 0U;
  const uint32_t finite = (subnormal & use_subnormal) | (normal & ~use_subnormal);
  const uint32_t beyond = size > 0x7F800000U ? 0x7E00 : 0x7C00;
  return static_cast<uint16_t>((size >= 0x47800000U ? beyond : finite) | (bits >> 16 & 0x8000));
}

template <class To, class From>
[[gnu::always_inline]] inline To saturate(From a) {
  using Limits = std::numeric_limits<To>;
  constexpr auto kLeast = static_cast<From>(Limits::min());
  constexpr From kPastMost = 2 * static_cast<From>(To{1} << (Limits::digits - 1));
  const From raised = a < kLeast ? kLeast : a;
  const auto truncated = static_cast<To>(raised < kPastMost ? raised : From{0});
  return static_cast<To>(truncated | (a >= kPastMost ? Limits::max() : To{0}));
}

// A float that rounds to the half type as `a` would.
template <class Half, class From>
[[gnu::always_inline]] inline float before_rounding(From a) {
  if constexpr (std::is_same_v<From, double>) {
    return FloatMath<double>::real_round_to_odd(a);
  } else if constexpr (std::is_integral_v<From> && sizeof(From) > 2 &&
                       std::is_same_v<Half, BFloat16>) {
    return IntegerMath<From>::int_round_to_odd(a);
  } else {
    return static_cast<float>(a);
  }
}

}  // namespace detail

// Whether the table has a formula for T's kind.
template <int Operation, class T>
inline constexpr bool kDefined =
    !kOperationFacts[Operation].formula(detail::MathOf<T>::kKind).empty();

// T is an integer type, float, double or a Complex. A bool, in or out, is a uint8_t.
template <int Operation, int Result = 0, class T>
[[gnu::always_inline]] inline auto apply(T a, T b = {}, T c = {}, T d = {}) {
  static_assert(kDefined<Operation, T>);
  const auto result =
      detail::MathOf<T>::Type::compute(detail::Row<Operation>{}, Result, a, b, c, d);
  if constexpr (kOperationFacts[Operation].gives_bool()) {
    return static_cast<uint8_t>(result);
  } else if constexpr (std::is_integral_v<T>) {
    return static_cast<T>(result);
  } else {
    return result;
  }
}

// Real to real, where Bool, Float16 and BFloat16 count as real, or complex to complex.
template <class To, class From>
[[gnu::always_inline]] inline To convert(From a) {
  using Single = detail::FloatMath<float>;
  if constexpr (std::is_same_v<To, From>) {
    return a;
  } else if constexpr (kIsComplex<From>) {
    return {static_cast<decltype(To::re)>(a.re), static_cast<decltype(To::re)>(a.im)};
  } else if constexpr (std::is_same_v<From, Bool>) {
    return convert<To>(a.value);
  } else if constexpr (std::is_same_v<From, Float16>) {
    return convert<To>(detail::from_float16(a.bits));
  } else if constexpr (std::is_same_v<From, BFloat16>) {
    return convert<To>(Single::real_from_bfloat16(a.bits));
  } else if constexpr (std::is_same_v<To, Bool>) {
    return {static_cast<uint8_t>(a != 0)};
  } else if constexpr (std::is_same_v<To, Float16>) {
    return {detail::to_float16(detail::before_rounding<To>(a))};
  } else if constexpr (std::is_same_v<To, BFloat16>) {
    return {Single::real_to_bfloat16(detail::before_rounding<To>(a))};
  } else if constexpr (std::is_integral_v<To> && std::is_floating_point_v<From>) {
    return detail::saturate<To>(a);
  } else {
    return static_cast<To>(a);
  }
}

}  // namespace rill::backend::math
