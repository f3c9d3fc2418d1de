// One step of a cascade of recursive filters, and the matrix of many steps.
#pragma once

#include <array>
#include <cmath>
#include <vector>

#include "common/signal_work.hpp"

namespace rill::backend::cpu {

// A sum of two doubles, which has twice their precision.
struct DoublePair {
  double high = 0, low = 0;

  friend DoublePair operator+(DoublePair a, DoublePair b) {
    const double sum = a.high + b.high;
    const double of_b = sum - a.high;
    const double rest = ((a.high - (sum - of_b)) + (b.high - of_b)) + (a.low + b.low);
    const double high = sum + rest;
    return {high, rest - (high - sum)};
  }
  friend DoublePair operator-(DoublePair a, DoublePair b) {
    return a + DoublePair{-b.high, -b.low};
  }
  friend DoublePair operator*(DoublePair a, DoublePair b) {
    const double high = a.high * b.high;
    return {high, std::fma(a.high, b.high, -high) + (a.high * b.low + a.low * b.high)};
  }
  friend DoublePair operator*(double a, DoublePair b) { return DoublePair{a} * b; }
};

struct Cascade {
  const double* coefficients;
  int64_t sections, order;

  // Takes the sample `x` to its result. Each number is kParts reals. The terms are added in SciPy's
  // order, which is another for second-order sections.
  template <int kParts, class Real>
  [[gnu::always_inline]] void step(Real* z, std::array<Real, kParts>& x) const {
    const auto times = [](const double* c, const std::array<Real, kParts>& v, int part) {
      if constexpr (kParts == 1) return c[0] * v[0];
      return part == 0 ? c[0] * v[0] - c[1] * v.back() : c[0] * v.back() + c[1] * v[0];
    };
    const int64_t size = order * kParts;
    const double* b = coefficients;
    for (int64_t section = 0; section < sections; ++section) {
      const double* a = b + size + kParts;
      std::array<Real, kParts> y;
      for (int p = 0; p < kParts; ++p) y[p] = times(b, x, p) + z[p];
      for (int p = 0; p < kParts; ++p) {
        if (order == 2) {
          z[p] = times(b + kParts, x, p) - times(a + kParts, y, p) + z[kParts + p];
        } else {
          for (int64_t k = kParts; k < size; k += kParts) {
            z[k - kParts + p] = z[k + p] + times(b + k, x, p) - times(a + k, y, p);
          }
        }
        z[size - kParts + p] = times(b + size, x, p) - times(a + size, y, p);
      }
      x = y;
      z += size;
      b = a + size + kParts;
    }
  }
};

// What some steps without input make of the states.
class Transition {
 public:
  Transition(const Cascade& cascade, const RecurrenceWork& work, int64_t steps);

  // False if the filter is unstable or so ill-conditioned that the matrix is not to be used.
  bool is_accurate() const { return is_accurate_; }
  // Sets `states` to their product with the matrix, plus `added`.
  void advance(DoublePair* states, const double* added) const;

 private:
  using Matrix = std::vector<DoublePair>;
  Matrix product(const Matrix& a, const Matrix& b);

  int64_t size_, section_size_;
  double most_growth_;
  bool is_accurate_ = true;
  Matrix matrix_;
};

}  // namespace rill::backend::cpu
