#include "reference/operations.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <limits>
#include <numbers>
#include <utility>

namespace rill::reference {
namespace {

using Integer = __int128_t;
using Result = std::optional<Number>;

Integer times(Integer a, Integer b) {
  return static_cast<Integer>(static_cast<__uint128_t>(a) * b);
}
Integer modulo(Integer a, Integer b) { return b == 0 ? 0 : (a % b + b) % b; }

Integer power(Integer a, Integer b) {
  if (b < 0) return a == 1 || a == -1 ? power(a, -b) : 0;
  return b == 0 ? 1 : times(power(times(a, a), b / 2), b % 2 == 1 ? a : 1);
}

Real modulo(Real a, Real b) {
  const Real rest = std::fmod(a, b);
  return std::copysign(rest != 0 && std::signbit(rest) != std::signbit(b) ? rest + b : rest, b);
}

Real floor_divide(Real a, Real b) {
  if (!std::isfinite(a) || !std::isfinite(b) || a == 0 || b == 0) return a / b;
  const Real rest = std::fmod(a, b);
  const Real truncated = std::abs(std::round((a - rest) / b));
  return (a < 0) == (b < 0) ? truncated : -truncated - (rest != 0 ? 1 : 0);
}

Real maximum(Real a, Real b) {
  if (std::isunordered(a, b)) return kNan;
  return a > b || (a == b && std::signbit(b)) ? a : b;
}

Real next_after(Real a, Real b, rill_dtype dtype) {
  if (std::isunordered(a, b)) return kNan;
  if (a == b) return b;
  const Real from = std::clamp(a, -overflow_limit(dtype), overflow_limit(dtype));
  const Real step = ulp(dtype, std::nextafter(from, b));
  const Real next = a < b ? from + step : from - step;
  return next == 0 ? std::copysign(next, a) : next;
}

Real log_add_exp(Real a, Real b) {
  const Real high = maximum(a, b);
  return std::isfinite(high) ? high + std::log1p(std::exp(std::min(a, b) - high)) : high;
}

bool is_finite(Number a) { return std::isfinite(a.real()) && std::isfinite(a.imag()); }
bool has_nan(Number a) { return std::isunordered(a.real(), a.imag()); }

// NumPy's formula, with each product rounded to the type.
Number multiply(Number a, Number b, rill_dtype dtype) {
  const auto product = [&](Real x, Real y) -> Real {
    if (dtype == RILL_COMPLEX64) return static_cast<float>(x) * static_cast<float>(y);
    return static_cast<double>(x) * static_cast<double>(y);
  };
  return {product(a.real(), b.real()) - product(a.imag(), b.imag()),
          product(a.real(), b.imag()) + product(a.imag(), b.real())};
}

Result divide(Number a, Number b) {
  if (has_nan(a) && has_nan(b)) return Number(kNan, kNan);
  if (!is_finite(a) || !is_finite(b)) return std::nullopt;
  return b == Number() ? a / Real{0} : a * std::conj(b) / std::norm(b);
}

Result power(Number a, Number b) {
  if (b == Number()) return 1;
  if (a == Number()) return b.real() > 0 ? Number() : Number(kNan, kNan);
  if (!is_finite(a) || !is_finite(b)) return std::nullopt;
  const Number exponent = b * std::log(a);
  // Beyond this, the rounding of the exponent to float32 leaves little of the result.
  if (std::abs(exponent) > 1e4L) return std::nullopt;
  return std::exp(exponent);
}

Result sign(Number a) {
  if (has_nan(a)) return Number(kNan, kNan);
  return a == Number() ? Number() : divide(a, std::abs(a));
}

Number exp_minus_one(Number a) {
  if (a == Number()) return {0, a.imag()};
  if (std::abs(a) < 1) return Real{2} * std::exp(a / Real{2}) * std::sinh(a / Real{2});
  return std::exp(a) - Real{1};
}

Number log_one_plus(Number a) {
  if (a.imag() == 0 && a.real() > -1) return {std::log1p(a.real()) + 0, a.imag()};
  if (std::abs(a) < 0.5L) return Real{2} * std::atanh(a / (a + Real{2}));
  return std::log(a + Real{1});
}

// C takes the zero's sign from sin(2y); the standard takes it from y.
Number hyperbolic_tangent(Number a) {
  if (!std::isinf(a.real())) return std::tanh(a);
  return {std::copysign(Real{1}, a.real()), std::copysign(Real{0}, a.imag())};
}

Number tangent(Number a) {
  const Number turned = hyperbolic_tangent({-a.imag(), a.real()});
  return {turned.imag(), -turned.real()};
}

template <class Function>
using Table = std::initializer_list<std::pair<std::string_view, Function>>;

template <class Function>
Function find(const Table<Function>& table, std::string_view operation) {
  for (const auto& [name, function] : table) {
    if (name == operation) return function;
  }
  return nullptr;
}

#define UNUSED [[maybe_unused]]
#define INTEGER(name, value)                                                   \
  {                                                                            \
#name, [](UNUSED Integer a, UNUSED Integer b) -> Integer { return value; } \
  }
#define REAL(name, value)                                                               \
  {                                                                                     \
#name, [](Real a, UNUSED Real b, UNUSED rill_dtype dtype) -> Real { return value; } \
  }
#define COMPLEX(name, value)                                                                  \
  {                                                                                           \
#name, [](Number a, UNUSED Number b, UNUSED rill_dtype dtype) -> Result { return value; } \
  }
#define REAL_STD(name) REAL(name, std::name(a))
#define COMPLEX_STD(name) COMPLEX(name, std::name(a))

// NOLINTBEGIN(readability-implicit-bool-conversion): a test's result is the number 0 or 1.
const Table<IntegerFunction> kIntegerFunctions = {
    INTEGER(add, a + b),
    INTEGER(subtract, a - b),
    INTEGER(multiply, times(a, b)),
    INTEGER(floor_divide, b == 0 ? 0 : (a - modulo(a, b)) / b),
    INTEGER(remainder, modulo(a, b)),
    INTEGER(pow, power(a, b)),
    INTEGER(negative, -a),
    INTEGER(positive, a),
    INTEGER(abs, a < 0 ? -a : a),
    INTEGER(sign, std::clamp<Integer>(a, -1, 1)),
    INTEGER(square, times(a, a)),
    INTEGER(reciprocal, a == 0 ? 0 : 1 / a),
    INTEGER(conj, a),
    INTEGER(maximum, std::max(a, b)),
    INTEGER(minimum, std::min(a, b)),
    INTEGER(ceil, a),
    INTEGER(floor, a),
    INTEGER(trunc, a),
    INTEGER(round, a),
    INTEGER(equal, a == b),
    INTEGER(not_equal, a != b),
    INTEGER(less, a < b),
    INTEGER(less_equal, a <= b),
    INTEGER(greater, a > b),
    INTEGER(greater_equal, a >= b),
    INTEGER(isnan, false),
    INTEGER(isinf, false),
    INTEGER(isfinite, true),
    INTEGER(signbit, a < 0),
    INTEGER(logical_and, a != 0 && b != 0),
    INTEGER(logical_or, a != 0 || b != 0),
    INTEGER(logical_xor, (a != 0) != (b != 0)),
    INTEGER(logical_not, a == 0),
    INTEGER(bitwise_and, (a & b)),
    INTEGER(bitwise_or, a | b),
    INTEGER(bitwise_xor, a ^ b),
    INTEGER(bitwise_invert, -1 - a),
    INTEGER(bitwise_left_shift, b<0 || b> 64 ? 0 : times(a, power(2, b))),
    INTEGER(bitwise_right_shift, a >> (b < 0 || b > 64 ? 64 : b)),
};

const Table<RealFunction> kRealFunctions = {
    REAL(add, a + b), REAL(subtract, a - b), REAL(multiply, (a * b)), REAL(divide, a / b),
    REAL(floor_divide, floor_divide(a, b)), REAL(remainder, modulo(a, b)),
    REAL(pow, std::pow(a, b)), REAL(negative, -a), REAL(positive, a),
    REAL(sign, std::isnan(a) ? a : (a > 0) - (a < 0)), REAL(square, (a * a)),
    REAL(reciprocal, 1 / a), REAL(conj, a), REAL(maximum, maximum(a, b)),
    REAL(minimum, -maximum(-a, -b)), REAL(round, std::nearbyint(a)),
    REAL(copysign, std::copysign(a, b)), REAL(nextafter, next_after(a, b, dtype)),
    REAL(rsqrt, 1 / std::sqrt(a)), REAL(hypot, std::hypot(a, b)),
    REAL(logaddexp, log_add_exp(a, b)), REAL(sigmoid, 1 / (1 + std::exp(-a))),
    REAL(atan2, std::atan2(a, b)), REAL(equal, a == b), REAL(not_equal, a != b), REAL(less, a < b),
    REAL(less_equal, a <= b), REAL(greater, a > b), REAL(greater_equal, a >= b),
    // clang-format off
    REAL_STD(abs), REAL_STD(ceil), REAL_STD(floor), REAL_STD(trunc), REAL_STD(sqrt), REAL_STD(cbrt),
    REAL_STD(exp), REAL_STD(expm1), REAL_STD(log), REAL_STD(log1p), REAL_STD(log2), REAL_STD(log10),
    REAL_STD(erf), REAL_STD(erfc), REAL_STD(lgamma),
    REAL_STD(sin), REAL_STD(cos), REAL_STD(tan), REAL_STD(asin), REAL_STD(acos), REAL_STD(atan),
    REAL_STD(sinh), REAL_STD(cosh), REAL_STD(tanh), REAL_STD(asinh), REAL_STD(acosh),
    REAL_STD(atanh), REAL_STD(isnan), REAL_STD(isinf), REAL_STD(isfinite), REAL_STD(signbit),
    // clang-format on
};

const Table<ComplexFunction> kComplexFunctions = {
    COMPLEX(add, a + b), COMPLEX(subtract, a - b), COMPLEX(multiply, multiply(a, b, dtype)),
    COMPLEX(divide, divide(a, b)), COMPLEX(pow, power(a, b)), COMPLEX(negative, -a),
    COMPLEX(positive, a), COMPLEX(sign, sign(a)), COMPLEX(square, multiply(a, a, dtype)),
    COMPLEX(reciprocal, divide(1, a)),
    COMPLEX(round, Number(std::nearbyint(a.real()), std::nearbyint(a.imag()))),
    COMPLEX(rsqrt, divide(1, std::sqrt(a))), COMPLEX(expm1, exp_minus_one(a)),
    COMPLEX(log1p, log_one_plus(a)), COMPLEX(log2, std::log(a) / std::numbers::ln2_v<Real>),
    COMPLEX(log10, std::log(a) / std::numbers::ln10_v<Real>), COMPLEX(tan, tangent(a)),
    COMPLEX(tanh, hyperbolic_tangent(a)), COMPLEX(equal, Number(a == b)),
    COMPLEX(not_equal, Number(a != b)), COMPLEX(isnan, Number(has_nan(a))),
    COMPLEX(isinf, Number(std::isinf(std::abs(a)))), COMPLEX(isfinite, Number(is_finite(a))),
    COMPLEX(complex_parts_0, a.real()), COMPLEX(complex_parts_1, a.imag()),
    // clang-format off
    COMPLEX_STD(abs), COMPLEX_STD(conj), COMPLEX_STD(sqrt), COMPLEX_STD(exp), COMPLEX_STD(log),
    COMPLEX_STD(sin), COMPLEX_STD(cos), COMPLEX_STD(asin), COMPLEX_STD(acos), COMPLEX_STD(atan),
    COMPLEX_STD(sinh), COMPLEX_STD(cosh), COMPLEX_STD(asinh), COMPLEX_STD(acosh), COMPLEX_STD(atanh),
    // clang-format on
};
// NOLINTEND(readability-implicit-bool-conversion)

}  // namespace

IntegerFunction integer_function(std::string_view operation) {
  return find(kIntegerFunctions, operation);
}

RealFunction real_function(std::string_view operation) { return find(kRealFunctions, operation); }

ComplexFunction complex_function(std::string_view operation) {
  return find(kComplexFunctions, operation);
}

bool has_reference(std::string_view operation, rill_dtype dtype) {
  switch (kind_of(dtype)) {
    case 'c': return complex_function(operation) != nullptr;
    case 'f': return operation == "complex" || real_function(operation) != nullptr;
    default: return integer_function(operation) != nullptr;
  }
}

}  // namespace rill::reference
