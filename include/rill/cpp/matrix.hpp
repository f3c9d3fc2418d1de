// Small functions of vectors and matrices.
#pragma once

#include <rill/matrix.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {

inline Array outer(const Array& x1, const Array& x2, const Options& options = {}) {
  return detail::produce(rill_outer, options, x1.handle(), x2.handle());
}
inline Array cross(const Array& x1, const Array& x2, int32_t axis = -1,
                   const Options& options = {}) {
  return detail::produce(rill_cross, options, x1.handle(), x2.handle(), axis);
}
inline Array trace(const Array& x, int64_t offset = 0, int32_t axis1 = -2, int32_t axis2 = -1,
                   const Options& options = {}) {
  return detail::produce(rill_trace, options, x.handle(), offset, axis1, axis2);
}
inline Array matrix_power(const Array& x, int64_t power, const Options& options = {}) {
  return detail::produce(rill_matrix_power, options, x.handle(), power);
}

}  // namespace v1
}  // namespace rill
