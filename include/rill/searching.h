/* Finding and counting values. Positions and counts are int64. */
#ifndef RILL_SEARCHING_H
#define RILL_SEARCHING_H

#include <rill/types.h>

/* Writes one array of coordinates per axis of x, and fails if `capacity` is less or x is 0-d. Waits
 * for the count. */
RILL_API rill_status rill_nonzero(rill_array* results, int32_t capacity, rill_array x,
                                  const rill_options* options);

typedef int32_t rill_side;
enum { RILL_SIDE_LEFT = 0, RILL_SIDE_RIGHT = 1 };
/* Where each value would go in the 1-D `sorted`, which ascends as rill_sort orders it. `sorter` is
 * 0, or the indices that put it in that order. */
RILL_API rill_status rill_searchsorted(rill_array* result, rill_array sorted, rill_array values,
                                       rill_side side, rill_array sorter,
                                       const rill_options* options);
/* Whether each element of x equals one of the candidates or, with `invert`, none. NaN equals none.
 */
RILL_API rill_status rill_isin(rill_array* result, rill_array x, rill_array candidates, bool invert,
                               const rill_options* options);

/* How often each of 0 to max(x) is in the 1-D x, in at least `min_length` bins. Waits for that
 * maximum. `weights` is 0, or has x's shape and is summed instead, as float64 or complex128 unless
 * options->dtype says otherwise. */
RILL_API rill_status rill_bincount(rill_array* result, rill_array x, rill_array weights,
                                   int64_t min_length, const rill_options* options);
/* Counts x in `bins` equal bins from range[0] to range[1]. A NULL range is x's own, which waits.
 * Only the last bin includes its upper edge. `weights` is 0, or has x's shape and is summed
 * instead, in its own type. `density` scales the result to an integral of 1. Either result may be
 * NULL. */
RILL_API rill_status rill_histogram(rill_array* counts, rill_array* edges, rill_array x,
                                    int64_t bins, const double* range, rill_array weights,
                                    bool density, const rill_options* options);
/* The same for the bins between 1-D edges. Waits to check that they ascend. */
RILL_API rill_status rill_histogram_with_edges(rill_array* result, rill_array x, rill_array edges,
                                               rill_array weights, bool density,
                                               const rill_options* options);

#endif
