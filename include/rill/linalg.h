/* Generated from spec/ by tools/generate. Do not edit. */
/* Products of matrices and tensors, in the type that the inputs promote to, or options->dtype.
 * Halves sum in float32, integers wrap, and bool is an `or` of `and`s. */
#ifndef RILL_LINALG_H
#define RILL_LINALG_H

#include <rill/types.h>

/* The matrix product `x1 @ x2`. Leading axes are batches, and broadcast.
 *
 * x1: The matrices on the left. A vector is a row.
 * x2: The matrices on the right. A vector is a column.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_matmul(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* `alpha * (a @ b) + beta * c`. If the option `out` is `c`, BLAS updates it in place.
 *
 * alpha: The factor of the product, as a weak scalar.
 * a: The matrices on the left.
 * b: The matrices on the right.
 * beta: The factor of `c`, as a weak scalar. Leave out both for no second term. Pass 0 to leave
 *     it out.
 * c: What is added, which broadcasts to the product's shape. It is not read if `beta` is zero.
 *     Pass 0 to leave it out.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_gemm(rill_array* result, rill_array alpha, rill_array a, rill_array b,
    rill_array beta, rill_array c, const rill_options* options);

/* The sum of `conj(x1) * x2` along an axis. The other axes broadcast.
 *
 * x1: The vectors that are conjugated.
 * x2: The other vectors, which are as long.
 * axis: The axis of the vectors. A positive one counts within each input, as in NumPy.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_vecdot(rill_array* result, rill_array x1, rill_array x2, int32_t axis,
    const rill_options* options);

/* Sums products over pairs of axes. The result has the other axes of `x1`, and then those of
 * `x2`.
 *
 * x1: The tensor on the left.
 * x2: The tensor on the right.
 * axes1: Each pair's axis of `x1`. If both lists are left out, these are its last axes. Pass
 *     NULL to leave it out.
 * axes2: Each pair's axis of `x2`. If both lists are left out, these are its first axes. Pass
 *     NULL to leave it out.
 * count: The number of pairs.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_tensordot(rill_array* result, rill_array x1, rill_array x2,
    const int32_t* axes1, const int32_t* axes2, int32_t count, const rill_options* options);

/* Sums products over the last axis of `a` and the last but one of `b`, or its only one. If
 * either has no axes, this is their elementwise product.
 *
 * a: The array on the left.
 * b: The array on the right.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_dot(rill_array* result, rill_array a, rill_array b,
    const rill_options* options);

/* Sums products over the last axis of each array, without conjugating. If either has no axes,
 * this is their elementwise product.
 *
 * a: The array on the left.
 * b: The array on the right.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_inner(rill_array* result, rill_array a, rill_array b,
    const rill_options* options);

/* The sum of `conj(a) * b` over all the elements, in row-major order.
 *
 * a: The array that is conjugated.
 * b: An array with as many elements.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_vdot(rill_array* result, rill_array a, rill_array b,
    const rill_options* options);

/* Each matrix times each vector. Leading axes are batches, and broadcast.
 *
 * x1: The matrices, in the last two axes.
 * x2: The vectors, along the last axis.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_matvec(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* The conjugate of each vector times each matrix. Leading axes are batches, and broadcast.
 *
 * x1: The vectors, along the last axis.
 * x2: The matrices, in the last two axes.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_vecmat(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* The product of a chain of matrices, in the order that takes the fewest operations.
 *
 * arrays: Two matrices or more. The first may be a vector for a row, and the last one for a
 *     column. `count` gives the number.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_multi_dot(rill_array* result, const rill_array* arrays, int32_t count,
    const rill_options* options);

/* Says whether the process's later float32 and complex64 products may round their inputs to
 * TF32, with 10 bits of fraction, on devices where that is faster. At first they may not.
 *
 * allow: Whether they may. */
RILL_API rill_status rill_set_allow_tf32(bool allow);

/* What `set_allow_tf32` last set.
 *
 * allow: Receives the setting. */
RILL_API rill_status rill_get_allow_tf32(bool* allow);

#endif
