// The types and shapes that composed elementwise functions share.
#pragma once

#include "ops/common.hpp"

namespace rill::ops {

inline std::pair<Array, Array> in_common_type(const Array& x1, const Array& x2) {
  const rill_dtype dtype = promoted_type(std::array{&x1, &x2});
  return {convert(x1, dtype), convert(x2, dtype)};
}

// The narrowest float that holds real operands, which is the type that `sin` computes in.
inline rill_dtype narrowest_float(const Array& x1, const Array& x2) {
  const rill_dtype dtype = promoted_type(std::array{&x1, &x2});
  if (is_complex(dtype))
    fail(RILL_ERROR_TYPE, "the operands are ", name_of(dtype), ", not a real type");
  if (is_float(dtype)) return dtype;
  // float16 holds int8 and uint8, though not the int16 that they promote to.
  return promote(promote(RILL_FLOAT16, x1.is_weak ? dtype : x1.dtype),
                 x2.is_weak ? dtype : x2.dtype);
}

inline Array as_real_float(const Array& x) { return convert(x, narrowest_float(x, x)); }

// The first of several results, broadcast to `out` as a lone one would be.
inline Array fitted_to_out(const Array& x, const Request& request) {
  const bool fits = request.out != nullptr && broadcasts_to(x.shape(), request.out->shape());
  return fits ? x.broadcast_to(request.out->shape()) : x;
}

}  // namespace rill::ops
