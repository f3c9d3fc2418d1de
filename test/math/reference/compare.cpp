#include "reference/compare.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <limits>

#include "reference/operations.hpp"

namespace rill::reference {
namespace {

constexpr Real kWrong = std::numeric_limits<Real>::infinity();

bool is_one_of(std::string_view operation, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, operation) != names.end();
}

struct Bound {
  Real ulps = 0;
  Real least_size = 0;    // a smaller result is measured in the ULPs of this size
  bool is_joint = false;  // both parts are measured in the ULPs of the larger
};

Bound bound_of(std::string_view operation, rill_dtype dtype) {
  if (is_one_of(operation, {"add", "subtract", "multiply", "square", "negative", "positive", "conj",
                            "round", "complex", "complex_parts_0", "complex_parts_1"})) {
    return {0.5};
  }
  if (kind_of(dtype) == 'c') {
    if (operation == "abs") return {4};
    return {.ulps = 8,
            .is_joint = is_one_of(
                operation, {"divide", "reciprocal", "rsqrt", "sign", "pow", "expm1", "log1p"})};
  }
  if (is_one_of(operation,
                {"divide", "reciprocal", "sqrt", "floor_divide", "remainder", "abs", "sign",
                 "maximum", "minimum", "ceil", "floor", "trunc", "copysign", "nextafter"})) {
    return {operation == "floor_divide" ? 1.5L : 0.5L};
  }
  Bound bound{4};
  if (operation == "erfc") bound = {5};
  if (operation == "lgamma") bound = {8, 1};
  if (operation == "logaddexp") bound = {4, 1};
  if (bits_of(dtype) == 16) bound.ulps = 0.51L;
  return bound;
}

// In ULPs of `size`. An infinity stands for every number that overflows.
Real part_error(rill_dtype dtype, Real got, Real wanted, Real size, bool signs_matter) {
  if (std::isunordered(got, wanted)) return std::isnan(got) && std::isnan(wanted) ? 0 : kWrong;
  if (std::isinf(wanted) || (wanted == 0 && size == 0)) {
    const bool signs_agree = !signs_matter || std::signbit(got) == std::signbit(wanted);
    return std::abs(got) == std::abs(wanted) && signs_agree ? 0 : kWrong;
  }
  const Real limit = overflow_limit(dtype);
  const Real gap = std::clamp(got, -limit, limit) - std::clamp(wanted, -limit, limit);
  return std::abs(gap) / ulp(dtype, size) / std::max(Real{1}, size / limit);
}

Real error(rill_dtype dtype, Number got, Number wanted, const Bound& bound, bool signs_matter) {
  if (!is_inexact(dtype)) return got == wanted ? 0 : kWrong;
  Real least = bound.least_size;
  if (bound.is_joint && std::isfinite(std::abs(wanted))) least = std::abs(wanted);
  const auto measure = [&](Real got_part, Real wanted_part) {
    const Real size = std::max(least, std::abs(wanted_part));
    return part_error(dtype, got_part, wanted_part, size, signs_matter);
  };
  const Real real_error = measure(got.real(), wanted.real());
  return kind_of(dtype) == 'c' ? std::max(real_error, measure(got.imag(), wanted.imag()))
                               : real_error;
}

// The standard leaves a complex function's signs open beside a NaN and between two infinities, and
// a zero quotient's always.
bool signs_matter(std::string_view operation, Number input, Number wanted) {
  if (wanted == Number() && is_one_of(operation, {"divide", "pow"})) return false;
  return !std::isunordered(input.real(), input.imag()) &&
         !std::isunordered(wanted.real(), wanted.imag()) &&
         !(std::isinf(input.real()) && std::isinf(input.imag()));
}

// Two functions are less well conditioned for some inputs than for others.
Bound bound_at(Bound bound, std::string_view operation, rill_dtype dtype, Number a, Number b) {
  if (operation == "pow" && kind_of(dtype) == 'c') {
    const Real exponent = std::abs(b * std::log(a));
    if (std::isfinite(exponent)) bound.ulps *= 1 + exponent;
  }
  if (operation == "lgamma" && a.real() < 0 && std::isfinite(a.real())) {
    bound.least_size = std::max(bound.least_size, std::lgamma(1 - a.real()));
  }
  return bound;
}

std::optional<Number> wanted_result(std::string_view operation, rill_dtype dtype, Number a,
                                    Number b) {
  if (kind_of(dtype) == 'c') return complex_function(operation)(a, b, dtype);
  if (operation == "complex") return Number(a.real(), b.real());
  if (kind_of(dtype) == 'f') return real_function(operation)(a.real(), b.real(), dtype);
  const __int128_t exact = integer_function(operation)(static_cast<__int128_t>(a.real()),
                                                       static_cast<__int128_t>(b.real()));
  if (dtype != RILL_BOOL) return wrap(dtype, exact);
  return cast(RILL_INT8, RILL_BOOL, operation == "bitwise_invert" ? Real{1} - a : Real(exact));
}

class Faults {
 public:
  void add(Real ulps, Number a, Number b, Number got, Number wanted) {
    ++count_;
    if (ulps <= worst_) return;
    worst_ = ulps;
    text_ = "inputs " + describe(a) + " " + describe(b) + " gave " + describe(got) + ", not " +
            describe(wanted) + ": " + std::to_string(ulps) + " ULP";
  }
  std::string text() const {
    return count_ == 0 ? "" : std::to_string(count_) + " wrong; " + text_;
  }

 private:
  int count_ = 0;
  Real worst_ = 0;
  std::string text_;
};

}  // namespace

std::string operation_faults(std::string_view operation, rill_dtype computed_in, rill_dtype result,
                             const Samples& inputs, const Numbers& results) {
  if (!has_reference(operation, computed_in)) return "there is no reference";
  if (results.size() != inputs.first.size()) return "the count of results is wrong";
  const Bound usual = bound_of(operation, computed_in);
  Faults faults;
  for (size_t i = 0; i < results.size(); ++i) {
    const Number a = inputs.first[i];
    const Number b = inputs.second[i];
    const std::optional<Number> wanted = wanted_result(operation, computed_in, a, b);
    if (!wanted) continue;
    const bool signs = kind_of(computed_in) != 'c' || signs_matter(operation, a, *wanted);
    const Bound bound = bound_at(usual, operation, computed_in, a, b);
    Real ulps = error(result, results[i], *wanted, bound, signs);
    if (operation == "copysign" && std::signbit(results[i].real()) != std::signbit(b.real())) {
      ulps = kWrong;  // even for NaN
    }
    if (ulps > bound.ulps) faults.add(ulps, a, b, results[i], *wanted);
  }
  return faults.text();
}

std::string cast_faults(rill_dtype from, rill_dtype to, const Numbers& inputs,
                        const Numbers& results) {
  if (results.size() != inputs.size()) return "the count of results is wrong";
  Faults faults;
  for (size_t i = 0; i < results.size(); ++i) {
    const Number wanted = cast(from, to, inputs[i]);
    const Real ulps = error(to, results[i], wanted, {}, true);
    if (ulps > 0) faults.add(ulps, inputs[i], {}, results[i], wanted);
  }
  return faults.text();
}

}  // namespace rill::reference
