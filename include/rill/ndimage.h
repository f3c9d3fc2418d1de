/* Generated from spec/ by tools/generate. Do not edit. */
/* The filters of filter.h with the types and conventions of scipy.ndimage, so that a uint8 image
 * gives a uint8 image.
 *
 * A list with a value for each of the axes may have just one value for them all. Weights and
 * footprints that are not taken one axis at a time lie over the axes in ascending order, however
 * those are listed.
 *
 * Weighted sums are taken in double precision, or in the option `dtype`, and take the type of
 * the result after each axis. Integers are truncated and wrap around, but a value within 2^-44
 * (relative) of an integer is that integer. */
#ifndef RILL_NDIMAGE_H
#define RILL_NDIMAGE_H

#include <rill/filter.h>
#include <rill/types.h>

/* The sum of each window times the conjugated weights. Complex weights give a complex result.
 *
 * x: The image.
 * weights: The weights, with an axis for each of the axes. Those up to 2^-52, and NaNs, are left
 *     out.
 * axes: The axes to filter. `axes_count` gives the number. NULL and 0 is all of them.
 * origins: How far the window is shifted, which by default is 0. `origins_count` gives the
 *     number. Pass NULL to leave it out.
 * border: What lies beyond the ends.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * method: Whether the sums are direct, by FFT, or by whichever is faster.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_ndimage_correlate(rill_array* result, rill_array x, rill_array weights,
    const int32_t* axes, int32_t axes_count, const int64_t* origins, int32_t origins_count,
    rill_border border, rill_array cval, rill_convolution_method method, rill_dtype output,
    const rill_options* options);

/* The sum of each window times the reversed weights. Complex weights give a complex result.
 *
 * x: The image.
 * weights: The weights, with an axis for each of the axes. Those up to 2^-52, and NaNs, are left
 *     out.
 * axes: The axes to filter. `axes_count` gives the number. NULL and 0 is all of them.
 * origins: How far the window is shifted, which by default is 0. `origins_count` gives the
 *     number. Pass NULL to leave it out.
 * border: What lies beyond the ends.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * method: Whether the sums are direct, by FFT, or by whichever is faster.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_ndimage_convolve(rill_array* result, rill_array x, rill_array weights,
    const int32_t* axes, int32_t axes_count, const int64_t* origins, int32_t origins_count,
    rill_border border, rill_array cval, rill_convolution_method method, rill_dtype output,
    const rill_options* options);

/* `ndimage_correlate` along one axis, but every weight takes part.
 *
 * x: The image.
 * weights: A vector of weights.
 * axis: The axis to filter.
 * origin: How far the window is shifted.
 * border: What lies beyond the ends.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * method: Whether the sums are direct, by FFT, or by whichever is faster.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_ndimage_correlate1d(rill_array* result, rill_array x, rill_array weights,
    int32_t axis, int64_t origin, rill_border border, rill_array cval,
    rill_convolution_method method, rill_dtype output, const rill_options* options);

/* `ndimage_convolve` along one axis, but every weight takes part.
 *
 * x: The image.
 * weights: A vector of weights.
 * axis: The axis to filter.
 * origin: How far the window is shifted.
 * border: What lies beyond the ends.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * method: Whether the sums are direct, by FFT, or by whichever is faster.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_ndimage_convolve1d(rill_array* result, rill_array x, rill_array weights,
    int32_t axis, int64_t origin, rill_border border, rill_array cval,
    rill_convolution_method method, rill_dtype output, const rill_options* options);

/* `ndimage_correlate1d` along each axis in turn.
 *
 * x: The image.
 * weights: The vectors of weights. `weights_count` gives the number.
 * axes: The axes to filter. `axes_count` gives the number. NULL and 0 is all of them.
 * origins: How far the window is shifted, which by default is 0. `origins_count` gives the
 *     number. Pass NULL to leave it out.
 * borders: What lies beyond the ends, which by default is their reflection. `borders_count`
 *     gives the number. Pass NULL to leave it out.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * method: Whether the sums are direct, by FFT, or by whichever is faster.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_ndimage_separable_filter(rill_array* result, rill_array x,
    const rill_array* weights, int32_t weights_count, const int32_t* axes, int32_t axes_count,
    const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, rill_convolution_method method, rill_dtype output,
    const rill_options* options);

/* `x` convolved along each axis in turn with a Gaussian, or with a derivative of one.
 *
 * x: The image.
 * sigmas: The standard deviations. One that is 0 leaves its axis alone. `sigmas_count` gives the
 *     number.
 * axes: The axes to filter. `axes_count` gives the number. NULL and 0 is all of them.
 * orders: The orders of the derivatives, which by default are 0. `orders_count` gives the
 *     number. Pass NULL to leave it out.
 * radii: How far from their middles the weights end, which by default is 4 sigma, rounded.
 *     `radii_count` gives the number. Pass NULL to leave it out.
 * borders: What lies beyond the ends, which by default is their reflection. `borders_count`
 *     gives the number. Pass NULL to leave it out.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_ndimage_gaussian_filter(rill_array* result, rill_array x,
    const double* sigmas, int32_t sigmas_count, const int32_t* axes, int32_t axes_count,
    const int32_t* orders, int32_t orders_count, const int64_t* radii, int32_t radii_count,
    const rill_border* borders, int32_t borders_count, rill_array cval, rill_dtype output,
    const rill_options* options);

/* The mean of a box, taken along each axis in turn.
 *
 * x: The image.
 * sizes: The lengths of the box. `sizes_count` gives the number.
 * axes: The axes to filter. `axes_count` gives the number. NULL and 0 is all of them.
 * origins: How far the window is shifted, which by default is 0. `origins_count` gives the
 *     number. Pass NULL to leave it out.
 * borders: What lies beyond the ends, which by default is their reflection. `borders_count`
 *     gives the number. Pass NULL to leave it out.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_ndimage_uniform_filter(rill_array* result, rill_array x,
    const int64_t* sizes, int32_t sizes_count, const int32_t* axes, int32_t axes_count,
    const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, rill_dtype output, const rill_options* options);

/* The least element of each window, or NaN if it has one. Only a whole box may have a border for
 * each axis.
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
RILL_API rill_status rill_ndimage_minimum_filter(rill_array* result, rill_array x,
    const int64_t* sizes, int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count,
    const int32_t* axes, int32_t axes_count, const int64_t* origins, int32_t origins_count,
    const rill_border* borders, int32_t borders_count, rill_array cval, rill_dtype output,
    const rill_options* options);

/* The greatest element of each window, or NaN if it has one. Only a whole box may have a border
 * for each axis.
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
RILL_API rill_status rill_ndimage_maximum_filter(rill_array* result, rill_array x,
    const int64_t* sizes, int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count,
    const int32_t* axes, int32_t axes_count, const int64_t* origins, int32_t origins_count,
    const rill_border* borders, int32_t borders_count, rill_array cval, rill_dtype output,
    const rill_options* options);

/* Element n / 2 of each sorted window of n elements, where NaN is last.
 *
 * x: The image, whose type is real.
 * sizes: The lengths of the box that holds the window. `sizes_count` gives the number.
 * footprint: Host memory with a byte for each place in the box, in row-major order, which is
 *     nonzero where the place takes part. By default all do. `footprint_count` gives the number.
 *     Pass NULL to leave it out.
 * axes: The axes to filter. `axes_count` gives the number. NULL and 0 is all of them.
 * origins: How far the window is shifted, which by default is 0. `origins_count` gives the
 *     number. Pass NULL to leave it out.
 * border: What lies beyond the ends.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_median_filter(rill_array* result, rill_array x,
    const int64_t* sizes, int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count,
    const int32_t* axes, int32_t axes_count, const int64_t* origins, int32_t origins_count,
    rill_border border, rill_array cval, rill_dtype output, const rill_options* options);

/* One element of each window in the order of `sort`, where NaN is last.
 *
 * x: The image, whose type is real.
 * rank: The place in the sorted window. A negative one counts from the end.
 * sizes: The lengths of the box that holds the window. `sizes_count` gives the number.
 * footprint: Host memory with a byte for each place in the box, in row-major order, which is
 *     nonzero where the place takes part. By default all do. `footprint_count` gives the number.
 *     Pass NULL to leave it out.
 * axes: The axes to filter. `axes_count` gives the number. NULL and 0 is all of them.
 * origins: How far the window is shifted, which by default is 0. `origins_count` gives the
 *     number. Pass NULL to leave it out.
 * border: What lies beyond the ends.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_rank_filter(rill_array* result, rill_array x, int64_t rank,
    const int64_t* sizes, int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count,
    const int32_t* axes, int32_t axes_count, const int64_t* origins, int32_t origins_count,
    rill_border border, rill_array cval, rill_dtype output, const rill_options* options);

/* `x` at places between its elements. An integer result is rounded to the nearest value that its
 * type has.
 *
 * x: The image, which has 1 to 6 axes and is not empty.
 * coordinates: The real places. Its first axis has a coordinate for each axis of `x`, and its
 *     other axes are those of the result.
 * order: The order of the spline along each axis, up to 5: 0 takes the nearest element, 1 is
 *     linear and 3 is cubic.
 * border: What lies beyond the ends.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * grid: Whether a constant or wrapping border is SciPy's "grid-" form, which interpolates beyond
 *     the first and last elements.
 * prefilter: Whether the spline passes through the elements. If not, they are its coefficients,
 *     as `ndimage_spline_filter` gives them.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_map_coordinates(rill_array* result, rill_array x,
    rill_array coordinates, int32_t order, rill_border border, rill_array cval, bool grid,
    bool prefilter, rill_dtype output, const rill_options* options);

/* Element n * percentile / 100 of each sorted window of n elements, rounded down, or for 100 the
 * last.
 *
 * x: The image, whose type is real.
 * percentile: From 0 to 100. A negative one counts down from 100.
 * sizes: The lengths of the box that holds the window. `sizes_count` gives the number.
 * footprint: Host memory with a byte for each place in the box, in row-major order, which is
 *     nonzero where the place takes part. By default all do. `footprint_count` gives the number.
 *     Pass NULL to leave it out.
 * axes: The axes to filter. `axes_count` gives the number. NULL and 0 is all of them.
 * origins: How far the window is shifted, which by default is 0. `origins_count` gives the
 *     number. Pass NULL to leave it out.
 * border: What lies beyond the ends.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_percentile_filter(rill_array* result, rill_array x,
    double percentile, const int64_t* sizes, int32_t sizes_count, const uint8_t* footprint,
    int32_t footprint_count, const int32_t* axes, int32_t axes_count, const int64_t* origins,
    int32_t origins_count, rill_border border, rill_array cval, rill_dtype output,
    const rill_options* options);

/* The difference of the two neighbours along one axis, summed with weights 1, 2 and 1 along each
 * of the others.
 *
 * x: The image.
 * axis: The axis of the difference.
 * borders: What lies beyond the ends of each axis of `x`, which by default is their reflection.
 *     `count` gives the number. Pass NULL to leave it out.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_sobel(rill_array* result, rill_array x, int32_t axis,
    const rill_border* borders, int32_t count, rill_array cval, rill_dtype output,
    const rill_options* options);

/* The difference of the two neighbours along one axis, summed over three elements along each of
 * the others.
 *
 * x: The image.
 * axis: The axis of the difference.
 * borders: What lies beyond the ends of each axis of `x`, which by default is their reflection.
 *     `count` gives the number. Pass NULL to leave it out.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_prewitt(rill_array* result, rill_array x, int32_t axis,
    const rill_border* borders, int32_t count, rill_array cval, rill_dtype output,
    const rill_options* options);

/* The sum of the second differences along the axes.
 *
 * x: The image.
 * axes: The axes to filter. `axes_count` gives the number. NULL and 0 is all of them.
 * borders: What lies beyond the ends, which by default is their reflection. `borders_count`
 *     gives the number. Pass NULL to leave it out.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_laplace(rill_array* result, rill_array x, const int32_t* axes,
    int32_t axes_count, const rill_border* borders, int32_t borders_count, rill_array cval,
    rill_dtype output, const rill_options* options);

/* The sum of the second derivatives along the axes, of `x` convolved with a Gaussian.
 *
 * x: The image.
 * sigmas: The standard deviation along each axis of `x`, or one for them all. `sigmas_count`
 *     gives the number.
 * axes: The axes of the derivatives. `axes_count` gives the number. NULL and 0 is all of them.
 * radii: How far the weights reach along each axis of `x`, which by default is 4 sigma, rounded.
 *     `radii_count` gives the number. Pass NULL to leave it out.
 * borders: What lies beyond all the ends for each derivative, by default their reflection.
 *     `borders_count` gives the number. Pass NULL to leave it out.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_gaussian_laplace(rill_array* result, rill_array x,
    const double* sigmas, int32_t sigmas_count, const int32_t* axes, int32_t axes_count,
    const int64_t* radii, int32_t radii_count, const rill_border* borders, int32_t borders_count,
    rill_array cval, rill_dtype output, const rill_options* options);

/* The length of the gradient along the axes, of `x` convolved with a Gaussian.
 *
 * x: The image.
 * sigmas: The standard deviation along each axis of `x`, or one for them all. `sigmas_count`
 *     gives the number.
 * axes: The axes of the derivatives. `axes_count` gives the number. NULL and 0 is all of them.
 * radii: How far the weights reach along each axis of `x`, which by default is 4 sigma, rounded.
 *     `radii_count` gives the number. Pass NULL to leave it out.
 * borders: What lies beyond all the ends for each derivative, by default their reflection.
 *     `borders_count` gives the number. Pass NULL to leave it out.
 * cval: A weak scalar for a constant border to hold in place of zero. Other borders ignore it.
 *     Pass 0 to leave it out.
 * output: The type of the result. By default it is that of `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_gaussian_gradient_magnitude(rill_array* result, rill_array x,
    const double* sigmas, int32_t sigmas_count, const int32_t* axes, int32_t axes_count,
    const int64_t* radii, int32_t radii_count, const rill_border* borders, int32_t borders_count,
    rill_array cval, rill_dtype output, const rill_options* options);

/* A Fourier transform times that of a Gaussian.
 *
 * x: The transform of an image, over all its axes.
 * widths: The standard deviations. `count` gives the number.
 * n: For the transform of a real image, that image's length along `axis`. Otherwise negative.
 * axis: The axis that a real transform halves.
 * output: The inexact type of the result. By default it is that of `x` if that is float32 or
 *     complex, and otherwise float64.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_fourier_gaussian(rill_array* result, rill_array x,
    const double* widths, int32_t count, int64_t n, int32_t axis, rill_dtype output,
    const rill_options* options);

/* A Fourier transform times that of a box whose sum is 1.
 *
 * x: The transform of an image, over all its axes.
 * widths: The lengths of the box. `count` gives the number.
 * n: For the transform of a real image, that image's length along `axis`. Otherwise negative.
 * axis: The axis that a real transform halves.
 * output: The inexact type of the result. By default it is that of `x` if that is float32 or
 *     complex, and otherwise float64.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_fourier_uniform(rill_array* result, rill_array x,
    const double* widths, int32_t count, int64_t n, int32_t axis, rill_dtype output,
    const rill_options* options);

/* A Fourier transform of 1 to 3 axes times that of an ellipsoid whose sum is 1.
 *
 * x: The transform of an image, over all its axes.
 * widths: The diameters of the ellipsoid. `count` gives the number.
 * n: For the transform of a real image, that image's length along `axis`. Otherwise negative.
 * axis: The axis that a real transform halves.
 * output: The inexact type of the result. By default it is that of `x` if that is float32 or
 *     complex, and otherwise float64.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_fourier_ellipsoid(rill_array* result, rill_array x,
    const double* widths, int32_t count, int64_t n, int32_t axis, rill_dtype output,
    const rill_options* options);

/* The Fourier transform of an image that is moved, from that of the image.
 *
 * x: The transform of an image, over all its axes.
 * widths: How far it moves along each axis. `count` gives the number.
 * n: For the transform of a real image, that image's length along `axis`. Otherwise negative.
 * axis: The axis that a real transform halves.
 * output: The complex type of the result: by default complex64 if `x` is, else complex128.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ndimage_fourier_shift(rill_array* result, rill_array x,
    const double* widths, int32_t count, int64_t n, int32_t axis, rill_dtype output,
    const rill_options* options);

#endif
