// The shared source and the table's formulas, compiled as C++. Use them through scalar.hpp.
//
// The files in shared/ keep to the C that C++, CUDA and OpenCL all accept. Each definition starts a
// line with RILL_FUNCTION, follows those that it calls, and may use these names:
//
//   T      the integer or real type     U      the unsigned type of T's size
//   C      T's complex type             W      U, but at least 32 bits, so it never becomes int
//   kBits  T's width                    u16, u32, u64, f32, and the constants of constants.def
//
// OpenCL picks an overload of a math function by exact type, so cast literal arguments to T.
#pragma once

#include <rill/program.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>
#include <type_traits>

namespace rill::backend::math {

template <class T>
struct Complex {
  T re, im;
};

namespace detail {

using u16 = uint16_t;
using u32 = uint32_t;
using u64 = uint64_t;
using f32 = float;

// NOLINTBEGIN(misc-unused-using-decls): the formulas use them once they are instantiated.
using std::acos, std::acosh, std::asin, std::asinh, std::atan, std::atan2, std::atanh, std::cbrt,
    std::ceil, std::copysign, std::cos, std::cosh, std::erf, std::erfc, std::exp, std::expm1,
    std::fabs, std::floor, std::fma, std::fmod, std::hypot, std::log, std::log10, std::log1p,
    std::log2, std::nextafter, std::pow, std::rint, std::sin, std::sinh, std::sqrt, std::tan,
    std::tanh, std::trunc;
// NOLINTEND(misc-unused-using-decls)

// std::lgamma writes a global, on which threads would race.
template <class T>
T lgamma(T a) {
  int sign = 0;
  return static_cast<T>(::lgamma_r(a, &sign));
}

template <int Operation>
struct Row {};

// GCC's vectoriser fuses a complex product's multiplies and adds, even under -ffp-contract=off.
#if __has_builtin(__builtin_assoc_barrier)
#define RILL_ROUNDED __builtin_assoc_barrier
#else
#define RILL_ROUNDED
#endif
#define RILL_NONE nullptr
#define RILL_UNROLL _Pragma("GCC unroll 16")
#define RILL_FUNCTION [[gnu::always_inline]] static
#define RILL_FORMULA(name, Type, formula)                                                        \
  [[gnu::always_inline]] static auto compute(Row<RILL_OP_##name>, [[maybe_unused]] int result,   \
                                             [[maybe_unused]] Type a, [[maybe_unused]] Type b,   \
                                             [[maybe_unused]] Type c, [[maybe_unused]] Type d) { \
    return formula;                                                                              \
  }

template <class T>
struct IntegerMath {
  using U = std::make_unsigned_t<T>;
  using W = std::conditional_t<sizeof(T) == 8, u64, u32>;
  static constexpr int kBits = 8 * sizeof(T);

  RILL_FUNCTION u64 int_multiply_high(u64 a, u64 b) {
    return static_cast<u64>(static_cast<__uint128_t>(a) * b >> 64);
  }
#include "common/math/shared/integer.inc"

#define RILL_OPERATION(name, arity, rule, cost, integer, real, complex, ...) \
  RILL_FORMULA(name, T, integer)
#define RILL_INTERNAL_OPERATION RILL_OPERATION
#include <rill/operations.def>
};

template <class T>
struct FloatMath {
  using U = std::conditional_t<sizeof(T) == 8, u64, u32>;
  using C = Complex<T>;
  static constexpr int kBits = 8 * sizeof(T);
#define RILL_CONSTANT(name, value) static constexpr T name = value;
#include "common/math/shared/constants.def"

  RILL_FUNCTION U real_to_bits(T a) { return std::bit_cast<U>(a); }
  RILL_FUNCTION T real_from_bits(U bits) { return std::bit_cast<T>(bits); }
#include "common/math/shared/real.inc"

#include "common/math/shared/complex_arithmetic.inc"

// The rest is too long to gain from inlining.
#undef RILL_FUNCTION
#define RILL_FUNCTION static
#include "common/math/shared/complex_exponential.inc"
#include "common/math/shared/complex_trigonometric.inc"
#include "common/math/shared/samplers.inc"

#define RILL_OPERATION(name, arity, rule, cost, integer, real, complex, ...) \
  RILL_FORMULA(name, T, real) RILL_FORMULA(name, C, complex)
#define RILL_INTERNAL_OPERATION RILL_OPERATION
#include <rill/operations.def>
};

#undef RILL_FORMULA
#undef RILL_FUNCTION
#undef RILL_UNROLL
#undef RILL_NONE
#undef RILL_ROUNDED

}  // namespace detail
}  // namespace rill::backend::math
