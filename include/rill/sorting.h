/* Sorts are stable. NaN is above every number, and the two zeros are equal. */
#ifndef RILL_SORTING_H
#define RILL_SORTING_H

#include <rill/types.h>

RILL_API rill_status rill_sort(rill_array* result, rill_array x, int32_t axis, bool descending,
                               const rill_options* options);
/* The int64 indices that sort x. */
RILL_API rill_status rill_argsort(rill_array* result, rill_array x, int32_t axis, bool descending,
                                  const rill_options* options);

#endif
