#include "ops/math.hpp"

namespace rill::ops {

Array mul_add(const Array& a, const Array& x, const Array& b, const Array& y,
              const Request& request) {
  const auto product = [&](const Array& first, const Array& second) {
    // The product of two weak scalars must not widen the sum.
    const bool is_weak = first.is_weak && second.is_weak;
    const rill_dtype common =
        is_weak ? promoted_type(std::array{&a, &x, &b, &y}) : RILL_DTYPE_DEFAULT;
    return apply_operation(RILL_OP_multiply, std::array{&first, &second}, request.dtype_or(common));
  };
  return product(a, x) + product(b, y);
}

}  // namespace rill::ops
