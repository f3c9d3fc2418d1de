/* Small functions of vectors and matrices, in the inputs' promoted type or options->dtype. */
#ifndef RILL_MATRIX_H
#define RILL_MATRIX_H

#include <rill/types.h>

/* Each element of the vector x1 times each of the vector x2. */
RILL_API rill_status rill_outer(rill_array* result, rill_array x1, rill_array x2,
                                const rill_options* options);
/* Of vectors of 3 along an axis. The other axes broadcast. A positive `axis` counts within each
 * input and the result, as in NumPy. */
RILL_API rill_status rill_cross(rill_array* result, rill_array x1, rill_array x2, int32_t axis,
                                const rill_options* options);
/* rill_sum of rill_diagonal. */
RILL_API rill_status rill_trace(rill_array* result, rill_array x, int64_t offset, int32_t axis1,
                                int32_t axis2, const rill_options* options);
/* Of the square matrices in the last two axes. A negative power starts from rill_inv, and has its
 * type and errors. */
RILL_API rill_status rill_matrix_power(rill_array* result, rill_array x, int64_t power,
                                       const rill_options* options);

#endif
