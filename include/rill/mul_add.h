/* Generated from spec/ by tools/generate. Do not edit. */
/* Weighted sums of two arrays. */
#ifndef RILL_MUL_ADD_H
#define RILL_MUL_ADD_H

#include <rill/types.h>

/* `a * x + b * y` in one pass, with the types and the rounding of those three steps.
 *
 * a: The factor of `x`.
 * x: The first term's values.
 * b: The factor of `y`.
 * y: The second term's values.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_mul_add(rill_array* result, rill_array a, rill_array x, rill_array b,
    rill_array y, const rill_options* options);

#endif
