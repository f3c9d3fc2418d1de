// A real matrix times its own transpose takes half the work, and is symmetric to the last bit.
#pragma once

#include <algorithm>
#include <cmath>

#include "cpu/blas/lapack.hpp"
#include "cpu/blas/product.hpp"
#include "cpu/memory.hpp"

namespace rill::backend::cpu {

template <class T>
bool is_symmetric(const Product<T>& product) {
  const Factor<T>& a = product.a;
  const Factor<T>& b = product.b;
  return a.data == b.data && a.leading == b.leading && product.m == product.n &&
         (a.form == RILL_MATRIX_PLAIN) != (b.form == RILL_MATRIX_PLAIN) && product.beta == T{0};
}

// Rows [begin, end) of the lower triangle, and their mirror image.
template <class T>
void run_symmetric_rows(const Product<T>& whole, int64_t begin, int64_t end) {
  Product<T> left = whole;
  left.a = whole.a.from(begin, 0);
  left.c += begin * whole.c_leading;
  left.m = end - begin;
  left.n = begin;
  if (begin > 0) left.run_in_blas();
  lapack<T>().herk(CblasRowMajor, CblasLower, left.a.blas_form(), left.m, left.k, left.alpha,
                   left.a.data, left.a.leading, 0, left.c + begin, left.c_leading);
  constexpr int64_t kBand = 32;
  for (int64_t band = begin; band < end; band += kBand) {
    const int64_t band_end = std::min(band + kBand, end);
    for (int64_t column = 0; column < band_end; ++column) {
      for (int64_t row = std::max(band, column + 1); row < band_end; ++row) {
        whole.c[column * whole.c_leading + row] = whole.c[row * whole.c_leading + column];
      }
    }
  }
}

// Where one of `parts` bands of rows starts, if each holds the same share of the triangle.
inline int64_t symmetric_band(int64_t side, int64_t part, int64_t parts) {
  constexpr int64_t kMultiple = 8;
  const double share = std::sqrt(static_cast<double>(part) / static_cast<double>(parts));
  return std::min(side, round_up(std::llround(share * static_cast<double>(side)), kMultiple));
}

}  // namespace rill::backend::cpu
