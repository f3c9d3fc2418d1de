/* Generated from spec/ by tools/generate. Do not edit. */
/* Sums of products in Einstein's notation. Types are as in linalg.h. */
#ifndef RILL_EINSUM_H
#define RILL_EINSUM_H

#include <rill/types.h>

/* Multiplies the operands, and sums over the letters that are not in the output. One operand
 * with nothing to sum or convert gives a view.
 *
 * subscripts: A letter for each axis of each operand, as in NumPy's "bij,bjk->bik". "..." stands
 *     for any number of axes. With no "->", the output is "..." and then the letters that come
 *     once, in ASCII order. A letter that repeats in one operand takes its diagonal, and lengths
 *     of 1 broadcast.
 * operands: The arrays to multiply. `count` gives the number.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_einsum(rill_array* result, const char* subscripts,
    const rill_array* operands, int32_t count, const rill_options* options);

#endif
