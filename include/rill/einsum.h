/* Sums of products in Einstein's notation. Types are as in linalg.h. */
#ifndef RILL_EINSUM_H
#define RILL_EINSUM_H

#include <rill/types.h>

/* `subscripts` is as in NumPy, such as "bij,bjk->bik": a letter for each axis of each of the
 * `count` operands, where "..." stands for any number of axes. Letters that are not in the output
 * are summed over. With no "->", the output is "..." and then the letters that come once, in ASCII
 * order. A letter that repeats in one operand takes its diagonal, and lengths of 1 broadcast.
 * One operand with nothing to sum or convert gives a view. */
RILL_API rill_status rill_einsum(rill_array* result, const char* subscripts,
                                 const rill_array* operands, int32_t count,
                                 const rill_options* options);

#endif
