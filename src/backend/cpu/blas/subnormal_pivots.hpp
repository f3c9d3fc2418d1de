// OpenBLAS multiplies by a pivot's reciprocal, which overflows if the pivot is subnormal.
// Matrices here are dense and column-major.
#pragma once

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstdint>
#include <span>

namespace rill::backend::cpu {

template <class T>
bool is_finite(T x) {
  return std::isfinite(std::real(x)) && std::isfinite(std::imag(x));
}

template <class T>
bool is_subnormal(T x) {
  return std::fpclassify(std::max(std::abs(std::real(x)), std::abs(std::imag(x)))) == FP_SUBNORMAL;
}

template <class T, class Test>
bool any_on_diagonal(const T* matrix, int64_t m, int64_t n, const Test& test) {
  for (int64_t i = 0; i < std::min(m, n); ++i) {
    if (test(matrix[i * (m + 1)])) return true;
  }
  return false;
}

// The overflow may have spread over the pivot that caused it.
template <class T>
bool may_be_spoiled(const T* factors, const T* original, int64_t m, int64_t n) {
  return any_on_diagonal(factors, m, n, [](T x) { return is_subnormal(x) || !is_finite(x); }) &&
         std::ranges::all_of(std::span(original, m * n), is_finite<T>);
}

// As trsm from the left, for n x k `sides`.
template <class T>
void substitute_by_division(const T* matrix, T* sides, int64_t n, int64_t k, bool is_upper) {
  for (T* x = sides; x < sides + n * k; x += n) {
    for (int64_t step = 0; step < n; ++step) {
      const int64_t j = is_upper ? n - 1 - step : step;
      const T* column = matrix + j * n;
      const T known = x[j] /= column[j];
      for (int64_t i = is_upper ? 0 : j + 1; i < (is_upper ? j : n); ++i) x[i] -= column[i] * known;
    }
  }
}

}  // namespace rill::backend::cpu
