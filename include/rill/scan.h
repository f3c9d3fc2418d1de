/* Running totals, and totals of runs of equal keys. Results are the same from run to run.
 *
 * Sums and products widen bool and narrow integers to 64 bits, unless options->dtype says
 * otherwise. min and max keep the type, refuse complex types, and are NaN from the first NaN on. */
#ifndef RILL_SCAN_H
#define RILL_SCAN_H

#include <rill/types.h>

typedef int32_t rill_combiner;
enum {
  RILL_COMBINER_SUM = 1,
  RILL_COMBINER_PROD = 2,
  RILL_COMBINER_MIN = 3,
  RILL_COMBINER_MAX = 4
};

/* An exclusive scan leaves each element out of its own result, and so starts with the identity: 0,
 * 1, or for min and max the type's highest or lowest value, which is infinite for floats. */
RILL_API rill_status rill_scan(rill_array* result, rill_array x, rill_combiner combiner,
                               int32_t axis, bool exclusive, const rill_options* options);
/* Inclusive. `include_initial` puts the identity first, and makes the axis one longer. */
RILL_API rill_status rill_cumulative_sum(rill_array* result, rill_array x, int32_t axis,
                                         bool include_initial, const rill_options* options);
RILL_API rill_status rill_cumulative_prod(rill_array* result, rill_array x, int32_t axis,
                                          bool include_initial, const rill_options* options);

/* `keys` is 1-D and as long as the first axis of `values`. A run is a stretch of adjacent keys that
 * are equal, so each NaN is a run of its own. The scan starts afresh with each run. */
RILL_API rill_status rill_scan_by_key(rill_array* result, rill_array keys, rill_array values,
                                      rill_combiner combiner, bool exclusive,
                                      const rill_options* options);
/* The first key and the total of each run. Waits for their count. Either result may be NULL. */
RILL_API rill_status rill_reduce_by_key(rill_array* run_keys, rill_array* totals, rill_array keys,
                                        rill_array values, rill_combiner combiner,
                                        const rill_options* options);

#endif
