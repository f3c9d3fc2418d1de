/* Sorts are stable in both directions. NaN is above every number, and the two zeros are equal.
 * Complex numbers go by real part and then imaginary part, and those with a NaN come above the
 * rest, as in NumPy. Indices are int64. Of several results, any may be NULL. */
#ifndef RILL_SORTING_H
#define RILL_SORTING_H

#include <rill/types.h>

RILL_API rill_status rill_sort(rill_array* result, rill_array x, int32_t axis, bool descending,
                               const rill_options* options);
/* The indices that sort x. */
RILL_API rill_status rill_argsort(rill_array* result, rill_array x, int32_t axis, bool descending,
                                  const rill_options* options);
/* Sorts the keys along their `axis`, and moves the values with them. The values have any type, and
 * the keys' shape or that followed by more axes. */
RILL_API rill_status rill_sort_by_key(rill_array* sorted_keys, rill_array* sorted_values,
                                      rill_array keys, rill_array values, int32_t axis,
                                      bool descending, const rill_options* options);
/* The first k of a sort that is descending if `largest`, and where they are in x. */
RILL_API rill_status rill_top_k(rill_array* values, rill_array* indices, rill_array x, int64_t k,
                                int32_t axis, bool largest, const rill_options* options);

#endif
