// Matrix products, for composing other operations.
#pragma once

#include "ops/linalg.hpp"

namespace rill::ops {

// What the inputs promote to, or the type that is asked for if they convert to that.
rill_dtype product_type(const Request& request, std::span<const Array* const> inputs);
// The sum of a * b over the last `summed` axes, as one fused reduction. Halves give float32.
Array sum_of_products(Array a, Array b, int summed = 1);
// a @ b, for stacks of matrices of one type whose shapes multiply. It need not be row-major.
Array multiply_matrices(const Array& a, const Array& b);
// a @ b in their promoted type, reshaped. BLAS writes it straight into `out` if it can.
Array reshaped_product(const Array& a, const Array& b, const Dims& shape, const Request& request);

}  // namespace rill::ops
