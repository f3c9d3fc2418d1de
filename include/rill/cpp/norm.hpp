// Norms: vector_norm(x, -1, true, 1), matrix_norm(x, -2, -1, false, MatrixNorm::kNuclear).
#pragma once

#include <rill/norm.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {

inline Array vector_norm(const Array& x, const Axes& axes = {}, bool keepdims = false,
                         double order = 2, const Options& options = {}) {
  return detail::produce(rill_vector_norm, options, x.handle(), axes.data(), axes.count(), keepdims,
                         order);
}

enum class MatrixNorm : rill_matrix_norm_order {
  kFrobenius = RILL_MATRIX_NORM_FROBENIUS,
  kMaxColumnSum = RILL_MATRIX_NORM_MAX_COLUMN_SUM,
  kMinColumnSum = RILL_MATRIX_NORM_MIN_COLUMN_SUM,
  kMaxRowSum = RILL_MATRIX_NORM_MAX_ROW_SUM,
  kMinRowSum = RILL_MATRIX_NORM_MIN_ROW_SUM,
  kMaxSingular = RILL_MATRIX_NORM_MAX_SINGULAR,
  kMinSingular = RILL_MATRIX_NORM_MIN_SINGULAR,
  kNuclear = RILL_MATRIX_NORM_NUCLEAR
};

inline Array matrix_norm(const Array& x, int32_t axis1 = -2, int32_t axis2 = -1,
                         bool keepdims = false, MatrixNorm order = MatrixNorm::kFrobenius,
                         const Options& options = {}) {
  return detail::produce(rill_matrix_norm, options, x.handle(), axis1, axis2, keepdims,
                         static_cast<rill_matrix_norm_order>(order));
}

}  // namespace v1
}  // namespace rill
