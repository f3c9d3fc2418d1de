// One matrix product on the calling thread.
#pragma once

#include <rill/plugin.h>

#include <complex>
#include <cstdint>
#include <type_traits>

#include "cpu/blas/openblas.hpp"
#include "cpu/plain_complex.hpp"

namespace rill::backend::cpu {

// Up to this many multiplications, plain loops finish before OpenBLAS has packed its operands.
constexpr bool is_tiny_product(int64_t m, int64_t n, int64_t k) {
  constexpr int64_t kMost = 256;
  return m * n <= kMost && m * n * k <= kMost;
}

template <class T>
struct Factor {
  const T* data;
  int64_t leading;
  int64_t form;

  int64_t row_step() const { return form == RILL_MATRIX_PLAIN ? leading : 1; }
  int64_t column_step() const { return form == RILL_MATRIX_PLAIN ? 1 : leading; }

  Factor from(int64_t row, int64_t column) const {
    return {data + row * row_step() + column * column_step(), leading, form};
  }

  T at(int64_t row, int64_t column) const {
    const T value = *from(row, column).data;
    if constexpr (std::is_floating_point_v<T>) {
      return value;
    } else {
      return form == RILL_MATRIX_ADJOINT ? std::conj(value) : value;
    }
  }

  CBLAS_TRANSPOSE blas_form() const {
    if (form == RILL_MATRIX_PLAIN) return CblasNoTrans;
    return form == RILL_MATRIX_ADJOINT && !std::is_floating_point_v<T> ? CblasConjTrans
                                                                       : CblasTrans;
  }
};

// c = alpha a b + beta c
template <class T>
struct Product {
  Factor<T> a, b;
  T* c;
  int64_t c_leading;
  int64_t m, n, k;
  T alpha, beta;

  void store(int64_t row, int64_t column, T sum) const {
    T& target = c[row * c_leading + column];
    const T scaled = alpha == T{1} ? sum : times(alpha, sum);
    target = beta == T{0} ? scaled : scaled + times(beta, target);
  }

  void run_in_loops() const {
    for (int64_t row = 0; row < m; ++row) {
      for (int64_t column = 0; column < n; ++column) {
        T sum{};
        for (int64_t i = 0; i < k; ++i) sum += times(a.at(row, i), b.at(i, column));
        store(row, column, sum);
      }
    }
  }

  void run_in_blas() const {
    const bool conjugates = a.blas_form() == CblasConjTrans || b.blas_form() == CblasConjTrans;
    // Without this, OpenBLAS would copy a matrix that it reads only once.
    if (n == 1 && !conjugates) {
      gemv(a, a.form == RILL_MATRIX_PLAIN, m, b.data, b.row_step(), c_leading);
    } else if (m == 1 && !conjugates) {
      gemv(b, b.form != RILL_MATRIX_PLAIN, n, a.data, a.column_step(), 1);
    } else {
      pick(&OpenBlas::sgemm, &OpenBlas::dgemm, &OpenBlas::cgemm, &OpenBlas::zgemm)(
          CblasRowMajor, a.blas_form(), b.blas_form(), m, n, k, scalar(alpha), a.data, a.leading,
          b.data, b.leading, scalar(beta), c, c_leading);
    }
  }

 private:
  static auto pick(auto s, auto d, auto c, auto z) {
    if constexpr (std::is_same_v<T, float>) return openblas().*s;
    if constexpr (std::is_same_v<T, double>) return openblas().*d;
    if constexpr (std::is_same_v<T, std::complex<float>>) return openblas().*c;
    if constexpr (std::is_same_v<T, std::complex<double>>) return openblas().*z;
  }

  // CBLAS takes complex scalars by address.
  static auto scalar(const T& value) {
    if constexpr (std::is_floating_point_v<T>) {
      return value;
    } else {
      return &value;
    }
  }

  void gemv(const Factor<T>& matrix, bool sums_rows, int64_t count, const T* vector,
            int64_t vector_step, int64_t c_step) const {
    // Some versions scale by zero, which keeps a NaN.
    for (int64_t i = 0; beta == T{0} && i < count; ++i) c[i * c_step] = T{0};
    pick(&OpenBlas::sgemv, &OpenBlas::dgemv, &OpenBlas::cgemv, &OpenBlas::zgemv)(
        CblasRowMajor, sums_rows ? CblasNoTrans : CblasTrans, sums_rows ? count : k,
        sums_rows ? k : count, scalar(alpha), matrix.data, matrix.leading, vector, vector_step,
        scalar(beta), c, c_step);
  }
};

}  // namespace rill::backend::cpu
