/* Connected components, and their measures. Neither call waits for the device. */
#ifndef RILL_LABEL_H
#define RILL_LABEL_H

#include <rill/types.h>

/* Numbers the connected regions of nonzero elements from 1, in the row-major order of their first
 * elements, as scipy.ndimage.label does. The rest is 0. The mask has any type and up to 3 axes.
 *
 * Neighbours differ by one along at most `connectivity` axes: in 2-D, 1 and 2 give 4 and 8
 * neighbours, and in 3-D, 1, 2 and 3 give 6, 18 and 26.
 *
 * The labels are int32, or int64 for 2^31 elements or more. options->dtype or options->out may ask
 * for int64 sooner. `count` gets the number of regions as a 0-d int64 array. Either result may be
 * NULL. */
RILL_API rill_status rill_label(rill_array* labels, rill_array* count, rill_array mask,
                                int32_t connectivity, const rill_options* options);

/* Measures the regions numbered 1 to `count` in an integer array of one or more axes, and ignores
 * other numbers. Row i of each result is for region i + 1. Any result may be NULL.
 *
 *   areas      int64 (count): the number of elements
 *   centroids  (count, rank): their mean coordinates, as float64 or the real floating type in
 *              options->dtype; NaN if there are none
 *   boxes      int64 (count, 2, rank): the least coordinates, then one past the greatest; all 0 if
 *              there are none */
RILL_API rill_status rill_measure_regions(rill_array* areas, rill_array* centroids,
                                          rill_array* boxes, rill_array labels, int64_t count,
                                          const rill_options* options);

#endif
