// Matrix products, for composing other operations.
#pragma once

#include "api/call.hpp"

namespace rill::api {

// What the inputs promote to, or options->dtype if they convert to that.
rill_dtype product_type(const Call& call, std::span<const core::Array* const> inputs);
// The sum of a * b over the last `summed` axes, as one fused reduction. Halves give float32.
core::Array sum_of_products(const core::Context& context, core::Array a, core::Array b,
                            int summed = 1);
// a @ b, for stacks of matrices of one type whose shapes multiply. It need not be row-major.
core::Array matmul(const core::Context& context, const core::Array& a, const core::Array& b);

}  // namespace rill::api
