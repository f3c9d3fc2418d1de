/* Generated from spec/ by tools/generate. Do not edit. */
/* Geometric transforms of images by splines, as in scipy.ndimage. The conventions of ndimage.h
 * hold here too, but an integer result is rounded to the nearest value that its type has. */
#ifndef RILL_GEOMETRY_H
#define RILL_GEOMETRY_H

#include <rill/filter.h>
#include <rill/types.h>

/* The coefficients of the B-spline that passes through the elements. The spline is mirrored at
 * the ends, but for the reflecting and nearest borders, which reflect it, and the wrapping one
 * with `grid`.
 *
 * x: The image.
 * order: The order of the spline, up to 5. For 0 and 1 the coefficients are the elements.
 * axes: The axes to filter. `count` gives the number. NULL and 0 is all of them.
 * border: What lies beyond the ends.
 * grid: Whether a constant or wrapping border is SciPy's "grid-" form, which interpolates beyond
 *     the first and last elements.
 * output: The type of the result, and of that of each axis. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_spline_filter(rill_array* result, rill_array x, int32_t order,
    const int32_t* axes, int32_t count, rill_border border, bool grid, rill_dtype output,
    const rill_options* options);

/* For each position p of the result, `x` at the place `matrix @ p + offsets`.
 *
 * x: The image, which has 1 to 6 axes.
 * matrix: In row-major order, a row for each axis of `x` and a column for each of the result. A
 *     diagonal matrix may be just its diagonal. `matrix_count` gives the number.
 * offsets: The place of the result's first element. `offsets_count` gives the number.
 * shape: The shape of the result, which has 1 to 6 axes. `rank` gives the number.
 * order: The order of the spline along each axis, up to 5.
 * border: What lies beyond the ends.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * grid: Whether a constant or wrapping border is SciPy's "grid-" form, which interpolates beyond
 *     the first and last elements.
 * prefilter: Whether the spline passes through the elements. If not, they are its coefficients,
 *     as `ndimage_spline_filter` gives them.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_affine_transform(rill_array* result, rill_array x,
    const double* matrix, int32_t matrix_count, const double* offsets, int32_t offsets_count,
    int32_t rank, const int64_t* shape, int32_t order, rill_border border, rill_array cval,
    bool grid, bool prefilter, rill_dtype output, const rill_options* options);

/* `x` moved along each axis, by any part of an element.
 *
 * x: The image, which has 1 to 6 axes.
 * shifts: How far it moves. `count` gives the number.
 * order: The order of the spline along each axis, up to 5.
 * border: What lies beyond the ends.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * grid: Whether a constant or wrapping border is SciPy's "grid-" form, which interpolates beyond
 *     the first and last elements.
 * prefilter: Whether the spline passes through the elements. If not, they are its coefficients,
 *     as `ndimage_spline_filter` gives them.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_shift(rill_array* result, rill_array x, const double* shifts,
    int32_t count, int32_t order, rill_border border, rill_array cval, bool grid, bool prefilter,
    rill_dtype output, const rill_options* options);

/* `x` with each length times a factor, rounded to the nearest.
 *
 * x: The image, which has 1 to 6 axes.
 * factors: The factors. `count` gives the number.
 * order: The order of the spline along each axis, up to 5.
 * border: What lies beyond the ends.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * grid: Whether a constant or wrapping border is SciPy's "grid-" form, which interpolates beyond
 *     the first and last elements.
 * prefilter: Whether the spline passes through the elements. If not, they are its coefficients,
 *     as `ndimage_spline_filter` gives them.
 * spans_cells: Whether the outer edges of the first and last elements stay in place, and not
 *     their centres.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_zoom(rill_array* result, rill_array x, const double* factors,
    int32_t count, int32_t order, rill_border border, rill_array cval, bool grid, bool prefilter,
    bool spans_cells, rill_dtype output, const rill_options* options);

/* `x` turned about its centre in the plane of two axes, from the lower of them toward the
 * higher.
 *
 * x: The image, which has 2 or more axes.
 * angle: The angle, in degrees.
 * axis1: One axis of the plane.
 * axis2: The other.
 * grows: Whether the result is made large enough for the whole image.
 * order: The order of the spline along each axis, up to 5.
 * border: What lies beyond the ends.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * grid: Whether a constant or wrapping border is SciPy's "grid-" form, which interpolates beyond
 *     the first and last elements.
 * prefilter: Whether the spline passes through the elements. If not, they are its coefficients,
 *     as `ndimage_spline_filter` gives them.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_rotate(rill_array* result, rill_array x, double angle,
    int32_t axis1, int32_t axis2, bool grows, int32_t order, rill_border border, rill_array cval,
    bool grid, bool prefilter, rill_dtype output, const rill_options* options);

#endif
