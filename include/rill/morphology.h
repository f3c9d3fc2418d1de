/* Generated from spec/ by tools/generate. Do not edit. */
/* Erosion and dilation, as in scipy.ndimage. The conventions of ndimage.h hold here too. */
#ifndef RILL_MORPHOLOGY_H
#define RILL_MORPHOLOGY_H

#include <rill/filter.h>
#include <rill/types.h>

/* `ndimage_minimum_filter` under another name.
 *
 * x: The image, whose type is real.
 * sizes: The lengths of the box that holds the window. `sizes_count` gives the number.
 * footprint: Host memory with a byte for each place in the box, in row-major order, which is
 *     nonzero where the place takes part. By default all do. `footprint_count` gives the number.
 *     Pass NULL to leave it out.
 * axes: The axes to filter. `axes_count` gives the number. NULL and 0 is all of them.
 * origins: How far the window is shifted, which by default is 0. `origins_count` gives the
 *     number. Pass NULL to leave it out.
 * borders: What lies beyond the ends, which by default is their reflection. `borders_count`
 *     gives the number. Pass NULL to leave it out.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_grey_erosion(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, rill_dtype output, const rill_options* options);

/* `ndimage_maximum_filter` with the window reversed.
 *
 * x: The image, whose type is real.
 * sizes: The lengths of the box that holds the window. `sizes_count` gives the number.
 * footprint: Host memory with a byte for each place in the box, in row-major order, which is
 *     nonzero where the place takes part. By default all do. `footprint_count` gives the number.
 *     Pass NULL to leave it out.
 * axes: The axes to filter. `axes_count` gives the number. NULL and 0 is all of them.
 * origins: How far the window is shifted, which by default is 0. `origins_count` gives the
 *     number. Pass NULL to leave it out.
 * borders: What lies beyond the ends, which by default is their reflection. `borders_count`
 *     gives the number. Pass NULL to leave it out.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_grey_dilation(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, rill_dtype output, const rill_options* options);

/* Whether all of each window is nonzero.
 *
 * x: The image, of any type.
 * sizes: The lengths of the box that holds the window. By default the window is an element and
 *     its nearest neighbours. `sizes_count` gives the number. Pass NULL to leave it out.
 * footprint: Host memory with a byte for each place in the box, in row-major order, which is
 *     nonzero where the place takes part. By default all do. `footprint_count` gives the number.
 *     Pass NULL to leave it out.
 * iterations: How many times it is done. With 0 or less it goes on until nothing changes and
 *     waits after each time, and it fails if the image comes round again without settling.
 * mask: An array of the shape of `x`, which is nonzero where elements may change. Pass 0 to
 *     leave it out.
 * border_value: The value beyond the ends.
 * axes: The axes to filter. `axes_count` gives the number. NULL and 0 is all of them.
 * origins: How far the window is shifted, which by default is 0. `origins_count` gives the
 *     number. Pass NULL to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_binary_erosion(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, int64_t iterations,
    rill_array mask, bool border_value, const int32_t* axes, int32_t axes_count,
    const int64_t* origins, int32_t origins_count, const rill_options* options);

/* Whether any of each reversed window is nonzero.
 *
 * x: The image, of any type.
 * sizes: The lengths of the box that holds the window. By default the window is an element and
 *     its nearest neighbours. `sizes_count` gives the number. Pass NULL to leave it out.
 * footprint: Host memory with a byte for each place in the box, in row-major order, which is
 *     nonzero where the place takes part. By default all do. `footprint_count` gives the number.
 *     Pass NULL to leave it out.
 * iterations: How many times it is done. With 0 or less it goes on until nothing changes and
 *     waits after each time, and it fails if the image comes round again without settling.
 * mask: An array of the shape of `x`, which is nonzero where elements may change. Pass 0 to
 *     leave it out.
 * border_value: The value beyond the ends.
 * axes: The axes to filter. `axes_count` gives the number. NULL and 0 is all of them.
 * origins: How far the window is shifted, which by default is 0. `origins_count` gives the
 *     number. Pass NULL to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_binary_dilation(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, int64_t iterations,
    rill_array mask, bool border_value, const int32_t* axes, int32_t axes_count,
    const int64_t* origins, int32_t origins_count, const rill_options* options);

/* The bool footprint of an element and its neighbours, which has length 3 along each axis.
 *
 * rank: The number of axes.
 * connectivity: The most axes along which a neighbour may differ. Anything less than 1 counts as
 *     1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_generate_binary_structure(rill_array* result, int32_t rank,
    int32_t connectivity, const rill_options* options);

#endif
