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

struct Significand {
  Array mantissa;
  Array exponent;
};

struct FractionAndWhole {
  Array fraction;
  Array whole;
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

// `log2(2 ** x1 + 2 ** x2)`, without needless overflow.
Array logaddexp2(const Array& x1, const Array& x2);

// The greatest common divisor of integers, which is not negative. Outside a capture, the call
// waits to learn when Euclid's divisions may stop.
Array gcd(const Array& x1, const Array& x2);

// The least common multiple of integers, or 0 if either is. It waits as `gcd` does.
Array lcm(const Array& x1, const Array& x2);

// How many bits of the absolute value are 1, as uint8.
Array bitwise_count(const Array& x);

// `x` as `mantissa * 2 ** exponent`, exactly.
Significand frexp(const Array& x, const Request& request = {});

// `x1 * 2 ** x2`, rounded once and without needless overflow.
Array ldexp(const Array& x1, const Array& x2);

// The two parts of `x` on either side of the point, as floats with its sign.
FractionAndWhole modf(const Array& x, const Request& request = {});

// The step from `x` to the next float away from zero. As in NumPy, that of float16 is to the
// next one above.
Array spacing(const Array& x);

// The modified Bessel function of the first kind and of order 0. That of bool or integers is
// float64.
Array i0(const Array& x);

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
