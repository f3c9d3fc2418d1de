/* Products of matrices. */
#ifndef RILL_LINALG_H
#define RILL_LINALG_H

#include <rill/types.h>

/* x1 @ x2. Leading axes are batches and broadcast; a vector is a row on the left and a column on
 * the right. */
RILL_API rill_status rill_matmul(rill_array* result, rill_array x1, rill_array x2,
                                 const rill_options* options);

#endif
