/* Generated from spec/ by tools/generate. Do not edit. */
/* Order statistics, weighted moments, and reductions that skip NaN. Axes are as in reduction.h. */
#ifndef RILL_STATISTICS_H
#define RILL_STATISTICS_H

#include <rill/types.h>

/* NumPy's methods, for a quantile that falls between two values. The last five give one of the
 * values, in their own type. */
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
  RILL_QUANTILE_LOWER = 8,
  RILL_QUANTILE_HIGHER = 9,
  RILL_QUANTILE_NEAREST = 10,
  RILL_QUANTILE_INVERTED_CDF = 11,
  RILL_QUANTILE_CLOSEST_OBSERVATION = 12
};

/* `sum(x * weights) / sum(weights)`. The call waits for the sums of the weights, none of which
 * may be zero.
 *
 * x: The values.
 * weights: An array with the shape of `x`, or with the lengths of the axes in the order given.
 *     With none, this is the mean. Pass 0 to leave it out.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_average(rill_array* result, rill_array x, rill_array weights,
    const int32_t* axes, int32_t count, bool keepdims, const rill_options* options);

/* `average`, and the sum of the weights behind each of its values.
 *
 * average: The weighted mean.
 * total: The sums of the weights, or with none the number of values, in the same shape and type.
 * x: The values.
 * weights: An array with the shape of `x`, or with the lengths of the axes in the order given.
 *     With none, this is the mean. Pass 0 to leave it out.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_average_with_total(rill_array* average, rill_array* total, rill_array x,
    rill_array weights, const int32_t* axes, int32_t count, bool keepdims,
    const rill_options* options);

/* The covariance of each pair of variables. As in NumPy the result is float64 or complex128,
 * unless the option `dtype` says otherwise. The call waits to check that no frequency or weight
 * is negative.
 *
 * x: A row for each variable, and a column for each observation. A vector is one variable, and
 *     gives a result with no axes.
 * frequencies: How many times each observation counts, as whole numbers. These are NumPy's
 *     fweights. Pass 0 to leave it out.
 * weights: The weight of each observation. These are NumPy's aweights. Pass 0 to leave it out.
 * correction: The divisor is the number of observations less this.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_cov(rill_array* result, rill_array x, rill_array frequencies,
    rill_array weights, double correction, const rill_options* options);

/* Pearson's correlation of each pair of variables, with the shapes and types of `cov`.
 *
 * x: A row for each variable, and a column for each observation. A vector is one variable.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_corrcoef(rill_array* result, rill_array x, const rill_options* options);

/* `sum` of the values that are not NaN, or 0 if there are none.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_nansum(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, bool keepdims, const rill_options* options);

/* `prod` of the values that are not NaN, or 1 if there are none.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_nanprod(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, bool keepdims, const rill_options* options);

/* `min` of the values that are not NaN, or NaN if there are none.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_nanmin(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, bool keepdims, const rill_options* options);

/* `max` of the values that are not NaN, or NaN if there are none.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_nanmax(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, bool keepdims, const rill_options* options);

/* `argmin` among the values that are not NaN. For floats it waits, and fails if some result has
 * none to choose from.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_nanargmin(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, bool keepdims, const rill_options* options);

/* `argmax` among the values that are not NaN. For floats it waits, and fails if some result has
 * none to choose from.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_nanargmax(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, bool keepdims, const rill_options* options);

/* `mean` of the values that are not NaN, or NaN if there are none.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_nanmean(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, bool keepdims, const rill_options* options);

/* `var` of the values that are not NaN, or NaN if there are none.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * correction: The degrees of freedom that are lost: 0 for a population, and 1 for a sample of
 *     one.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_nanvar(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, bool keepdims, double correction, const rill_options* options);

/* `std` of the values that are not NaN, or NaN if there are none.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * correction: The degrees of freedom that are lost: 0 for a population, and 1 for a sample of
 *     one.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_nanstd(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, bool keepdims, double correction, const rill_options* options);

/* Running sums along an axis, in which NaN counts as 0.
 *
 * x: The values.
 * axis: The axis to run along.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_nancumsum(rill_array* result, rill_array x, int32_t axis,
    const rill_options* options);

/* Running products along an axis, in which NaN counts as 1.
 *
 * x: The values.
 * axis: The axis to run along.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_nancumprod(rill_array* result, rill_array x, int32_t axis,
    const rill_options* options);

/* The middle value, or the mean of the two. bool and integers give float64. Complex numbers are
 * ordered as `sort` orders them. A NaN among the values, or no value at all, gives NaN.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_median(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, bool keepdims, const rill_options* options);

/* `median` of the values that are not NaN, or NaN if there are none.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_nanmedian(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, bool keepdims, const rill_options* options);

/* The value below which a share of the values lie, or NaN if any is. The result has the axes of
 * `q` first, and the type that `x` and `q` promote to.
 *
 * x: The values.
 * q: The shares, from 0 to 1. The call waits to check an array.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * method: What a quantile that falls between two values is, by NumPy's names.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_quantile(rill_array* result, rill_array x, rill_array q,
    const int32_t* axes, int32_t count, bool keepdims, rill_quantile_method method,
    const rill_options* options);

/* `quantile` of the values that are not NaN, or NaN if there are none.
 *
 * x: The values.
 * q: The shares, from 0 to 1. The call waits to check an array.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * method: What a quantile that falls between two values is, by NumPy's names.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_nanquantile(rill_array* result, rill_array x, rill_array q,
    const int32_t* axes, int32_t count, bool keepdims, rill_quantile_method method,
    const rill_options* options);

/* `quantile`, with the shares in percent.
 *
 * x: The values.
 * q: The shares, from 0 to 100. The call waits to check an array.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * method: What a quantile that falls between two values is, by NumPy's names.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_percentile(rill_array* result, rill_array x, rill_array q,
    const int32_t* axes, int32_t count, bool keepdims, rill_quantile_method method,
    const rill_options* options);

/* `percentile` of the values that are not NaN, or NaN if there are none.
 *
 * x: The values.
 * q: The shares, from 0 to 100. The call waits to check an array.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * method: What a quantile that falls between two values is, by NumPy's names.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_nanpercentile(rill_array* result, rill_array x, rill_array q,
    const int32_t* axes, int32_t count, bool keepdims, rill_quantile_method method,
    const rill_options* options);

/* The least value at which the weights so far make up a share of them all, in the type of `x`.
 * The result has the axes of `q` first. The call waits to check the weights.
 *
 * x: The values.
 * q: The shares, from 0 to 1.
 * weights: An array with the shape of `x`, or with the lengths of the axes in the order given.
 *     None may be negative, and those of each result must have a finite, positive sum.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * skips_nan: Whether NaNs are left out. Otherwise any gives NaN.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_weighted_quantile(rill_array* result, rill_array x, rill_array q,
    rill_array weights, const int32_t* axes, int32_t count, bool keepdims, bool skips_nan,
    const rill_options* options);

#endif
