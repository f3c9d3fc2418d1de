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

/* `label` with any neighbours and up to 12 axes.
 *
 * labels: The labels.
 * count: The number of regions, as an int64 with no axes.
 * x: The image, of any real type.
 * footprint: Host memory with a byte for each place of a box of length 3 along each axis, which
 *     is nonzero for a neighbour of its centre. It is symmetric. By default the neighbours are
 *     the nearest. `footprint_count` gives the number. Pass NULL to leave it out.
 * output: The type of the labels, which by default is that of `label`. For a narrower one the
 *     call waits, and fails if it cannot hold them.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_label(rill_array* labels, rill_array* count, rill_array x,
    const uint8_t* footprint, int32_t footprint_count, rill_dtype output,
    const rill_options* options);

/* Gives each element the label of the marker whose path to it has the lowest greatest step in
 * height. SciPy's order of work decides between equal paths, so a single thread does it all, on
 * a GPU too. As in SciPy, the end of each row is a neighbour of the start of the next.
 *
 * x: The heights, as uint8 or uint16.
 * markers: Signed integers in the shape of `x`, which are 0 where there is no marker. Positive
 *     ones win ties against negative ones.
 * footprint: Host memory with a byte for each place of a box of length 3 along each axis, which
 *     is nonzero for a neighbour of its centre. By default the neighbours are the nearest.
 *     `count` gives the number. Pass NULL to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_watershed_ift(rill_array* result, rill_array x, rill_array markers,
    const uint8_t* footprint, int32_t count, const rill_options* options);

#endif
