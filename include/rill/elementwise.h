/* One function for each public row of operations.def, by its arity:
 *
 *   rill_status rill_exp(rill_array* result, rill_array x, const rill_options* options);
 *   rill_status rill_add(rill_array* result, rill_array x1, rill_array x2, const rill_options*);
 *   rill_status rill_where(rill_array* result, rill_array x1, rill_array x2, rill_array x3, ...);
 *
 * Inputs broadcast and promote as in NumPy 2, and any of them may be a weak scalar. */
#ifndef RILL_ELEMENTWISE_H
#define RILL_ELEMENTWISE_H

#include <rill/types.h>

/* As in NumPy, three depart from their rules there: reciprocal truncates in an integer's own type,
 * conj and reciprocal of bool are int8, and round of bool is float16. */
#define RILL_INPUTS_1 rill_array x
#define RILL_INPUTS_2 rill_array x1, rill_array x2
#define RILL_INPUTS_3 rill_array x1, rill_array x2, rill_array x3
#define RILL_OPERATION(name, arity, ...)                                    \
  RILL_API rill_status rill_##name(rill_array* result, RILL_INPUTS_##arity, \
                                   const rill_options* options);
#define RILL_INTERNAL_OPERATION(...)
#include <rill/operations.def>

/* x held between `low` and `high`, either of which may be 0, for none. The result has
 * options->dtype, else the type that the three promote to. */
RILL_API rill_status rill_clip(rill_array* result, rill_array x, rill_array low, rill_array high,
                               const rill_options* options);

#endif
