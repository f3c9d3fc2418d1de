/* Generated from spec/ by tools/generate. Do not edit. */
/* Norms, which overflow or underflow only if their value does. A result is real and of the
 * input's precision, or that of options->dtype; bool and integers give float64. */
#ifndef RILL_NORM_H
#define RILL_NORM_H

#include <rill/types.h>

/* The norms of a matrix. The last three need singular values, so decomposition.h applies to
 * them. */
typedef int32_t rill_matrix_norm_order;
enum {
  /* The root of the sum of the squares. */
  RILL_MATRIX_NORM_FROBENIUS = 0,
  /* NumPy's order 1. */
  RILL_MATRIX_NORM_MAX_COLUMN_SUM = 1,
  /* NumPy's order -1. */
  RILL_MATRIX_NORM_MIN_COLUMN_SUM = 2,
  /* NumPy's order inf. */
  RILL_MATRIX_NORM_MAX_ROW_SUM = 3,
  /* NumPy's order -inf. */
  RILL_MATRIX_NORM_MIN_ROW_SUM = 4,
  /* NumPy's order 2. */
  RILL_MATRIX_NORM_MAX_SINGULAR = 5,
  /* NumPy's order -2. */
  RILL_MATRIX_NORM_MIN_SINGULAR = 6,
  /* The sum of the singular values. */
  RILL_MATRIX_NORM_NUCLEAR = 7
};

/* `sum(abs(x) ** order) ** (1 / order)`, which overflows or underflows only if its value does.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * order: The order. 0 counts the nonzero elements, and the infinities give the largest and the
 *     least magnitude.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_vector_norm(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, bool keepdims, double order, const rill_options* options);

/* A norm of each matrix.
 *
 * x: The matrices.
 * axis1: The axis that counts the rows.
 * axis2: The axis that counts the columns.
 * keepdims: Whether the result keeps the matrices' axes, with length 1.
 * order: Which norm it is.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_matrix_norm(rill_array* result, rill_array x, int32_t axis1,
    int32_t axis2, bool keepdims, rill_matrix_norm_order order, const rill_options* options);

/* The condition number: the norm of each matrix times that of its inverse, or infinity if it has
 * none. It is computed as decomposition.h says.
 *
 * x: The matrices, which are square unless the norm is the largest or the least singular value.
 * order: Which norm it is.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_cond(rill_array* result, rill_array x, rill_matrix_norm_order order,
    const rill_options* options);

#endif
