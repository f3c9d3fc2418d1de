#include "ops/common/complex_order.hpp"

#include "ops/common/elementwise.hpp"

namespace rill::ops {
namespace {

Array precedes(const Array& a, const Array& b, bool may_equal) {
  const Array by_imaginary = may_equal ? imag_part(a) <= imag_part(b) : imag_part(a) < imag_part(b);
  return where(real_part(a) == real_part(b), by_imaginary,
               (real_part(a) < real_part(b)) & ~(isnan(a) | isnan(b)));
}

}  // namespace

bool is_ordering(int operation) {
  return operation == RILL_OP_less || operation == RILL_OP_less_equal ||
         operation == RILL_OP_greater || operation == RILL_OP_greater_equal ||
         operation == RILL_OP_maximum || operation == RILL_OP_minimum;
}

Array apply_complex_ordering(int operation, const Array& a, const Array& b) {
  switch (operation) {
    case RILL_OP_less: return precedes(a, b, false);
    case RILL_OP_less_equal: return precedes(a, b, true);
    case RILL_OP_greater: return precedes(b, a, false);
    case RILL_OP_greater_equal: return precedes(b, a, true);
    case RILL_OP_maximum: return where(isnan(a) | precedes(b, a, true), a, b);
    default: return where(isnan(a) | precedes(a, b, true), a, b);
  }
}

}  // namespace rill::ops
