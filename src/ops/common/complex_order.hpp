// NumPy's order of complex numbers: by their real parts, and then by their imaginary ones.
#pragma once

#include "ops/common/context.hpp"

namespace rill::ops {

// The rows of operations.def that compare by order, or pick by it.
bool is_ordering(int operation);
// For operands of one complex type. A NaN in either part counts as it does in a real number.
Array apply_complex_ordering(int operation, const Array& a, const Array& b);

}  // namespace rill::ops
