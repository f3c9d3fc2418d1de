// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/elementwise.h>
#include <rill/mul_add.h>

#include "ops/common.hpp"

namespace rill::ops {

struct Division {
  Array quotient;
  Array remainder;
};

// `x` held between two bounds, in the type that the three promote to.
Array clip(const Array& x, const Array& low, const Array& high, const Request& request = {});

// Degrees as radians.
Array deg2rad(const Array& x);

// Radians as degrees.
Array rad2deg(const Array& x);

// The absolute value of a real number, as a float.
Array fabs(const Array& x);

// Whether `x` is the positive infinity.
Array isposinf(const Array& x);

// Whether `x` is the negative infinity.
Array isneginf(const Array& x);

// `sin(pi * x) / (pi * x)`, and 1 at 0.
Array sinc(const Array& x);

// `2 ** x`, as a float or a complex number.
Array exp2(const Array& x);

// Whether the imaginary part is zero.
Array isreal(const Array& x);

// Whether the imaginary part is not zero.
Array iscomplex(const Array& x);

// The argument of a complex number, from -pi to pi.
Array angle(const Array& z, bool deg = false);

// The greater of `x1` and `x2`, or the one that is not NaN.
Array fmax(const Array& x1, const Array& x2);

// The lesser of `x1` and `x2`, or the one that is not NaN.
Array fmin(const Array& x1, const Array& x2);

// The step function, which is 0 below zero and 1 above it.
Array heaviside(const Array& x1, const Array& x2);

// The remainder of `x1 / x2` that has the sign of `x1`.
Array fmod(const Array& x1, const Array& x2);

// `x1` to the power `x2` in double precision, so that integers may have negative exponents.
Array float_power(const Array& x1, const Array& x2);

// `x1 // x2` and `x1 % x2`.
Division divmod(const Array& x1, const Array& x2, const Request& request = {});

// The nearest integer as a float, with halves going to the even one.
Array rint(const Array& x, const Request& request = {});

// The nearest number with that many decimals, with halves going to the even one. Integers round
// exactly.
Array around(const Array& x, int64_t decimals = 0, const Request& request = {});

// `x` with numbers in place of NaN and the infinities, in each part of a complex number.
Array nan_to_num(const Array& x, const Array& nan = weak(0.0), const Array& posinf = {},
    const Array& neginf = {});

// Whether `abs(a - b) <= atol + rtol * abs(b)`, or the two are the same infinity.
Array isclose(const Array& a, const Array& b, const Array& rtol = weak(1e-5),
    const Array& atol = weak(1e-8), bool equal_nan = false);

// For each element, the choice whose condition is the first to hold.
Array select(std::span<const Array> conditions, std::span<const Array> choices,
    const Array& otherwise = weak(0));

// `a * x + b * y` in one pass, with the types and the rounding of those three steps.
Array mul_add(const Array& a, const Array& x, const Array& b, const Array& y,
    const Request& request = {});

}  // namespace rill::ops
