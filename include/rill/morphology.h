/* Generated from spec/ by tools/generate. Do not edit. */
/* Erosion and dilation, as in scipy.ndimage. The conventions of ndimage.h hold here too. */
#ifndef RILL_MORPHOLOGY_H
#define RILL_MORPHOLOGY_H

#include <rill/filter.h>
#include <rill/types.h>

/* The least element of each window, each less its height. Without heights that is
 * `ndimage_minimum_filter`.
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
 * heights: A height for each place in the box, in row-major order. As in SciPy, all but the
 *     first that takes part are added in the type of `x`. `heights_count` gives the number. Pass
 *     NULL to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_grey_erosion(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, const double* heights, int32_t heights_count,
    rill_dtype output, const rill_options* options);

/* The greatest element of each reversed window, each plus its height.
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
 * heights: A height for each place in the box, in row-major order. As in SciPy, all but the
 *     first that takes part are added in the type of `x`. `heights_count` gives the number. Pass
 *     NULL to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_grey_dilation(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, const double* heights, int32_t heights_count,
    rill_dtype output, const rill_options* options);

/* The `grey_dilation` of the `grey_erosion`, which removes narrow peaks.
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
 * heights: A height for each place in the box, in row-major order. As in SciPy, all but the
 *     first that takes part are added in the type of `x`. `heights_count` gives the number. Pass
 *     NULL to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_grey_opening(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, const double* heights, int32_t heights_count,
    rill_dtype output, const rill_options* options);

/* The `grey_erosion` of the `grey_dilation`, which fills narrow pits.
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
 * heights: A height for each place in the box, in row-major order. As in SciPy, all but the
 *     first that takes part are added in the type of `x`. `heights_count` gives the number. Pass
 *     NULL to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_grey_closing(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, const double* heights, int32_t heights_count,
    rill_dtype output, const rill_options* options);

/* `x` less its `grey_opening`.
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
 * heights: A height for each place in the box, in row-major order. As in SciPy, all but the
 *     first that takes part are added in the type of `x`. `heights_count` gives the number. Pass
 *     NULL to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_white_tophat(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, const double* heights, int32_t heights_count,
    rill_dtype output, const rill_options* options);

/* The `grey_closing` less `x`.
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
 * heights: A height for each place in the box, in row-major order. As in SciPy, all but the
 *     first that takes part are added in the type of `x`. `heights_count` gives the number. Pass
 *     NULL to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_black_tophat(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, const double* heights, int32_t heights_count,
    rill_dtype output, const rill_options* options);

/* The `grey_dilation` less the `grey_erosion`.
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
 * heights: A height for each place in the box, in row-major order. As in SciPy, all but the
 *     first that takes part are added in the type of `x`. `heights_count` gives the number. Pass
 *     NULL to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_morphological_gradient(rill_array* result, rill_array x,
    const int64_t* sizes, int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count,
    const int32_t* axes, int32_t axes_count, const int64_t* origins, int32_t origins_count,
    const rill_border* borders, int32_t borders_count, rill_array cval, const double* heights,
    int32_t heights_count, rill_dtype output, const rill_options* options);

/* The `grey_dilation` plus the `grey_erosion`, less twice `x`.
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
 * heights: A height for each place in the box, in row-major order. As in SciPy, all but the
 *     first that takes part are added in the type of `x`. `heights_count` gives the number. Pass
 *     NULL to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_morphological_laplace(rill_array* result, rill_array x,
    const int64_t* sizes, int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count,
    const int32_t* axes, int32_t axes_count, const int64_t* origins, int32_t origins_count,
    const rill_border* borders, int32_t borders_count, rill_array cval, const double* heights,
    int32_t heights_count, rill_dtype output, const rill_options* options);

/* Whether all of each window is nonzero.
 *
 * x: The image, of any type.
 * sizes: The lengths of the box that holds the window. By default the window is an element and
 *     its nearest neighbours. `sizes_count` gives the number. Pass NULL to leave it out.
 * footprint: Host memory with a byte for each place in the box, in row-major order, which is
 *     nonzero where the place takes part. By default all do. `footprint_count` gives the number.
 *     Pass NULL to leave it out.
 * iterations: How many times it is done. With 0 or less it goes on until nothing changes and may
 *     wait after each time, and it fails if the image comes round again without settling.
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
 * iterations: How many times it is done. With 0 or less it goes on until nothing changes and may
 *     wait after each time, and it fails if the image comes round again without settling.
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

/* The `binary_dilation` of the `binary_erosion`, which removes what the window does not fit
 * into.
 *
 * x: The image, of any type.
 * sizes: The lengths of the box that holds the window. By default the window is an element and
 *     its nearest neighbours. `sizes_count` gives the number. Pass NULL to leave it out.
 * footprint: Host memory with a byte for each place in the box, in row-major order, which is
 *     nonzero where the place takes part. By default all do. `footprint_count` gives the number.
 *     Pass NULL to leave it out.
 * iterations: How many times it is done. With 0 or less it goes on until nothing changes and may
 *     wait after each time, and it fails if the image comes round again without settling.
 * mask: An array of the shape of `x`, which is nonzero where elements may change. Pass 0 to
 *     leave it out.
 * border_value: The value beyond the ends.
 * axes: The axes to filter. `axes_count` gives the number. NULL and 0 is all of them.
 * origins: How far the window is shifted, which by default is 0. `origins_count` gives the
 *     number. Pass NULL to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_binary_opening(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, int64_t iterations,
    rill_array mask, bool border_value, const int32_t* axes, int32_t axes_count,
    const int64_t* origins, int32_t origins_count, const rill_options* options);

/* The `binary_erosion` of the `binary_dilation`, which fills the gaps that the window does not
 * fit into.
 *
 * x: The image, of any type.
 * sizes: The lengths of the box that holds the window. By default the window is an element and
 *     its nearest neighbours. `sizes_count` gives the number. Pass NULL to leave it out.
 * footprint: Host memory with a byte for each place in the box, in row-major order, which is
 *     nonzero where the place takes part. By default all do. `footprint_count` gives the number.
 *     Pass NULL to leave it out.
 * iterations: How many times it is done. With 0 or less it goes on until nothing changes and may
 *     wait after each time, and it fails if the image comes round again without settling.
 * mask: An array of the shape of `x`, which is nonzero where elements may change. Pass 0 to
 *     leave it out.
 * border_value: The value beyond the ends.
 * axes: The axes to filter. `axes_count` gives the number. NULL and 0 is all of them.
 * origins: How far the window is shifted, which by default is 0. `origins_count` gives the
 *     number. Pass NULL to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_binary_closing(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, int64_t iterations,
    rill_array mask, bool border_value, const int32_t* axes, int32_t axes_count,
    const int64_t* origins, int32_t origins_count, const rill_options* options);

/* `binary_dilation` until nothing changes. It does not wait if the window is symmetric, has its
 * own place, and is 3 long and centred along each of the axes.
 *
 * x: The image, of any type.
 * sizes: The lengths of the box that holds the window. By default the window is an element and
 *     its nearest neighbours. `sizes_count` gives the number. Pass NULL to leave it out.
 * footprint: Host memory with a byte for each place in the box, in row-major order, which is
 *     nonzero where the place takes part. By default all do. `footprint_count` gives the number.
 *     Pass NULL to leave it out.
 * mask: An array of the shape of `x`, which is nonzero where elements may change. Pass 0 to
 *     leave it out.
 * border_value: The value beyond the ends.
 * axes: The axes to filter. `axes_count` gives the number. NULL and 0 is all of them.
 * origins: How far the window is shifted, which by default is 0. `origins_count` gives the
 *     number. Pass NULL to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_binary_propagation(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, rill_array mask,
    bool border_value, const int32_t* axes, int32_t axes_count, const int64_t* origins,
    int32_t origins_count, const rill_options* options);

/* Whether each element is nonzero, or a zero that no path of zeros joins to the outside.
 *
 * x: The image, of any type.
 * sizes: The lengths of the box that holds the window. By default the window is an element and
 *     its nearest neighbours. `sizes_count` gives the number. Pass NULL to leave it out.
 * footprint: Host memory with a byte for each place in the box, in row-major order, which is
 *     nonzero where the place takes part. By default all do. `footprint_count` gives the number.
 *     Pass NULL to leave it out.
 * axes: The axes to filter. `axes_count` gives the number. NULL and 0 is all of them.
 * origins: How far the window is shifted, which by default is 0. `origins_count` gives the
 *     number. Pass NULL to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_binary_fill_holes(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_options* options);

/* Whether all of one window is nonzero, and all of another is zero.
 *
 * x: The image, of any type.
 * sizes: The lengths of the box that holds the window. By default the window is an element and
 *     its nearest neighbours. `sizes_count` gives the number. Pass NULL to leave it out.
 * footprint: Host memory with a byte for each place in the box, in row-major order, which is
 *     nonzero where the place takes part. By default all do. `footprint_count` gives the number.
 *     Pass NULL to leave it out.
 * miss_sizes: The box of the second window. By default that window is the rest of the first's
 *     box. `miss_sizes_count` gives the number. Pass NULL to leave it out.
 * miss_footprint: The footprint of the second window. `miss_footprint_count` gives the number.
 *     Pass NULL to leave it out.
 * axes: The axes to filter. `axes_count` gives the number. NULL and 0 is all of them.
 * origins: How far the window is shifted, which by default is 0. `origins_count` gives the
 *     number. Pass NULL to leave it out.
 * miss_origins: How far the second window is shifted, which by default is as far as the first.
 *     `miss_origins_count` gives the number. Pass NULL to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_binary_hit_or_miss(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count,
    const int64_t* miss_sizes, int32_t miss_sizes_count, const uint8_t* miss_footprint,
    int32_t miss_footprint_count, const int32_t* axes, int32_t axes_count, const int64_t* origins,
    int32_t origins_count, const int64_t* miss_origins, int32_t miss_origins_count,
    const rill_options* options);

/* The bool footprint with which one dilation does what several do with this one.
 *
 * shape: The lengths of the box that holds the window. `rank` gives the number.
 * footprint: Host memory with a byte for each place in the box, which is nonzero where the place
 *     takes part. `count` gives the number.
 * iterations: How many dilations it stands for. Anything less than 1 counts as 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_iterate_structure(rill_array* result, int32_t rank, const int64_t* shape,
    const uint8_t* footprint, int32_t count, int64_t iterations, const rill_options* options);

/* The bool footprint of an element and its neighbours, which has length 3 along each axis.
 *
 * rank: The number of axes.
 * connectivity: The most axes along which a neighbour may differ. Anything less than 1 counts as
 *     1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_generate_binary_structure(rill_array* result, int32_t rank,
    int32_t connectivity, const rill_options* options);

#endif
