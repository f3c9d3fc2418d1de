/* Convolution, sliding-window filters and linear interpolation.
 *
 * A filter works along `count` distinct axes; NULL and 0 is all of them. Its other lists have one
 * entry for each of those axes, in their order. A window may be longer than 1 along at most three
 * axes, unless it is separable or a whole box for the minimum or maximum. */
#ifndef RILL_FILTER_H
#define RILL_FILTER_H

#include <rill/types.h>

/* The automatic method takes the FFT for large windows, and then sums directly each result that
 * the FFT may have spoiled: by a NaN or an infinity elsewhere, or by the rounding of far larger
 * results. Integers are exact by every method. No method waits for the device. */
typedef int32_t rill_convolution_method;
enum { RILL_CONVOLUTION_AUTO = 0, RILL_CONVOLUTION_DIRECT = 1, RILL_CONVOLUTION_FFT = 2 };

/* Which results a convolution gives: wherever x1 and x2 overlap, the middle ones in x1's shape,
 * or those where one lies wholly within the other. */
typedef int32_t rill_overlap;
enum { RILL_OVERLAP_FULL = 0, RILL_OVERLAP_SAME = 1, RILL_OVERLAP_VALID = 2 };

/* As in scipy.signal. x1 and x2 have one rank, are not empty along the axes, and broadcast along
 * the others. They promote to one type, unless options->dtype gives it; integers wrap around.
 * Correlation is convolution with x2 reversed and conjugated. */
RILL_API rill_status rill_convolve(rill_array* result, rill_array x1, rill_array x2,
                                   const int32_t* axes, int32_t count, rill_overlap overlap,
                                   rill_convolution_method method, const rill_options* options);
RILL_API rill_status rill_correlate(rill_array* result, rill_array x1, rill_array x2,
                                    const int32_t* axes, int32_t count, rill_overlap overlap,
                                    rill_convolution_method method, const rill_options* options);

/* What lies beyond the ends of a b c d, however far. The names are scipy.ndimage's, so REFLECT is
 * RILL_PAD_SYMMETRIC and MIRROR is RILL_PAD_REFLECT. The `fill` that follows a border is a weak
 * scalar or 0 for zero, and only RILL_BORDER_CONSTANT takes one. */
typedef int32_t rill_border;
enum {
  RILL_BORDER_REFLECT = 0,  /* b a | a b c d | d c */
  RILL_BORDER_CONSTANT = 1, /* f f | a b c d | f f */
  RILL_BORDER_NEAREST = 2,  /* a a | a b c d | d d */
  RILL_BORDER_MIRROR = 3,   /* c b | a b c d | c b */
  RILL_BORDER_WRAP = 4      /* c d | a b c d | a b */
};

/* The filters below follow scipy.ndimage, and give x's shape. Along each axis, element
 * length / 2 + origin of the window lies on the result's own place. NULL `origins` is all 0.
 *
 * Inexact sums are taken in double precision, if the device has that, and rounded after each axis.
 * A narrower options->dtype is also the type to sum in, unless the weights have double precision.
 */

/* Weighted sums, in the type that x, the weights and the fill promote to, or in options->dtype.
 * `weights` has `count` axes, and a zero among them leaves its element out, even a NaN. Correlation
 * conjugates the weights, and convolution reverses the window. */
RILL_API rill_status rill_correlate_filter(rill_array* result, rill_array x, rill_array weights,
                                           const int32_t* axes, int32_t count,
                                           const int64_t* origins, rill_border border,
                                           rill_array fill, rill_convolution_method method,
                                           const rill_options* options);
RILL_API rill_status rill_convolve_filter(rill_array* result, rill_array x, rill_array weights,
                                          const int32_t* axes, int32_t count,
                                          const int64_t* origins, rill_border border,
                                          rill_array fill, rill_convolution_method method,
                                          const rill_options* options);
/* Correlates with 1-D weights along each axis in turn. Zeros take part. */
RILL_API rill_status rill_separable_filter(rill_array* result, rill_array x,
                                           const rill_array* weights, const int32_t* axes,
                                           int32_t count, const int64_t* origins,
                                           rill_border border, rill_array fill,
                                           rill_convolution_method method,
                                           const rill_options* options);

/* These two are separable. They give float64 for integers, unless options->dtype is another inexact
 * type. The first convolves with a Gaussian, or its derivative of an order (NULL: all 0), that ends
 * at a radius (NULL: 4 sigma, rounded). A sigma of 0 leaves its axis alone. The second is the mean
 * of a box. */
RILL_API rill_status rill_gaussian_filter(rill_array* result, rill_array x, const int32_t* axes,
                                          int32_t count, const double* sigmas,
                                          const int32_t* orders, const int64_t* radii,
                                          rill_border border, rill_array fill,
                                          const rill_options* options);
RILL_API rill_status rill_uniform_filter(rill_array* result, rill_array x, const int32_t* axes,
                                         int32_t count, const int64_t* sizes,
                                         const int64_t* origins, rill_border border,
                                         rill_array fill, const rill_options* options);

/* One element of each window of a real x, whose type must hold the fill. The window is a box of
 * `sizes`. `footprint` is NULL, or host memory with a byte for each place in the box, row-major,
 * that is nonzero where it takes part. The minimum and the maximum pass a NaN on. */
RILL_API rill_status rill_minimum_filter(rill_array* result, rill_array x, const int32_t* axes,
                                         int32_t count, const int64_t* sizes,
                                         const uint8_t* footprint, const int64_t* origins,
                                         rill_border border, rill_array fill,
                                         const rill_options* options);
RILL_API rill_status rill_maximum_filter(rill_array* result, rill_array x, const int32_t* axes,
                                         int32_t count, const int64_t* sizes,
                                         const uint8_t* footprint, const int64_t* origins,
                                         rill_border border, rill_array fill,
                                         const rill_options* options);
/* The element at `rank` in the order of rill_sort, where NaN is last. A negative rank counts from
 * the end. The median of n elements is the one at n / 2. */
RILL_API rill_status rill_rank_filter(rill_array* result, rill_array x, const int32_t* axes,
                                      int32_t count, int64_t rank, const int64_t* sizes,
                                      const uint8_t* footprint, const int64_t* origins,
                                      rill_border border, rill_array fill,
                                      const rill_options* options);
RILL_API rill_status rill_median_filter(rill_array* result, rill_array x, const int32_t* axes,
                                        int32_t count, const int64_t* sizes,
                                        const uint8_t* footprint, const int64_t* origins,
                                        rill_border border, rill_array fill,
                                        const rill_options* options);

/* As numpy.interp: the line through the 1-D points (xp, fp), at each x. xp ascends. `left` and
 * `right` are 0, or scalars for what is beyond the ends in place of fp's first and last. The result
 * is float64 or complex128, unless options->dtype is another inexact type. */
RILL_API rill_status rill_interp(rill_array* result, rill_array x, rill_array xp, rill_array fp,
                                 rill_array left, rill_array right, const rill_options* options);

/* x, extended by the border, at places between its elements. `order` is that of the spline along
 * each of x's 1 to 6 axes: 0 takes the nearest element, 1 is linear, and any other gives
 * RILL_ERROR_UNSUPPORTED. RILL_BORDER_CONSTANT and RILL_BORDER_WRAP are SciPy's "grid-constant" and
 * "grid-wrap". `coordinates` has shape (x's rank, ...) and the result has shape (...). Integers
 * give float64. It computes in double precision, unless options->dtype is another inexact type. */
RILL_API rill_status rill_map_coordinates(rill_array* result, rill_array x, rill_array coordinates,
                                          int32_t order, rill_border border, rill_array fill,
                                          const rill_options* options);

#endif
