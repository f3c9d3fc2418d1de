/* Generated from spec/ by tools/generate. Do not edit. */
/* Small functions of vectors and matrices, in the inputs' promoted type or options->dtype. */
#ifndef RILL_MATRIX_H
#define RILL_MATRIX_H

#include <rill/types.h>

/* The matrix of each element of one vector times each element of another.
 *
 * x1: The vector with an element for each row.
 * x2: The vector with an element for each column.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_outer(rill_array* result, rill_array x1, rill_array x2,
    const rill_options* options);

/* The Kronecker product, which has a block for each element of `a`. The block is that element
 * times `b`.
 *
 * a: The factors of the blocks.
 * b: The block. Whichever array has fewer axes gets leading ones of length 1.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_kron(rill_array* result, rill_array a, rill_array b,
    const rill_options* options);

/* The matrix that is constant along each diagonal. Leading axes are batches, and broadcast.
 *
 * c: Its first column.
 * r: Its first row, whose first element does not count. The default is the conjugate of `c`.
 *     Pass 0 to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_toeplitz(rill_array* result, rill_array c, rill_array r,
    const rill_options* options);

/* The square matrix in which each column is the one before it, rolled down by one. Leading axes
 * are batches.
 *
 * c: Its first column.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_circulant(rill_array* result, rill_array c, const rill_options* options);

/* The matrix with blocks along its diagonal, and zeros elsewhere. Leading axes are batches, and
 * broadcast.
 *
 * blocks: The blocks. A vector is one row. `count` gives the number.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_block_diag(rill_array* result, const rill_array* blocks, int32_t count,
    const rill_options* options);

/* The matrix exponential, in the types of `solve`. It waits to learn how often to square, and so
 * cannot be captured.
 *
 * x: Square matrices.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_expm(rill_array* result, rill_array x, const rill_options* options);

/* The cross product of vectors of length 3. The other axes broadcast.
 *
 * x1: The vectors on the left.
 * x2: The vectors on the right.
 * axis: The axis of the vectors. A positive one counts within each input and the result, as in
 *     NumPy.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_cross(rill_array* result, rill_array x1, rill_array x2, int32_t axis,
    const rill_options* options);

/* The `sum` of each matrix's `diagonal`.
 *
 * x: The matrices.
 * offset: The diagonal, which is above the main one if positive.
 * axis1: The axis that counts the rows.
 * axis2: The axis that counts the columns.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_trace(rill_array* result, rill_array x, int64_t offset, int32_t axis1,
    int32_t axis2, const rill_options* options);

/* Each matrix multiplied by itself. A negative power starts from `inv`, and has its type and
 * errors.
 *
 * x: Square matrices, in the last two axes.
 * power: The number of factors. With 0 the result is the identity.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_matrix_power(rill_array* result, rill_array x, int64_t power,
    const rill_options* options);

#endif
