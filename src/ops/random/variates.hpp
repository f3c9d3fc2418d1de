// What a distribution is written with: its checked parameters, and independent random values.
#pragma once

#include <limits>

#include "ops/random/draw.hpp"

namespace rill::ops {

// The values that a parameter may have, ends included. As in NumPy, most let a NaN through.
struct Domain {
  double least;
  double most;
  bool takes_nan;
  const char* text;
};

inline constexpr double kUnbounded = std::numeric_limits<double>::infinity();
inline constexpr double kAboveZero = std::numeric_limits<double>::denorm_min();
inline constexpr Domain kAnyReal{-kUnbounded, kUnbounded, true, ""};
inline constexpr Domain kNonNegative{0, kUnbounded, true, "at least 0"};
inline constexpr Domain kPositive{kAboveZero, kUnbounded, true, "above 0"};
inline constexpr Domain kProbability{0, 1, false, "from 0 to 1"};

// x, once its shape is known to broadcast to that one.
const Array& fitting(const Array& x, const char* name, const Dims& shape);

// Each value has one shape, and takes words of the draw, so no expression may take two values.
class Variates {
 public:
  Variates(Draw& draw, Dims shape, rill_dtype dtype = RILL_FLOAT64)
      : draw_(draw), shape_(std::move(shape)), dtype_(dtype) {}

  // In the type of the values.
  Array parameter(const Array& given, const char* name, const Domain& domain = kAnyReal);
  // As int64, and not negative. A single float is truncated.
  Array count(const Array& given, const char* name);

  // The test takes doubles if the host knows the values, so that a number never makes a call wait.
  template <class Test, class... Arrays>
  void refuse_if(const Test& is_bad, const char* why, const Arrays&... values) {
    if ((values.storage || ...)) return refuse_any(is_bad(values...), why);
    if (is_bad(values.scalar().real()...)) fail(RILL_ERROR_ARGUMENT, why);
  }
  // Waits for the answer, except in a capture, where a replay reports it.
  void refuse_any(const Array& is_bad, const std::string& why,
                  const ErrorDetails& details = {RILL_ERROR_ARGUMENT});

  // What the table's samplers start from: 62 random bits, which as a float are never a NaN.
  Array seed() { return bitcast_step(draw_.word(shape_) >> 2, RILL_FLOAT64); }
  // Above 0 and, in float64, below 1.
  Array uniform() { return fraction(draw_.word(shape_), 52, dtype_) + 0x1p-53; }
  Array exponential() { return 0 - log(uniform()); }
  Array normal() { return standard_normal(draw_, shape_, dtype_); }
  Array gamma(const Array& alpha) { return sample_gamma(seed(), alpha); }
  // As a float.
  Array poisson(const Array& mean) { return sample_poisson(seed(), mean); }

 private:
  void check(const Array& value, const char* name, const Domain& domain);

  Draw& draw_;
  Dims shape_;
  rill_dtype dtype_;
};

// The successes in int64 trials. The chance of failure is given too, so that it can be tiny.
Array binomial_count(const Array& seed, const Array& trials, const Array& success,
                     const Array& failure);

}  // namespace rill::ops
