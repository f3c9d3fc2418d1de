/* Norms, which overflow or underflow only if their value does. A result is real and of the input's
 * precision, or that of options->dtype; bool and integers give float64. */
#ifndef RILL_NORM_H
#define RILL_NORM_H

#include <rill/types.h>

/* sum(|x|^order)^(1/order) over the axes, or over all for NULL and 0. Order 0 counts the nonzero
 * elements, and the infinities give the largest and the least |x|. */
RILL_API rill_status rill_vector_norm(rill_array* result, rill_array x, const int32_t* axes,
                                      int32_t count, bool keepdims, double order,
                                      const rill_options* options);

/* The last three need singular values, so decomposition.h applies to them. */
typedef int32_t rill_matrix_norm_order;
enum {
  RILL_MATRIX_NORM_FROBENIUS = 0,
  RILL_MATRIX_NORM_MAX_COLUMN_SUM = 1, /* NumPy's 1 */
  RILL_MATRIX_NORM_MIN_COLUMN_SUM = 2, /* -1 */
  RILL_MATRIX_NORM_MAX_ROW_SUM = 3,    /* inf */
  RILL_MATRIX_NORM_MIN_ROW_SUM = 4,    /* -inf */
  RILL_MATRIX_NORM_MAX_SINGULAR = 5,   /* 2 */
  RILL_MATRIX_NORM_MIN_SINGULAR = 6,   /* -2 */
  RILL_MATRIX_NORM_NUCLEAR = 7
};

/* Of the matrices whose rows axis1 counts, and whose columns axis2 does. */
RILL_API rill_status rill_matrix_norm(rill_array* result, rill_array x, int32_t axis1,
                                      int32_t axis2, bool keepdims, rill_matrix_norm_order order,
                                      const rill_options* options);

#endif
