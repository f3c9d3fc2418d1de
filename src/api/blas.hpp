// Fits stacks of matrices to the plugin's matmul, with as few copies and calls as can be. The
// factors are not empty, have two axes or more and one type that the device's BLAS takes, and their
// batches broadcast.
#pragma once

#include "core/array.hpp"

namespace rill::api {

core::Dims product_shape(const core::Array& a, const core::Array& b);
// Memory for a b, with its matrices transposed if that saves copying a larger factor.
core::Array new_product(const core::Context& context, const core::Array& a, const core::Array& b);
// Whether blas_multiply can write to c.
bool can_take_product(const core::Array& c, const core::Array& a, const core::Array& b);
// c = alpha a b + beta c
void blas_multiply(const core::Context& context, const core::Array& a, const core::Array& b,
                   const core::Array& c, std::complex<double> alpha = 1,
                   std::complex<double> beta = 0);

}  // namespace rill::api
