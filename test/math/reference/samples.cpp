#include "reference/samples.hpp"

#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>
#include <random>

namespace rill::reference {
namespace {

constexpr int kRandomCount = 4000;

std::vector<Real> with_negatives(const std::vector<Real>& sizes) {
  std::vector<Real> values;
  for (const Real size : sizes) values.insert(values.end(), {size, -size});
  return values;
}

std::vector<Real> special_values(rill_dtype dtype) {
  if (!is_inexact(dtype)) {
    const Real bits = bits_of(dtype);
    const Real half = std::exp2(bits - 1);
    return with_negatives({0, 1, 2, 3, 7, bits - 1, bits, bits + 1, half - 1, half});
  }
  const Real epsilon = ulp(dtype, 1);
  const Real limit = overflow_limit(dtype);
  const Real exp_limit = std::log(limit);
  const std::vector<Real> ordinary = {0, 0.1L, 0.5L, 1, 1.5L, 2, 2.5L, 3, 30, std::numbers::pi / 2};
  const std::vector<Real> edges = {
      1 - epsilon / 2, 1 + epsilon, epsilon / 3, 3 / epsilon, kInfinity, kNan,
      // Subnormal, nearly so, and too small or too large to square.
      ulp(dtype, 0), 5 / limit, 0.1L / std::sqrt(limit), 3 * std::sqrt(limit),
      limit - ulp(dtype, limit),
      // exp overflows, while cosh, or exp times something small, does not.
      exp_limit + 0.2L, 2.03L * exp_limit};
  std::vector<Real> sizes = ordinary;
  sizes.insert(sizes.end(), edges.begin(), edges.end());
  return with_negatives(sizes);
}

class Generator {
 public:
  explicit Generator(rill_dtype dtype) : dtype_(dtype), engine_(dtype) {}

  Number next() {
    if (!is_inexact(dtype_)) {
      const auto bits = static_cast<int64_t>(engine_());
      return static_cast<Real>(dtype_ == RILL_BOOL ? bits & 1 : bits >> engine_() % 64);
    }
    if (engine_() % 8 == 0) return std::polar(Real{1}, 4 * centred());
    const Real re = next_real();
    return {re, next_real()};
  }

 private:
  // From -1 to 1.
  Real centred() { return std::ldexp(static_cast<Real>(static_cast<int64_t>(engine_())), -63); }

  Real next_real() {
    const Real x = centred();
    switch (engine_() % 6) {
      case 0: return x * std::pow(overflow_limit(dtype_), 1.1L * centred());
      case 1: return x * std::log(overflow_limit(dtype_));
      case 2: return std::copysign(1 + x * std::pow(ulp(dtype_, 1), std::abs(x)), -x * x + 0.3L);
      case 3: return std::round(8 * x);
      case 4: return 10 * x;
      default: return x;
    }
  }

  rill_dtype dtype_;
  std::mt19937_64 engine_;
};

Numbers all_complex(const std::vector<Real>& parts) {
  Numbers numbers;
  for (const Real re : parts) {
    for (const Real im : parts) numbers.emplace_back(re, im);
  }
  return numbers;
}

void add_pairs(Samples& samples, const Numbers& values) {
  for (const Number& first : values) {
    samples.first.insert(samples.first.end(), values.size(), first);
    samples.second.insert(samples.second.end(), values.begin(), values.end());
  }
}

void fit(rill_dtype dtype, Numbers& numbers) {
  for (Number& number : numbers) number = cast(dtype, dtype, number);
}

}  // namespace

Samples operation_samples(rill_dtype dtype) {
  Samples samples;
  const std::vector<Real> special = special_values(dtype);
  if (kind_of(dtype) == 'c') {
    const Real largest = overflow_limit(dtype) - ulp(dtype, kInfinity);
    add_pairs(samples, all_complex({0, -0.0L, -2, 3 * ulp(dtype, 0), largest, kInfinity, kNan}));
    for (const Number& number : all_complex(special)) samples.first.push_back(number);
  } else {
    add_pairs(samples, Numbers(special.begin(), special.end()));
  }
  Generator generator(dtype);
  for (int i = 0; i < kRandomCount; ++i) samples.first.push_back(generator.next());
  while (samples.second.size() < samples.first.size()) samples.second.push_back(generator.next());
  fit(dtype, samples.first);
  fit(dtype, samples.second);
  return samples;
}

Numbers cast_samples(rill_dtype dtype) {
  if (is_inexact(dtype) && bits_of(dtype) == 16) {
    std::vector<uint16_t> every(65536);
    for (size_t i = 0; i < every.size(); ++i) every[i] = static_cast<uint16_t>(i);
    return decode(dtype, std::as_bytes(std::span(every)));
  }
  Numbers numbers = operation_samples(dtype).first;
  const auto add_around = [&](Real x) {
    const Real step = is_inexact(dtype) ? ulp(dtype, x) : 1;
    for (const Real value : with_negatives({x - step, x, x + step})) numbers.emplace_back(value);
  };
  const int range = is_inexact(dtype) ? 155 : 64;
  for (int exponent = is_inexact(dtype) ? -range : 0; exponent <= range; ++exponent) {
    const Real power = std::ldexp(Real{1}, exponent);
    add_around(power);
    for (const rill_dtype narrow : {RILL_FLOAT16, RILL_BFLOAT16, RILL_FLOAT32, RILL_FLOAT64}) {
      for (const Real ulps : {-0.25L, 0.5L, 1.5L}) add_around(power + ulps * ulp(narrow, power));
    }
  }
  add_around(65520);  // where float16 overflows
  fit(dtype, numbers);
  return numbers;
}

}  // namespace rill::reference
