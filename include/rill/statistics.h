/* Order statistics, weighted moments, and reductions that skip NaN. Axes are as in reduction.h:
 * `count` of them, or all for NULL and 0. */
#ifndef RILL_STATISTICS_H
#define RILL_STATISTICS_H

#include <rill/types.h>

/* NumPy's methods, for a quantile that falls between two values. */
typedef int32_t rill_quantile_method;
enum {
  RILL_QUANTILE_LINEAR = 0,
  RILL_QUANTILE_MIDPOINT = 1,
  RILL_QUANTILE_AVERAGED_INVERTED_CDF = 2,
  RILL_QUANTILE_INTERPOLATED_INVERTED_CDF = 3,
  RILL_QUANTILE_HAZEN = 4,
  RILL_QUANTILE_WEIBULL = 5,
  RILL_QUANTILE_MEDIAN_UNBIASED = 6,
  RILL_QUANTILE_NORMAL_UNBIASED = 7,
  /* These give one of the values, in x's own type. */
  RILL_QUANTILE_LOWER = 8,
  RILL_QUANTILE_HIGHER = 9,
  RILL_QUANTILE_NEAREST = 10,
  RILL_QUANTILE_INVERTED_CDF = 11,
  RILL_QUANTILE_CLOSEST_OBSERVATION = 12
};

/* The middle value, or the mean of the two. bool and integers give float64, and complex types are
 * refused. A NaN among the values, or no value at all, gives NaN. */
RILL_API rill_status rill_median(rill_array* result, rill_array x, const int32_t* axes,
                                 int32_t count, bool keepdims, const rill_options* options);
/* q is a weak scalar or a real array, from 0 to 1; the call waits to check an array. The result has
 * q's axes first, and the type that x and q promote to. NaN is treated as by rill_median. */
RILL_API rill_status rill_quantile(rill_array* result, rill_array x, rill_array q,
                                   const int32_t* axes, int32_t count, bool keepdims,
                                   rill_quantile_method method, const rill_options* options);

/* sum(x * weights) / sum(weights), or the mean if `weights` is 0. The weights have x's shape, or
 * the lengths of `axes` in the order given. Waits for their sums, none of which may be zero. */
RILL_API rill_status rill_average(rill_array* result, rill_array x, rill_array weights,
                                  const int32_t* axes, int32_t count, bool keepdims,
                                  const rill_options* options);
/* The covariance of each pair of x's rows, whose columns are observations. A vector is one row and
 * gives a 0-d result. The divisor is the number of observations less `correction`.
 * `frequencies` (whole numbers) and `weights` are NumPy's fweights and aweights, and either may be
 * 0. The call waits to check that none is negative.
 * As in NumPy the result is float64 or complex128, unless options->dtype says otherwise. */
RILL_API rill_status rill_cov(rill_array* result, rill_array x, rill_array frequencies,
                              rill_array weights, double correction, const rill_options* options);
/* Pearson's coefficients, with the shapes and types of rill_cov. */
RILL_API rill_status rill_corrcoef(rill_array* result, rill_array x, const rill_options* options);

/* Each of the rest is the function named without "nan", over the values that are not NaN. Where
 * there are none, a sum is 0, a product is 1, and other values are NaN. */
RILL_API rill_status rill_nansum(rill_array* result, rill_array x, const int32_t* axes,
                                 int32_t count, bool keepdims, const rill_options* options);
RILL_API rill_status rill_nanprod(rill_array* result, rill_array x, const int32_t* axes,
                                  int32_t count, bool keepdims, const rill_options* options);
RILL_API rill_status rill_nanmin(rill_array* result, rill_array x, const int32_t* axes,
                                 int32_t count, bool keepdims, const rill_options* options);
RILL_API rill_status rill_nanmax(rill_array* result, rill_array x, const int32_t* axes,
                                 int32_t count, bool keepdims, const rill_options* options);
/* For a float x these two wait, and fail if some result has only NaNs to choose from. */
RILL_API rill_status rill_nanargmin(rill_array* result, rill_array x, const int32_t* axes,
                                    int32_t count, bool keepdims, const rill_options* options);
RILL_API rill_status rill_nanargmax(rill_array* result, rill_array x, const int32_t* axes,
                                    int32_t count, bool keepdims, const rill_options* options);
RILL_API rill_status rill_nanmean(rill_array* result, rill_array x, const int32_t* axes,
                                  int32_t count, bool keepdims, const rill_options* options);
RILL_API rill_status rill_nanvar(rill_array* result, rill_array x, const int32_t* axes,
                                 int32_t count, bool keepdims, double correction,
                                 const rill_options* options);
RILL_API rill_status rill_nanstd(rill_array* result, rill_array x, const int32_t* axes,
                                 int32_t count, bool keepdims, double correction,
                                 const rill_options* options);
RILL_API rill_status rill_nanmedian(rill_array* result, rill_array x, const int32_t* axes,
                                    int32_t count, bool keepdims, const rill_options* options);
RILL_API rill_status rill_nanquantile(rill_array* result, rill_array x, rill_array q,
                                      const int32_t* axes, int32_t count, bool keepdims,
                                      rill_quantile_method method, const rill_options* options);
/* Inclusive running sums and products, as in scan.h. */
RILL_API rill_status rill_nancumsum(rill_array* result, rill_array x, int32_t axis,
                                    const rill_options* options);
RILL_API rill_status rill_nancumprod(rill_array* result, rill_array x, int32_t axis,
                                     const rill_options* options);

#endif
