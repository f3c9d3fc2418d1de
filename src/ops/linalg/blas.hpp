// Fits stacks of matrices to the plugin's matmul, with as few copies and calls as can be. The
// factors are not empty, have two axes or more and one type that the device's BLAS takes, and their
// batches broadcast.
#pragma once

#include "ops/common.hpp"

namespace rill::ops {

// Whether products may round float32 to TF32. The engine lock guards it.
bool& allows_tf32();

Dims product_shape(const Array& a, const Array& b);
// Whether BLAS should multiply these by vectors. On the CPU it reads several rows at once, and so
// draws more from memory than a reduction does. Matrices that are pending fuse into one instead.
bool suits_gemv(const Array& matrices);
// Memory for a b, with its matrices transposed if that saves copying a larger factor.
Array new_product(const Array& a, const Array& b);
// Whether blas_multiply can write to c.
bool can_take_product(const Array& c, const Array& a, const Array& b);
// c = alpha a b + beta c
void blas_multiply(const Array& a, const Array& b, const Array& c, std::complex<double> alpha = 1,
                   std::complex<double> beta = 0);

// a b for matrices or vectors, if BLAS should take it as it is. This skips the
// way through stacks, which would cost a small product more than its work.
std::optional<Array> try_plain_product(const Array& a, const Array& b);

}  // namespace rill::ops
