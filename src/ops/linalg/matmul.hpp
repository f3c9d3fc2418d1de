// Matrix products, for composing other operations.
#pragma once

#include "api/call.hpp"

namespace rill::ops {

// What the inputs promote to, or options->dtype if they convert to that.
rill_dtype product_type(const Call& call, std::span<const Array* const> inputs);
// The sum of a * b over the last `summed` axes, as one fused reduction. Halves give float32.
Array sum_of_products(Array a, Array b, int summed = 1);
// a @ b, for stacks of matrices of one type whose shapes multiply. It need not be row-major.
Array matmul(const Array& a, const Array& b);

}  // namespace rill::ops
