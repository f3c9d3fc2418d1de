// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/calculus.h>
#include <rill/manipulation.h>
#include <rill/reduction.h>
#include <rill/scan.h>
#include <rill/statistics.h>

#include "ops/common.hpp"

namespace rill::ops {

// The derivative along each of some axes, by central differences. That of bool or integers is
// float64.
std::vector<Array> gradient(const Array& f, std::span<const Array> spacings = {},
    const AxisList& axes = {}, int32_t edge_order = 1);

// The differences of neighbouring elements, taken in row-major order.
Array ediff1d(const Array& x, const Array& to_end = {}, const Array& to_begin = {});

// The integral along an axis by the trapezoid rule.
Array trapezoid(const Array& y, const Array& x = {}, const Array& dx = weak(1.0),
    int32_t axis = -1);

// `p` with whole periods added, so that no jump along an axis is above half a period. The type
// is the one that `p` and `period` promote to, which must be signed and real.
Array unwrap(const Array& p, const Array& discont = {}, int32_t axis = -1,
    const Array& period = weak(6.283185307179586), const Request& request = {});

// The values of a polynomial.
Array polyval(const Array& p, const Array& x);

// The coefficients of a polynomial's derivative.
Array polyder(const Array& p, int64_t m = 1);

// The matrix whose columns are powers of a vector, in the type that it promotes to with int64.
Array vander(const Array& x, int64_t columns, bool increasing = false);

// Each eight values along an axis as the bits of a uint8. The last byte is filled up with zeros.
Array packbits(const Array& x, int32_t axis, rill_bit_order order = RILL_BIT_ORDER_BIG);

// The bits of uint8 values along an axis, each as a uint8.
Array unpackbits(const Array& x, int32_t axis, int64_t length = -1,
    rill_bit_order order = RILL_BIT_ORDER_BIG);

// The sum. bool and narrow integers widen to 64 bits, unless the option `dtype` says otherwise.
Array sum(const Array& x, const AxisList& axes = {}, bool keepdims = false,
    const Request& request = {});

// The product. bool and narrow integers widen to 64 bits, unless the option `dtype` says
// otherwise.
Array prod(const Array& x, const AxisList& axes = {}, bool keepdims = false,
    const Request& request = {});

// The least value, or NaN if any is. It refuses a reduction over no elements.
Array min(const Array& x, const AxisList& axes = {}, bool keepdims = false);

// The greatest value, or NaN if any is. It refuses a reduction over no elements.
Array max(const Array& x, const AxisList& axes = {}, bool keepdims = false);

// The int64 position of the first NaN, else of the first least value, counted row-major over the
// reduced axes. It refuses what `min` does.
Array argmin(const Array& x, const AxisList& axes = {}, bool keepdims = false);

// The int64 position of the first NaN, else of the first greatest value, counted row-major over
// the reduced axes. It refuses what `max` does.
Array argmax(const Array& x, const AxisList& axes = {}, bool keepdims = false);

// Whether every value is nonzero.
Array all(const Array& x, const AxisList& axes = {}, bool keepdims = false);

// Whether some value is nonzero.
Array any(const Array& x, const AxisList& axes = {}, bool keepdims = false);

// The number of nonzero values, as int64.
Array count_nonzero(const Array& x, const AxisList& axes = {}, bool keepdims = false);

// The greatest value less the least, in the type of `x`.
Array ptp(const Array& x, const AxisList& axes = {}, bool keepdims = false);

// The mean. That of bool or integers is float64.
Array mean(const Array& x, const AxisList& axes = {}, bool keepdims = false,
    const Request& request = {});

// The variance. The divisor is the number of values less `correction`, and the result is NaN
// unless that is positive.
Array var(const Array& x, const AxisList& axes = {}, bool keepdims = false, double correction = 0,
    const Request& request = {});

// The standard deviation, which is the square root of `var`. In C++ it is called as `rill::std`.
Array std(const Array& x, const AxisList& axes = {}, bool keepdims = false, double correction = 0,
    const Request& request = {});

// The total by any elementwise function of two operands, as NumPy's `reduce` gives it. Sums and
// products have the type that `sum` gives, and other totals that of the function's results.
//
// A function whose order matters, such as `divide`, works along one axis and takes a step for
// each of its positions.
Array reduce_with(const Array& x, const char* function, const AxisList& axes = {},
    bool keepdims = false, const Array& initial = {}, const Array& mask = {},
    const Request& request = {});

// `mean` of the values that a mask keeps, or NaN if there are none.
Array masked_mean(const Array& x, const AxisList& axes = {}, bool keepdims = false,
    const Array& mask = {}, bool skips_nan = false, const Request& request = {});

// `var` of the values that a mask keeps. As in NumPy, with no degree of freedom left it divides
// by zero, or is NaN if it skips the NaNs of an inexact type.
Array masked_var(const Array& x, const AxisList& axes = {}, bool keepdims = false,
    const Array& mask = {}, bool skips_nan = false, double correction = 0, const Array& center = {},
    const Request& request = {});

// The square root of `masked_var`.
Array masked_std(const Array& x, const AxisList& axes = {}, bool keepdims = false,
    const Array& mask = {}, bool skips_nan = false, double correction = 0, const Array& center = {},
    const Request& request = {});

// Whether `isclose` holds everywhere, as a bool array with no axes.
Array allclose(const Array& a, const Array& b, const Array& rtol = weak(1e-5),
    const Array& atol = weak(1e-8), bool equal_nan = false);

// Whether two arrays have the same shape and values, as a bool array with no axes.
Array array_equal(const Array& a, const Array& b, bool equal_nan = false);

// Running totals along an axis.
Array scan(const Array& x, rill_combiner combiner = RILL_COMBINER_SUM, int32_t axis = -1,
    bool exclusive = false, const Request& request = {});

// The running totals of `reduce_with` along an axis, as NumPy's `accumulate` gives them.
Array accumulate_with(const Array& x, const char* function, int32_t axis = 0,
    const Request& request = {});

// Running sums along an axis.
Array cumulative_sum(const Array& x, int32_t axis, bool include_initial = false,
    const Request& request = {});

// Running products along an axis.
Array cumulative_prod(const Array& x, int32_t axis, bool include_initial = false,
    const Request& request = {});

// Running totals that start afresh with each run of adjacent, equal keys.
Array scan_by_key(const Array& keys, const Array& values,
    rill_combiner combiner = RILL_COMBINER_SUM, bool exclusive = false,
    const Request& request = {});

// `sum` of the values that are not NaN, or 0 if there are none.
Array nansum(const Array& x, const AxisList& axes = {}, bool keepdims = false,
    const Request& request = {});

// `prod` of the values that are not NaN, or 1 if there are none.
Array nanprod(const Array& x, const AxisList& axes = {}, bool keepdims = false,
    const Request& request = {});

// `min` of the values that are not NaN, or NaN if there are none.
Array nanmin(const Array& x, const AxisList& axes = {}, bool keepdims = false);

// `max` of the values that are not NaN, or NaN if there are none.
Array nanmax(const Array& x, const AxisList& axes = {}, bool keepdims = false);

// `argmin` among the values that are not NaN. For floats it waits, and fails if some result has
// none to choose from.
Array nanargmin(const Array& x, const AxisList& axes = {}, bool keepdims = false);

// `argmax` among the values that are not NaN. For floats it waits, and fails if some result has
// none to choose from.
Array nanargmax(const Array& x, const AxisList& axes = {}, bool keepdims = false);

// `mean` of the values that are not NaN, or NaN if there are none.
Array nanmean(const Array& x, const AxisList& axes = {}, bool keepdims = false,
    const Request& request = {});

// `var` of the values that are not NaN, or NaN if there are none.
Array nanvar(const Array& x, const AxisList& axes = {}, bool keepdims = false,
    double correction = 0, const Request& request = {});

// `std` of the values that are not NaN, or NaN if there are none.
Array nanstd(const Array& x, const AxisList& axes = {}, bool keepdims = false,
    double correction = 0, const Request& request = {});

// Running sums along an axis, in which NaN counts as 0.
Array nancumsum(const Array& x, int32_t axis, const Request& request = {});

// Running products along an axis, in which NaN counts as 1.
Array nancumprod(const Array& x, int32_t axis, const Request& request = {});

}  // namespace rill::ops
