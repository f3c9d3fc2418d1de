// Products so small that loops in registers finish before OpenBLAS has packed its operands.
#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "cpu/blas/product.hpp"

namespace rill::backend::cpu {

constexpr int64_t kMostTinyWork = 512;
// The loops use vectors only across the columns of the result.
constexpr int64_t kMostTinyColumnWork = 100;

// A complex multiplication counts for two.
constexpr bool is_tiny_product(int64_t m, int64_t n, int64_t k, bool is_complex) {
  const int64_t most = n == 1 ? kMostTinyColumnWork : kMostTinyWork;
  return m * n <= most && m * n * k <= most / (is_complex ? 2 : 1);
}

template <class T>
class TinyProduct {
 public:
  static void run(const Product<T>& product) {
    static constexpr auto kKernels = kernels(std::make_integer_sequence<int, kMostColumns>());
    const T* b = product.b.data;
    int64_t leading = product.b.leading;
    alignas(T) std::array<Real, kMostTinyWork> rows;  // Real, since complex would be cleared
    if (product.b.form != RILL_MATRIX_PLAIN) {
      T* plain = reinterpret_cast<T*>(rows.data());
      for (int64_t i = 0; i < product.k; ++i) {
        for (int64_t j = 0; j < product.n; ++j) plain[i * product.n + j] = product.b.at(i, j);
      }
      b = plain;
      leading = product.n;
    }
    for (int64_t first = 0; first < product.n; first += kMostColumns) {
      const int64_t count = std::min<int64_t>(kMostColumns, product.n - first);
      kKernels[count - 1](product, b + first, leading, product.c + first);
    }
  }

 private:
  using Real = decltype(std::real(T()));
  static constexpr int kParts = std::is_same_v<T, Real> ? 1 : 2;
  // As many as leave their sums in registers.
  static constexpr int kMostColumns = sizeof(T) > 8 ? 4 : 8;

  template <int... kIndices>
  static constexpr auto kernels(std::integer_sequence<int, kIndices...> /*indices*/) {
    return std::array{&multiply_columns<kIndices + 1>...};
  }

  // The real and the imaginary parts of a have sums of their own, so the loop needs no shuffles.
  template <int kColumns>
  static void multiply_columns(const Product<T>& given, const T* b, int64_t leading, T* c) {
    const Product<T> product = given;  // which the stores cannot change
    const bool is_unscaled = product.alpha == T{1} && product.beta == T{0};
    for (int64_t row = 0; row < product.m; ++row, c += product.c_leading) {
      std::array<Real, size_t{kParts} * kColumns> by_real{};
      std::array<Real, size_t{kParts} * kColumns> by_imaginary{};
      for (int64_t i = 0; i < product.k; ++i) {
        const T factor = product.a.at(row, i);
        const auto* parts = reinterpret_cast<const Real*>(b + i * leading);
#pragma GCC unroll 16
        for (int j = 0; j < kParts * kColumns; ++j) {
          by_real[j] += std::real(factor) * parts[j];
          if constexpr (kParts == 2) by_imaginary[j] += factor.imag() * parts[j];
        }
      }
      if constexpr (kParts == 2) {
#pragma GCC unroll 8
        for (int j = 0; j < 2 * kColumns; j += 2) {
          by_real[j] -= by_imaginary[j + 1];
          by_real[j + 1] += by_imaginary[j];
        }
      }
      alignas(T) std::array<Real, size_t{kParts} * kColumns> sums;
      Real* target = is_unscaled ? reinterpret_cast<Real*>(c) : sums.data();
#pragma GCC unroll 16
      for (int j = 0; j < kParts * kColumns; ++j) target[j] = by_real[j];
      if (!is_unscaled) store_scaled(given, c, reinterpret_cast<const T*>(target), kColumns);
    }
  }

  [[gnu::noinline]] static void store_scaled(const Product<T>& product, T* c, const T* sums,
                                             int count) {
    for (int j = 0; j < count; ++j) product.store(c[j], sums[j]);
  }
};

}  // namespace rill::backend::cpu
