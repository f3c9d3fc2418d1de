// Norms: vector_norm(x), vector_norm(x, -1, true, 1), matrix_norm(x, RILL_MATRIX_NORM_NUCLEAR).
#pragma once

#include <rill/norm.h>
#include <rill/cpp/options.hpp>

namespace rill {

inline Array vector_norm(const Array& x, const Axes& axes = {}, bool keepdims = false,
                         double order = 2, const Options& options = {}) {
  return detail::produce(rill_vector_norm, options, x.handle(), axes.data(), axes.count(), keepdims,
                         order);
}
// Over the last two axes.
inline Array matrix_norm(const Array& x, rill_matrix_order order = RILL_MATRIX_NORM_FROBENIUS,
                         bool keepdims = false, const Options& options = {}) {
  return detail::produce(rill_matrix_norm, options, x.handle(), -2, -1, keepdims, order);
}

}  // namespace rill
