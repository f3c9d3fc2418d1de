// One matrix product on the calling thread.
#pragma once

#include <rill/plugin.h>

#include <algorithm>
#include <complex>
#include <cstdint>
#include <type_traits>

#include "cpu/blas/lapack.hpp"
#include "cpu/plain_complex.hpp"

namespace rill::backend::cpu {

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

  void store(T& target, T sum) const {
    const T scaled = alpha == T{1} ? sum : times(alpha, sum);
    target = beta == T{0} ? scaled : scaled + times(beta, target);
  }

  void run_in_blas() const {
    if constexpr (std::is_floating_point_v<T>) {
      if (m == 1 && n == 1) return store(*c, dot());
    }
    // Without these, OpenBLAS would copy a matrix that it reads only once.
    if (n == 1 && b.blas_form() != CblasConjTrans) {
      gemv(a, a.blas_form(), m, b.data, b.row_step(), c_leading);
    } else if (m == 1 && a.blas_form() != CblasConjTrans) {
      const CBLAS_TRANSPOSE across = b.blas_form() == CblasTrans ? CblasNoTrans : CblasConjNoTrans;
      gemv(b, b.form == RILL_MATRIX_PLAIN ? CblasTrans : across, n, a.data, a.column_step(), 1);
    } else {
      lapack<T>().gemm(CblasRowMajor, a.blas_form(), b.blas_form(), m, n, k, blas_scalar(alpha),
                       a.data, a.leading, b.data, b.leading, blas_scalar(beta), c, c_leading);
    }
  }

 private:
  // In pieces, so that the error does not grow with the length.
  T dot() const {
    constexpr int64_t kPiece = 2048;
    long double total = 0;
    for (int64_t i = 0; i < k; i += kPiece) {
      total += lapack<T>().dot(std::min(kPiece, k - i), a.from(0, i).data, a.column_step(),
                               b.from(i, 0).data, b.row_step());
    }
    return static_cast<T>(total);
  }

  void gemv(const Factor<T>& matrix, CBLAS_TRANSPOSE form, int64_t count, const T* vector,
            int64_t vector_step, int64_t c_step) const {
    const bool sums_rows = form == CblasNoTrans || form == CblasConjNoTrans;
    // Some versions scale by zero, which keeps a NaN.
    const bool clears = beta == T{0};
    for (int64_t i = 0; clears && i < count; ++i) c[i * c_step] = T{0};
    const T kept = clears ? T{1} : beta;
    lapack<T>().gemv(CblasRowMajor, form, sums_rows ? count : k, sums_rows ? k : count,
                     blas_scalar(alpha), matrix.data, matrix.leading, vector, vector_step,
                     blas_scalar(kept), c, c_step);
  }
};

}  // namespace rill::backend::cpu
