/* Generated from spec/ by tools/generate. Do not edit. */
/* Connected components, and their measures. Neither call waits for the device. */
#ifndef RILL_LABEL_H
#define RILL_LABEL_H

#include <rill/types.h>

/* Numbers the connected regions of nonzero elements from 1, in the row-major order of their
 * first elements, as scipy.ndimage.label does. The rest is 0.
 *
 * labels: The labels, as int32, or as int64 for 2^31 elements or more. The option `dtype` or
 *     `out` may ask for int64 sooner.
 * count: The number of regions, as an int64 with no axes, so that nothing waits.
 * mask: The image, of any type and with up to 3 axes.
 * connectivity: The most axes along which neighbours may differ by one. In 2-D, 1 and 2 give 4
 *     and 8 neighbours, and in 3-D, 1, 2 and 3 give 6, 18 and 26.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_label(rill_array* labels, rill_array* count, rill_array mask,
    int32_t connectivity, const rill_options* options);

/* The size, centre and bounding box of numbered regions. Row i of each result is for region i +
 * 1.
 *
 * areas: The number of elements, as int64.
 * centroids: The mean coordinates, or NaN if there are none, in the shape (count, rank). They
 *     are float64, or of the real float type in the option `dtype`.
 * boxes: The least coordinates and then one past the greatest, or all 0 if there are none, as
 *     int64 in the shape (count, 2, rank).
 * labels: The number of each element's region, in an integer array of one or more axes.
 * count: The number of the last region. Numbers that are not from 1 up to this are ignored.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_measure_regions(rill_array* areas, rill_array* centroids,
    rill_array* boxes, rill_array labels, int64_t count, const rill_options* options);

#endif
