/* Products of matrices and tensors, in the type that the inputs promote to, or options->dtype.
 * Halves sum in float32, integers wrap, and bool is an `or` of `and`s. */
#ifndef RILL_LINALG_H
#define RILL_LINALG_H

#include <rill/types.h>

/* x1 @ x2. Leading axes are batches and broadcast; a vector is a row on the left and a column on
 * the right. */
RILL_API rill_status rill_matmul(rill_array* result, rill_array x1, rill_array x2,
                                 const rill_options* options);
/* alpha * (a @ b) + beta * c, for weak scalars alpha and beta. c broadcasts to the product's shape,
 * and is not read if beta is zero. c and beta may both be 0, for no second term. With c as
 * options->out, BLAS updates it in place. */
RILL_API rill_status rill_gemm(rill_array* result, rill_array alpha, rill_array a, rill_array b,
                               rill_array beta, rill_array c, const rill_options* options);
/* The sum of conj(x1) * x2 along an axis of one length in both. The other axes broadcast. A
 * positive `axis` counts within each input, as in NumPy. */
RILL_API rill_status rill_vecdot(rill_array* result, rill_array x1, rill_array x2, int32_t axis,
                                 const rill_options* options);
/* Sums products over `count` pairs of axes. If both lists are NULL, those are the last axes of x1
 * and the first of x2. The result has x1's other axes and then x2's. */
RILL_API rill_status rill_tensordot(rill_array* result, rill_array x1, rill_array x2,
                                    const int32_t* axes1, const int32_t* axes2, int32_t count,
                                    const rill_options* options);

/* Lets the process's later float32 and complex64 products round their inputs to TF32, with 10 bits
 * of fraction, on devices where that is faster. Off at first. */
RILL_API rill_status rill_set_allow_tf32(bool allow);
RILL_API rill_status rill_get_allow_tf32(bool* allow);

#endif
