/* Generated from spec/ by tools/generate. Do not edit. */
/* Statistics of the labelled regions of an image, as in scipy.ndimage. A result has the shape of
 * `index`, and then any axis of its own. Sums are the same from run to run. */
#ifndef RILL_MEASUREMENTS_H
#define RILL_MEASUREMENTS_H

#include <rill/types.h>

/* The sum of each region. It is float64 if `index` has an axis, and otherwise has the type that
 * `sum` gives.
 *
 * x: The values.
 * labels: Each element's label, which broadcasts with `x`. Without it, all of `x` is one region.
 *     Pass 0 to leave it out.
 * index: The labels of the regions. Without it, all the positive labels are one region. Pass 0
 *     to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_sum_labels(rill_array* result, rill_array x, rill_array labels,
    rill_array index, const rill_options* options);

/* The mean of each region in double precision, or NaN if it is empty.
 *
 * x: The values.
 * labels: Each element's label, which broadcasts with `x`. Without it, all of `x` is one region.
 *     Pass 0 to leave it out.
 * index: The labels of the regions. Without it, all the positive labels are one region. Pass 0
 *     to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_mean(rill_array* result, rill_array x, rill_array labels,
    rill_array index, const rill_options* options);

/* The variance of each region in double precision, or NaN if it is empty.
 *
 * x: The values.
 * labels: Each element's label, which broadcasts with `x`. Without it, all of `x` is one region.
 *     Pass 0 to leave it out.
 * index: The labels of the regions. Without it, all the positive labels are one region. Pass 0
 *     to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_variance(rill_array* result, rill_array x, rill_array labels,
    rill_array index, const rill_options* options);

/* The square root of `ndimage_variance`.
 *
 * x: The values.
 * labels: Each element's label, which broadcasts with `x`. Without it, all of `x` is one region.
 *     Pass 0 to leave it out.
 * index: The labels of the regions. Without it, all the positive labels are one region. Pass 0
 *     to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_standard_deviation(rill_array* result, rill_array x,
    rill_array labels, rill_array index, const rill_options* options);

/* The mean coordinates of each region, weighted by `x`, along a last axis.
 *
 * x: The values.
 * labels: Each element's label, which broadcasts with `x`. Without it, all of `x` is one region.
 *     Pass 0 to leave it out.
 * index: The labels of the regions. Without it, all the positive labels are one region. Pass 0
 *     to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_center_of_mass(rill_array* result, rill_array x,
    rill_array labels, rill_array index, const rill_options* options);

/* The median of each region. If `index` has an axis, NaN counts as the greatest value, and as in
 * SciPy an empty region gets the least value of the least label. Otherwise the call waits.
 *
 * x: The values.
 * labels: Each element's label, which broadcasts with `x`. Without it, all of `x` is one region.
 *     Pass 0 to leave it out.
 * index: The labels of the regions. Without it, all the positive labels are one region. Pass 0
 *     to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_median(rill_array* result, rill_array x, rill_array labels,
    rill_array index, const rill_options* options);

/* The least and the greatest value of each region, and where they are. If `index` has an axis,
 * NaN counts as the greatest value, the last of equal maxima is taken, and an empty region gets
 * zeros. Otherwise NaN is passed on, the first is taken, and the call waits and fails if the
 * region is empty.
 *
 * minima: The least values.
 * maxima: The greatest values.
 * minimum_positions: The coordinates of the first of the least, as int64 along a last axis.
 * maximum_positions: The coordinates of the greatest.
 * x: The values.
 * labels: Each element's label, which broadcasts with `x`. Without it, all of `x` is one region.
 *     Pass 0 to leave it out.
 * index: The labels of the regions. Without it, all the positive labels are one region. Pass 0
 *     to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_extrema(rill_array* minima, rill_array* maxima,
    rill_array* minimum_positions, rill_array* maximum_positions, rill_array x, rill_array labels,
    rill_array index, const rill_options* options);

/* How many values of each region fall into each of some equal bins, of which the last has its
 * upper edge too.
 *
 * counts: The counts, as int64 along a last axis.
 * areas: The number of elements of each region, in the bins or not.
 * x: The values.
 * low: The lower edge of the first bin.
 * high: The upper edge of the last.
 * bins: The number of bins.
 * labels: Each element's label, which broadcasts with `x`. Without it, all of `x` is one region.
 *     Pass 0 to leave it out.
 * index: The labels of the regions. Without it, all the positive labels are one region. Pass 0
 *     to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_histogram(rill_array* counts, rill_array* areas, rill_array x,
    double low, double high, int64_t bins, rill_array labels, rill_array index,
    const rill_options* options);

/* Where each value of an image is. It waits for their number.
 *
 * values: The distinct values, ascending.
 * starts: For each, the first of its columns in `coordinates`, as int64.
 * coordinates: A row of int64 for each axis, and a column for each element, in the order of
 *     value and then position.
 * x: The image, whose type is an integer.
 * ignored: A weak scalar, which is a value to leave out. Pass 0 to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_value_indices(rill_array* values, rill_array* starts,
    rill_array* coordinates, rill_array x, rill_array ignored, const rill_options* options);

#endif
