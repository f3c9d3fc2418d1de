/* Generated from spec/ by tools/generate. Do not edit. */
/* Convolution, sliding-window filters and linear interpolation.
 *
 * The functions whose names end in "filter" follow scipy.ndimage, and give the shape of `x`.
 * They work along distinct axes, and their other lists go with those axes in order. Along each
 * axis, element length / 2 + origin of the window lies on the result's own place. A window may
 * be longer than 1 along at most three axes, unless it is separable or a whole box for the
 * minimum or maximum. Types promote here as they do elsewhere, and ndimage.h has the filters
 * with SciPy's types.
 *
 * A filter takes inexact sums in double precision, if the device has that, and rounds them after
 * each axis. A narrower option `dtype` is also the type to sum in, unless the weights have
 * double precision. */
#ifndef RILL_FILTER_H
#define RILL_FILTER_H

#include <rill/types.h>

/* How weighted sums are taken. Integers are exact by every method, and no method waits for the
 * device. */
typedef int32_t rill_convolution_method;
enum {
  /* Large windows take the FFT. Then each result that the FFT may have spoiled, by a NaN or an
   * infinity elsewhere or by the rounding of far larger results, is summed directly. */
  RILL_CONVOLUTION_AUTO = 0,
  /* Each result is summed term by term. */
  RILL_CONVOLUTION_DIRECT = 1,
  /* The FFT alone is used, so one NaN spoils every result. */
  RILL_CONVOLUTION_FFT = 2
};

/* Which results a convolution gives. */
typedef int32_t rill_overlap;
enum {
  /* All those where the inputs overlap. */
  RILL_OVERLAP_FULL = 0,
  /* The middle ones, in the shape of the first input. */
  RILL_OVERLAP_SAME = 1,
  /* Those where one input lies wholly within the other. */
  RILL_OVERLAP_VALID = 2
};

/* What lies beyond the ends of a b c d, however far. The names are those of scipy.ndimage, so
 * its reflect is the symmetric of `pad`, and its mirror is the reflect of `pad`. */
typedef int32_t rill_border;
enum {
  /* b a | a b c d | d c */
  RILL_BORDER_REFLECT = 0,
  /* f f | a b c d | f f */
  RILL_BORDER_CONSTANT = 1,
  /* a a | a b c d | d d */
  RILL_BORDER_NEAREST = 2,
  /* c b | a b c d | c b */
  RILL_BORDER_MIRROR = 3,
  /* c d | a b c d | a b */
  RILL_BORDER_WRAP = 4
};

/* The sum of each window times the conjugated weights, in the type that `x`, the weights and the
 * fill promote to, or in the option `dtype`.
 *
 * x: The image.
 * weights: The weights, with an axis for each of the axes. A zero among them leaves its element
 *     out, even a NaN.
 * axes: The axes to filter. `count` gives the number. NULL and 0 is all of them.
 * origins: How far the window is shifted, which by default is 0. It has an entry for each of the
 *     axes. Pass NULL to leave it out.
 * border: What lies beyond the ends.
 * fill: A weak scalar for a constant border to hold in place of zero. No other border takes one.
 *     Pass 0 to leave it out.
 * method: Whether the sums are direct, by FFT, or by whichever is faster.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_correlate_filter(rill_array* result, rill_array x, rill_array weights,
    const int32_t* axes, int32_t count, const int64_t* origins, rill_border border, rill_array fill,
    rill_convolution_method method, const rill_options* options);

/* The sum of each window times the reversed weights, in the type that `correlate_filter` would
 * give.
 *
 * x: The image.
 * weights: The weights, with an axis for each of the axes. A zero among them leaves its element
 *     out, even a NaN.
 * axes: The axes to filter. `count` gives the number. NULL and 0 is all of them.
 * origins: How far the window is shifted, which by default is 0. It has an entry for each of the
 *     axes. Pass NULL to leave it out.
 * border: What lies beyond the ends.
 * fill: A weak scalar for a constant border to hold in place of zero. No other border takes one.
 *     Pass 0 to leave it out.
 * method: Whether the sums are direct, by FFT, or by whichever is faster.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_convolve_filter(rill_array* result, rill_array x, rill_array weights,
    const int32_t* axes, int32_t count, const int64_t* origins, rill_border border, rill_array fill,
    rill_convolution_method method, const rill_options* options);

/* `correlate_filter` along each axis in turn, but weights of zero take part.
 *
 * x: The image.
 * weights: The vectors of weights. It has an entry for each of the axes.
 * axes: The axes to filter. `count` gives the number. NULL and 0 is all of them.
 * origins: How far the window is shifted, which by default is 0. It has an entry for each of the
 *     axes. Pass NULL to leave it out.
 * border: What lies beyond the ends.
 * fill: A weak scalar for a constant border to hold in place of zero. No other border takes one.
 *     Pass 0 to leave it out.
 * method: Whether the sums are direct, by FFT, or by whichever is faster.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_separable_filter(rill_array* result, rill_array x,
    const rill_array* weights, const int32_t* axes, int32_t count, const int64_t* origins,
    rill_border border, rill_array fill, rill_convolution_method method,
    const rill_options* options);

/* `x` convolved along each axis in turn with a Gaussian, or with a derivative of one. Integers
 * give float64, unless the option `dtype` is another inexact type.
 *
 * x: The image.
 * axes: The axes to filter. `count` gives the number. NULL and 0 is all of them.
 * sigmas: The standard deviations. One that is 0 leaves its axis alone. It has an entry for each
 *     of the axes.
 * orders: The orders of the derivatives, which by default are 0. It has an entry for each of the
 *     axes. Pass NULL to leave it out.
 * radii: How far from their middles the weights end, which by default is 4 sigma, rounded. It
 *     has an entry for each of the axes. Pass NULL to leave it out.
 * border: What lies beyond the ends.
 * fill: A weak scalar for a constant border to hold in place of zero. No other border takes one.
 *     Pass 0 to leave it out.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_gaussian_filter(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, const double* sigmas, const int32_t* orders, const int64_t* radii,
    rill_border border, rill_array fill, const rill_options* options);

/* The mean of a box, taken along each axis in turn, in the type that `gaussian_filter` would
 * give.
 *
 * x: The image.
 * axes: The axes to filter. `count` gives the number. NULL and 0 is all of them.
 * sizes: The lengths of the box. It has an entry for each of the axes.
 * origins: How far the window is shifted, which by default is 0. It has an entry for each of the
 *     axes. Pass NULL to leave it out.
 * border: What lies beyond the ends.
 * fill: A weak scalar for a constant border to hold in place of zero. No other border takes one.
 *     Pass 0 to leave it out.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_uniform_filter(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, const int64_t* sizes, const int64_t* origins, rill_border border,
    rill_array fill, const rill_options* options);

/* The least element of each window, or NaN if it has one.
 *
 * x: The image, whose type is real and can hold the fill.
 * axes: The axes to filter. `count` gives the number. NULL and 0 is all of them.
 * sizes: The lengths of the box that holds the window. It has an entry for each of the axes.
 * footprint: Host memory with a byte for each place in the box, in row-major order, which is
 *     nonzero where the place takes part. By default all do. Pass NULL to leave it out.
 * origins: How far the window is shifted, which by default is 0. It has an entry for each of the
 *     axes. Pass NULL to leave it out.
 * border: What lies beyond the ends.
 * fill: A weak scalar for a constant border to hold in place of zero. No other border takes one.
 *     Pass 0 to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_minimum_filter(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, const int64_t* sizes, const uint8_t* footprint, const int64_t* origins,
    rill_border border, rill_array fill, const rill_options* options);

/* The greatest element of each window, or NaN if it has one.
 *
 * x: The image, whose type is real and can hold the fill.
 * axes: The axes to filter. `count` gives the number. NULL and 0 is all of them.
 * sizes: The lengths of the box that holds the window. It has an entry for each of the axes.
 * footprint: Host memory with a byte for each place in the box, in row-major order, which is
 *     nonzero where the place takes part. By default all do. Pass NULL to leave it out.
 * origins: How far the window is shifted, which by default is 0. It has an entry for each of the
 *     axes. Pass NULL to leave it out.
 * border: What lies beyond the ends.
 * fill: A weak scalar for a constant border to hold in place of zero. No other border takes one.
 *     Pass 0 to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_maximum_filter(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, const int64_t* sizes, const uint8_t* footprint, const int64_t* origins,
    rill_border border, rill_array fill, const rill_options* options);

/* Element n / 2 of each sorted window of n elements, where NaN is last.
 *
 * x: The image, whose type is real and can hold the fill.
 * axes: The axes to filter. `count` gives the number. NULL and 0 is all of them.
 * sizes: The lengths of the box that holds the window. It has an entry for each of the axes.
 * footprint: Host memory with a byte for each place in the box, in row-major order, which is
 *     nonzero where the place takes part. By default all do. Pass NULL to leave it out.
 * origins: How far the window is shifted, which by default is 0. It has an entry for each of the
 *     axes. Pass NULL to leave it out.
 * border: What lies beyond the ends.
 * fill: A weak scalar for a constant border to hold in place of zero. No other border takes one.
 *     Pass 0 to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_median_filter(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, const int64_t* sizes, const uint8_t* footprint, const int64_t* origins,
    rill_border border, rill_array fill, const rill_options* options);

/* One element of each window in the order of `sort`, where NaN is last.
 *
 * x: The image, whose type is real and can hold the fill.
 * axes: The axes to filter. `count` gives the number. NULL and 0 is all of them.
 * rank: The place in the sorted window. A negative one counts from the end.
 * sizes: The lengths of the box that holds the window. It has an entry for each of the axes.
 * footprint: Host memory with a byte for each place in the box, in row-major order, which is
 *     nonzero where the place takes part. By default all do. Pass NULL to leave it out.
 * origins: How far the window is shifted, which by default is 0. It has an entry for each of the
 *     axes. Pass NULL to leave it out.
 * border: What lies beyond the ends.
 * fill: A weak scalar for a constant border to hold in place of zero. No other border takes one.
 *     Pass 0 to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_rank_filter(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, int64_t rank, const int64_t* sizes, const uint8_t* footprint,
    const int64_t* origins, rill_border border, rill_array fill, const rill_options* options);

/* `x`, extended by the border, at places between its elements. The constant and wrapping borders
 * are SciPy's "grid-constant" and "grid-wrap". Integers give float64. It computes in double
 * precision, unless the order is 0 or 1 and the option `dtype` is another inexact type.
 *
 * x: The image, which has 1 to 6 axes and is not empty.
 * coordinates: The real places. Its first axis has a coordinate for each axis of `x`, and its
 *     other axes are those of the result.
 * order: The order of the spline along each axis, up to 5: 0 takes the nearest element, 1 is
 *     linear and 3 is cubic.
 * border: What lies beyond the ends.
 * fill: A weak scalar for a constant border to hold in place of zero. No other border takes one.
 *     Pass 0 to leave it out.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_map_coordinates(rill_array* result, rill_array x, rill_array coordinates,
    int32_t order, rill_border border, rill_array fill, const rill_options* options);

/* The convolution of two arrays, as in scipy.signal. They promote to one type, unless the option
 * `dtype` gives it, and integers wrap around.
 *
 * x1: The first array, which is not empty along the axes.
 * x2: The second, which has the same rank and is not empty along the axes either.
 * axes: Up to three axes to work along. The arrays broadcast along the others. `count` gives the
 *     number. NULL and 0 is all of them.
 * overlap: Which results are given: full is wherever the arrays overlap, same is the middle ones
 *     in the shape of the first, and valid is where one lies wholly within the other.
 * method: Whether the sums are direct, by FFT, or by whichever is faster.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_convolve(rill_array* result, rill_array x1, rill_array x2,
    const int32_t* axes, int32_t count, rill_overlap overlap, rill_convolution_method method,
    const rill_options* options);

/* `convolve` with the second array reversed along the axes and conjugated.
 *
 * x1: The first array, which is not empty along the axes.
 * x2: The second, which has the same rank and is not empty along the axes either.
 * axes: Up to three axes to work along. The arrays broadcast along the others. `count` gives the
 *     number. NULL and 0 is all of them.
 * overlap: Which results are given: full is wherever the arrays overlap, same is the middle ones
 *     in the shape of the first, and valid is where one lies wholly within the other.
 * method: Whether the sums are direct, by FFT, or by whichever is faster.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_correlate(rill_array* result, rill_array x1, rill_array x2,
    const int32_t* axes, int32_t count, rill_overlap overlap, rill_convolution_method method,
    const rill_options* options);

/* The convolution of two vectors, as in NumPy.
 *
 * a: The first vector, or one number.
 * v: The second vector, or one number.
 * overlap: Which results are given: full is wherever the vectors overlap, same is as many middle
 *     ones as the longer has elements, and valid is where one lies wholly within the other.
 * method: Whether the sums are direct, by FFT, or by whichever is faster.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_convolve_vectors(rill_array* result, rill_array a, rill_array v,
    rill_overlap overlap, rill_convolution_method method, const rill_options* options);

/* The sums over n of `a[n + k] * conj(v[n])`, as in NumPy.
 *
 * a: The first vector, or one number.
 * v: The second vector, or one number.
 * overlap: Which results are given, as for `convolve`, but same is as long as the longer vector.
 * method: Whether the sums are direct, by FFT, or by whichever is faster.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_correlate_vectors(rill_array* result, rill_array a, rill_array v,
    rill_overlap overlap, rill_convolution_method method, const rill_options* options);

/* `convolve` by FFT alone, so one NaN spoils every result. As in scipy.signal, integers count as
 * float64 and halves as float32, and an empty array gives an empty vector. Axes of length 1
 * broadcast, and if that leaves none to convolve along, the result is the plain product.
 *
 * x1: The first array.
 * x2: The second, which has the same rank.
 * overlap: Which results are given, as for `convolve`.
 * axes: Up to three axes to work along. The arrays broadcast along the others. `count` gives the
 *     number. NULL and 0 is all of them.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_fftconvolve(rill_array* result, rill_array x1, rill_array x2,
    rill_overlap overlap, const int32_t* axes, int32_t count, const rill_options* options);

/* `fftconvolve` in blocks, which is faster if there is one axis to convolve along and one array
 * is far longer there. A NaN in that array then spoils only the blocks near it.
 *
 * x1: The first array.
 * x2: The second, which has the same rank.
 * overlap: Which results are given, as for `convolve`.
 * axes: Up to three axes to work along. The arrays broadcast along the others. `count` gives the
 *     number. NULL and 0 is all of them.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_oaconvolve(rill_array* result, rill_array x1, rill_array x2,
    rill_overlap overlap, const int32_t* axes, int32_t count, const rill_options* options);

/* `convolve` for two axes, with a choice of what lies beyond the first array.
 *
 * x1: The image.
 * x2: The weights, which are not empty.
 * overlap: Which results are given, as for `convolve`.
 * border: What lies beyond the image.
 * fill: A weak scalar for a constant border to hold in place of zero. No other border takes one.
 *     Pass 0 to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_convolve2d(rill_array* result, rill_array x1, rill_array x2,
    rill_overlap overlap, rill_border border, rill_array fill, const rill_options* options);

/* `correlate` for two axes, with a choice of what lies beyond the first array. As in
 * scipy.signal, the middle of an even length is one place later than for `correlate`, and valid
 * results conjugate the smaller array.
 *
 * x1: The image.
 * x2: The weights, which are not empty.
 * overlap: Which results are given, as for `convolve`.
 * border: What lies beyond the image.
 * fill: A weak scalar for a constant border to hold in place of zero. No other border takes one.
 *     Pass 0 to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_correlate2d(rill_array* result, rill_array x1, rill_array x2,
    rill_overlap overlap, rill_border border, rill_array fill, const rill_options* options);

/* The line through some points at each `x`, as in NumPy. The result is float64 or complex128,
 * unless the option `dtype` is another inexact type.
 *
 * x: The real places at which the line is read.
 * xp: A vector with the real places of the points, which ascend.
 * fp: A vector with the value at each point.
 * left: A scalar for what lies before the first point, in place of that point's value. Pass 0 to
 *     leave it out.
 * right: A scalar for what lies after the last point, in place of that point's value. Pass 0 to
 *     leave it out.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_interp(rill_array* result, rill_array x, rill_array xp, rill_array fp,
    rill_array left, rill_array right, const rill_options* options);

/* `interp` for points that repeat for ever.
 *
 * x: The real places at which the line is read.
 * xp: A vector with the real places of the points, in any order.
 * fp: A vector with the value at each point.
 * period: The distance after which the points repeat. It is not 0, and its sign is ignored.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_interp_periodic(rill_array* result, rill_array x, rill_array xp,
    rill_array fp, double period, const rill_options* options);

#endif
