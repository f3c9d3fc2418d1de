/* Generated from spec/ by tools/generate. Do not edit. */
/* Reductions over some axes. NULL and 0 is all axes; another pointer and 0 is none. The result
 * stays on the device and is the same from run to run. */
#ifndef RILL_REDUCTION_H
#define RILL_REDUCTION_H

#include <rill/types.h>

/* The sum. bool and narrow integers widen to 64 bits, unless the option `dtype` says otherwise.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_sum(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    bool keepdims, const rill_options* options);

/* The product. bool and narrow integers widen to 64 bits, unless the option `dtype` says
 * otherwise.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_prod(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    bool keepdims, const rill_options* options);

/* The least value, or NaN if any is. It refuses a reduction over no elements.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_min(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    bool keepdims, const rill_options* options);

/* The greatest value, or NaN if any is. It refuses a reduction over no elements.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_max(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    bool keepdims, const rill_options* options);

/* The int64 position of the first NaN, else of the first least value, counted row-major over the
 * reduced axes. It refuses what `min` does.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_argmin(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, bool keepdims, const rill_options* options);

/* The int64 position of the first NaN, else of the first greatest value, counted row-major over
 * the reduced axes. It refuses what `max` does.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_argmax(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, bool keepdims, const rill_options* options);

/* Whether every value is nonzero.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_all(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    bool keepdims, const rill_options* options);

/* Whether some value is nonzero.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_any(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    bool keepdims, const rill_options* options);

/* The number of nonzero values, as int64.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_count_nonzero(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, bool keepdims, const rill_options* options);

/* The greatest value less the least, in the type of `x`.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ptp(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    bool keepdims, const rill_options* options);

/* The mean. That of bool or integers is float64.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_mean(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    bool keepdims, const rill_options* options);

/* The variance. The divisor is the number of values less `correction`, and the result is NaN
 * unless that is positive.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * correction: The degrees of freedom that are lost: 0 for a population, and 1 for a sample of
 *     one.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_var(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    bool keepdims, double correction, const rill_options* options);

/* The standard deviation, which is the square root of `var`. In C++ it is called as `rill::std`.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * correction: The degrees of freedom that are lost: 0 for a population, and 1 for a sample of
 *     one.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_std(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    bool keepdims, double correction, const rill_options* options);

/* The total by any elementwise function of two operands, as NumPy's `reduce` gives it. Sums and
 * products have the type that `sum` gives, and other totals that of the function's results.
 *
 * A function whose order matters, such as `divide`, works along one axis and takes a step for
 * each of its positions.
 *
 * x: The values.
 * function: The function's name, such as `add` or `logaddexp`.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * initial: A number that the values are combined with. Without one, a function that has no
 *     identity refuses a mask, and a reduction over no elements. Pass 0 to leave it out.
 * mask: Which values count. It is bool, and broadcasts to `x`. Pass 0 to leave it out.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_reduce_with(rill_array* result, rill_array x, const char* function,
    const int32_t* axes, int32_t count, bool keepdims, rill_array initial, rill_array mask,
    const rill_options* options);

/* `mean` of the values that a mask keeps, or NaN if there are none.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * mask: Which values count. It is bool, and broadcasts to `x`. By default all do. Pass 0 to
 *     leave it out.
 * skips_nan: Whether NaNs are left out too.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_masked_mean(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, bool keepdims, rill_array mask, bool skips_nan, const rill_options* options);

/* `var` of the values that a mask keeps. As in NumPy, with no degree of freedom left it divides
 * by zero, or is NaN if it skips the NaNs of an inexact type.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * mask: Which values count. It is bool, and broadcasts to `x`. By default all do. Pass 0 to
 *     leave it out.
 * skips_nan: Whether NaNs are left out too.
 * correction: The degrees of freedom that are lost.
 * center: The mean, if it is known. It broadcasts to `x`. Pass 0 to leave it out.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_masked_var(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, bool keepdims, rill_array mask, bool skips_nan, double correction,
    rill_array center, const rill_options* options);

/* The square root of `masked_var`.
 *
 * x: The values.
 * axes: The axes to reduce. `count` gives the number. NULL and 0 is all of them.
 * keepdims: Whether the result keeps those axes, with length 1.
 * mask: Which values count. It is bool, and broadcasts to `x`. By default all do. Pass 0 to
 *     leave it out.
 * skips_nan: Whether NaNs are left out too.
 * correction: The degrees of freedom that are lost.
 * center: The mean, if it is known. It broadcasts to `x`. Pass 0 to leave it out.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_masked_std(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, bool keepdims, rill_array mask, bool skips_nan, double correction,
    rill_array center, const rill_options* options);

/* Whether `isclose` holds everywhere, as a bool array with no axes.
 *
 * a: The values to check.
 * b: The values that they should be near.
 * rtol: The tolerance that is relative to `b`.
 * atol: The absolute tolerance.
 * equal_nan: Whether one NaN is close to another.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_allclose(rill_array* result, rill_array a, rill_array b, rill_array rtol,
    rill_array atol, bool equal_nan, const rill_options* options);

/* Whether two arrays have the same shape and values, as a bool array with no axes.
 *
 * a: One of the arrays.
 * b: The other one.
 * equal_nan: Whether one NaN equals another.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_array_equal(rill_array* result, rill_array a, rill_array b,
    bool equal_nan, const rill_options* options);

#endif
