// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/rill.h>
#include <rill/cpp/calls.hpp>

namespace rill {
inline namespace v1 {

// Whether a call may copy, or must.
enum class Copy : rill_copy_mode {
  kIfNeeded = RILL_COPY_IF_NEEDED,
  kAlways = RILL_COPY_ALWAYS,
  kNever = RILL_COPY_NEVER,
};

// `x1 + x2`.
//
// x1: The first operand.
// x2: The second operand.
inline Array add(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_add, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// `x1 - x2`.
//
// x1: The first operand.
// x2: The second operand.
inline Array subtract(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_subtract, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// `x1 * x2`.
//
// x1: The first operand.
// x2: The second operand.
inline Array multiply(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_multiply, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// `x1 / x2`; float64 for integers.
//
// x1: The first operand.
// x2: The second operand.
inline Array divide(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_divide, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// `x1 // x2`, which rounds down.
//
// x1: The first operand.
// x2: The second operand.
inline Array floor_divide(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_floor_divide, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// `x1 % x2`, which has the sign of x2.
//
// x1: The first operand.
// x2: The second operand.
inline Array remainder(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_remainder, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// `x1 ** x2`.
//
// x1: The first operand.
// x2: The second operand.
inline Array pow(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_pow, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// `-x`.
//
// x: The values.
inline Array negative(Operand x, const Options& options = {}) {
  return detail::produce(rill_negative, options, Operand(std::move(x)).handle());
}

// `+x`.
//
// x: The values.
inline Array positive(Operand x, const Options& options = {}) {
  return detail::produce(rill_positive, options, Operand(std::move(x)).handle());
}

// The absolute value; real for a complex x.
//
// x: The values.
inline Array abs(Operand x, const Options& options = {}) {
  return detail::produce(rill_abs, options, Operand(std::move(x)).handle());
}

// -1, 0 or 1; x / abs(x) for a complex x.
//
// x: The values.
inline Array sign(Operand x, const Options& options = {}) {
  return detail::produce(rill_sign, options, Operand(std::move(x)).handle());
}

// `x * x`.
//
// x: The values.
inline Array square(Operand x, const Options& options = {}) {
  return detail::produce(rill_square, options, Operand(std::move(x)).handle());
}

// `1 / x`, truncated for integers. That of bool is int8.
//
// x: The values.
inline Array reciprocal(Operand x, const Options& options = {}) {
  return detail::produce(rill_reciprocal, options, Operand(std::move(x)).handle());
}

// The complex conjugate. That of bool is int8.
//
// x: The values.
inline Array conj(Operand x, const Options& options = {}) {
  return detail::produce(rill_conj, options, Operand(std::move(x)).handle());
}

// The greater of x1 and x2, or NaN if either is.
//
// x1: The first operand.
// x2: The second operand.
inline Array maximum(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_maximum, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// The lesser of x1 and x2, or NaN if either is.
//
// x1: The first operand.
// x2: The second operand.
inline Array minimum(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_minimum, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// The least integer that is not below x.
//
// x: The values.
inline Array ceil(Operand x, const Options& options = {}) {
  return detail::produce(rill_ceil, options, Operand(std::move(x)).handle());
}

// The greatest integer that is not above x.
//
// x: The values.
inline Array floor(Operand x, const Options& options = {}) {
  return detail::produce(rill_floor, options, Operand(std::move(x)).handle());
}

// x without its fraction.
//
// x: The values.
inline Array trunc(Operand x, const Options& options = {}) {
  return detail::produce(rill_trunc, options, Operand(std::move(x)).handle());
}

// The nearest integer, with halves going to the even one. That of bool is float16.
//
// x: The values.
inline Array round(Operand x, const Options& options = {}) {
  return detail::produce(rill_round, options, Operand(std::move(x)).handle());
}

// The size of x1 with the sign of x2.
//
// x1: The first operand.
// x2: The second operand.
inline Array copysign(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_copysign, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// The next value of the type from x1 toward x2.
//
// x1: The first operand.
// x2: The second operand.
inline Array nextafter(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_nextafter, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// The square root.
//
// x: The values.
inline Array sqrt(Operand x, const Options& options = {}) {
  return detail::produce(rill_sqrt, options, Operand(std::move(x)).handle());
}

// `1 / sqrt(x)`.
//
// x: The values.
inline Array rsqrt(Operand x, const Options& options = {}) {
  return detail::produce(rill_rsqrt, options, Operand(std::move(x)).handle());
}

// The cube root.
//
// x: The values.
inline Array cbrt(Operand x, const Options& options = {}) {
  return detail::produce(rill_cbrt, options, Operand(std::move(x)).handle());
}

// `sqrt(x1 ** 2 + x2 ** 2)`, without needless overflow.
//
// x1: The first operand.
// x2: The second operand.
inline Array hypot(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_hypot, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// `e ** x`.
//
// x: The values.
inline Array exp(Operand x, const Options& options = {}) {
  return detail::produce(rill_exp, options, Operand(std::move(x)).handle());
}

// `exp(x) - 1`, accurate near 0.
//
// x: The values.
inline Array expm1(Operand x, const Options& options = {}) {
  return detail::produce(rill_expm1, options, Operand(std::move(x)).handle());
}

// The natural logarithm.
//
// x: The values.
inline Array log(Operand x, const Options& options = {}) {
  return detail::produce(rill_log, options, Operand(std::move(x)).handle());
}

// `log(1 + x)`, accurate near 0.
//
// x: The values.
inline Array log1p(Operand x, const Options& options = {}) {
  return detail::produce(rill_log1p, options, Operand(std::move(x)).handle());
}

// The logarithm to base 2.
//
// x: The values.
inline Array log2(Operand x, const Options& options = {}) {
  return detail::produce(rill_log2, options, Operand(std::move(x)).handle());
}

// The logarithm to base 10.
//
// x: The values.
inline Array log10(Operand x, const Options& options = {}) {
  return detail::produce(rill_log10, options, Operand(std::move(x)).handle());
}

// `log(exp(x1) + exp(x2))`, without needless overflow.
//
// x1: The first operand.
// x2: The second operand.
inline Array logaddexp(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_logaddexp, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// `1 / (1 + exp(-x))`.
//
// x: The values.
inline Array sigmoid(Operand x, const Options& options = {}) {
  return detail::produce(rill_sigmoid, options, Operand(std::move(x)).handle());
}

// The error function.
//
// x: The values.
inline Array erf(Operand x, const Options& options = {}) {
  return detail::produce(rill_erf, options, Operand(std::move(x)).handle());
}

// `1 - erf(x)`, accurate for a large x.
//
// x: The values.
inline Array erfc(Operand x, const Options& options = {}) {
  return detail::produce(rill_erfc, options, Operand(std::move(x)).handle());
}

// `log(abs(gamma(x)))`.
//
// x: The values.
inline Array lgamma(Operand x, const Options& options = {}) {
  return detail::produce(rill_lgamma, options, Operand(std::move(x)).handle());
}

// The sine of x radians.
//
// x: The values.
inline Array sin(Operand x, const Options& options = {}) {
  return detail::produce(rill_sin, options, Operand(std::move(x)).handle());
}

// The cosine of x radians.
//
// x: The values.
inline Array cos(Operand x, const Options& options = {}) {
  return detail::produce(rill_cos, options, Operand(std::move(x)).handle());
}

// The tangent of x radians.
//
// x: The values.
inline Array tan(Operand x, const Options& options = {}) {
  return detail::produce(rill_tan, options, Operand(std::move(x)).handle());
}

// The inverse sine, in radians.
//
// x: The values.
inline Array asin(Operand x, const Options& options = {}) {
  return detail::produce(rill_asin, options, Operand(std::move(x)).handle());
}

// The inverse cosine, in radians.
//
// x: The values.
inline Array acos(Operand x, const Options& options = {}) {
  return detail::produce(rill_acos, options, Operand(std::move(x)).handle());
}

// The inverse tangent, in radians.
//
// x: The values.
inline Array atan(Operand x, const Options& options = {}) {
  return detail::produce(rill_atan, options, Operand(std::move(x)).handle());
}

// The angle of the point (x2, x1), from -pi to pi.
//
// x1: The first operand.
// x2: The second operand.
inline Array atan2(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_atan2, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// The hyperbolic sine.
//
// x: The values.
inline Array sinh(Operand x, const Options& options = {}) {
  return detail::produce(rill_sinh, options, Operand(std::move(x)).handle());
}

// The hyperbolic cosine.
//
// x: The values.
inline Array cosh(Operand x, const Options& options = {}) {
  return detail::produce(rill_cosh, options, Operand(std::move(x)).handle());
}

// The hyperbolic tangent.
//
// x: The values.
inline Array tanh(Operand x, const Options& options = {}) {
  return detail::produce(rill_tanh, options, Operand(std::move(x)).handle());
}

// The inverse hyperbolic sine.
//
// x: The values.
inline Array asinh(Operand x, const Options& options = {}) {
  return detail::produce(rill_asinh, options, Operand(std::move(x)).handle());
}

// The inverse hyperbolic cosine.
//
// x: The values.
inline Array acosh(Operand x, const Options& options = {}) {
  return detail::produce(rill_acosh, options, Operand(std::move(x)).handle());
}

// The inverse hyperbolic tangent.
//
// x: The values.
inline Array atanh(Operand x, const Options& options = {}) {
  return detail::produce(rill_atanh, options, Operand(std::move(x)).handle());
}

// `x1 == x2`.
//
// x1: The first operand.
// x2: The second operand.
inline Array equal(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_equal, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// `x1 != x2`.
//
// x1: The first operand.
// x2: The second operand.
inline Array not_equal(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_not_equal, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// `x1 < x2`.
//
// x1: The first operand.
// x2: The second operand.
inline Array less(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_less, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// `x1 <= x2`.
//
// x1: The first operand.
// x2: The second operand.
inline Array less_equal(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_less_equal, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// `x1 > x2`.
//
// x1: The first operand.
// x2: The second operand.
inline Array greater(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_greater, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// `x1 >= x2`.
//
// x1: The first operand.
// x2: The second operand.
inline Array greater_equal(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_greater_equal, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// Whether x, or either part of it, is NaN.
//
// x: The values.
inline Array isnan(Operand x, const Options& options = {}) {
  return detail::produce(rill_isnan, options, Operand(std::move(x)).handle());
}

// Whether x, or either part of it, is infinite.
//
// x: The values.
inline Array isinf(Operand x, const Options& options = {}) {
  return detail::produce(rill_isinf, options, Operand(std::move(x)).handle());
}

// Whether x is neither infinite nor NaN.
//
// x: The values.
inline Array isfinite(Operand x, const Options& options = {}) {
  return detail::produce(rill_isfinite, options, Operand(std::move(x)).handle());
}

// Whether the sign bit is set, as it is for -0.0.
//
// x: The values.
inline Array signbit(Operand x, const Options& options = {}) {
  return detail::produce(rill_signbit, options, Operand(std::move(x)).handle());
}

// Whether both are nonzero.
//
// x1: The first operand.
// x2: The second operand.
inline Array logical_and(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_logical_and, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// Whether either is nonzero.
//
// x1: The first operand.
// x2: The second operand.
inline Array logical_or(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_logical_or, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// Whether just one is nonzero.
//
// x1: The first operand.
// x2: The second operand.
inline Array logical_xor(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_logical_xor, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// Whether x is zero.
//
// x: The values.
inline Array logical_not(Operand x, const Options& options = {}) {
  return detail::produce(rill_logical_not, options, Operand(std::move(x)).handle());
}

// `x1 & x2`.
//
// x1: The first operand.
// x2: The second operand.
inline Array bitwise_and(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_bitwise_and, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// `x1 | x2`.
//
// x1: The first operand.
// x2: The second operand.
inline Array bitwise_or(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_bitwise_or, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// `x1 ^ x2`.
//
// x1: The first operand.
// x2: The second operand.
inline Array bitwise_xor(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_bitwise_xor, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// `~x`.
//
// x: The values.
inline Array bitwise_invert(Operand x, const Options& options = {}) {
  return detail::produce(rill_bitwise_invert, options, Operand(std::move(x)).handle());
}

// `x1 << x2`.
//
// x1: The first operand.
// x2: The second operand.
inline Array bitwise_left_shift(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_bitwise_left_shift, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// `x1 >> x2`.
//
// x1: The first operand.
// x2: The second operand.
inline Array bitwise_right_shift(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_bitwise_right_shift, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// x1 where the condition is true, else x2.
//
// condition: Which of the two each element comes from.
// x1: The values where it is true.
// x2: The values where it is false.
inline Array where(Operand condition, Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_where, options, Operand(std::move(condition)).handle(),
      Operand(std::move(x1)).handle(), Operand(std::move(x2)).handle());
}

// The complex number with real part x1 and imaginary part x2.
//
// x1: The first operand.
// x2: The second operand.
inline Array complex(Operand x1, Operand x2, const Options& options = {}) {
  return detail::produce(rill_complex, options, Operand(std::move(x1)).handle(),
      Operand(std::move(x2)).handle());
}

// `x` held between two bounds, in the type that the three promote to.
//
// x: The values.
// low: The least value of the result.
// high: The greatest value of the result.
inline Array clip(Operand x, Operand low, Operand high, const Options& options = {}) {
  return detail::produce(rill_clip, options, Operand(std::move(x)).handle(),
      Operand(std::move(low)).handle(), Operand(std::move(high)).handle());
}

// `a * x + b * y` in one pass, with the types and the rounding of those three steps.
//
// a: The factor of `x`.
// x: The first term's values.
// b: The factor of `y`.
// y: The second term's values.
inline Array mul_add(Operand a, Operand x, Operand b, Operand y, const Options& options = {}) {
  return detail::produce(rill_mul_add, options, Operand(std::move(a)).handle(),
      Operand(std::move(x)).handle(), Operand(std::move(b)).handle(),
      Operand(std::move(y)).handle());
}

// `x[index]` along one axis, which the result lacks.
//
// x: The array.
// axis: The axis to index.
// index: The position. A negative one counts from the end.
inline Array slice_at(const Array& x, int32_t axis, int64_t index) {
  return detail::produce(rill_slice_at, {}, x.handle(), axis, index);
}

// A view with the axes in another order.
//
// x: The array.
// axes: Each axis of `x`, in the result's order. If they are left out, the order is reversed.
inline Array permute_dims(const Array& x, const Axes& axes = {}) {
  return detail::produce(rill_permute_dims, {}, x.handle(), axes.data(), axes.count());
}

// A view with some axes moved, and the others in their old order.
//
// x: The array.
// source: The axes to move.
// destination: Their places in the result.
inline Array moveaxis(const Array& x, const Axes& source, const Axes& destination) {
  return detail::produce(rill_moveaxis, {}, x.handle(), source.data(), destination.data(),
      detail::shared_count("moveaxis", {{"source", detail::given_count(source)}, {"destination", detail::given_count(destination)}}));
}

// A view with the last two axes swapped.
//
// x: The matrices.
inline Array matrix_transpose(const Array& x) {
  return detail::produce(rill_matrix_transpose, {}, x.handle());
}

// A view of a shape that `x` broadcasts to. It is read-only if it repeats elements.
//
// x: The array.
// shape: The result's shape.
inline Array broadcast_to(const Array& x, const Shape& shape) {
  return detail::produce(rill_broadcast_to, {}, x.handle(), detail::given_count(shape),
      shape.data());
}

// A view that runs backward along some axes.
//
// x: The array.
// axes: The axes to reverse.
inline Array flip(const Array& x, const Axes& axes = {}) {
  return detail::produce(rill_flip, {}, x.handle(), axes.data(), axes.count());
}

// A view without axes of length 1.
//
// x: The array.
// axes: The axes to drop, each of length 1. If they are left out, every such axis goes.
inline Array squeeze(const Array& x, const Axes& axes = {}) {
  return detail::produce(rill_squeeze, {}, x.handle(), axes.data(), axes.count());
}

// A view with new axes of length 1.
//
// x: The array.
// axes: The places of the new axes in the result.
inline Array expand_dims(const Array& x, const Axes& axes) {
  return detail::produce(rill_expand_dims, {}, x.handle(), axes.data(), axes.count());
}

// A view of a diagonal, which replaces both axes as the last one.
//
// x: The array.
// offset: The diagonal, which is above the main one if positive.
// axis1: The axis that counts rows.
// axis2: The axis that counts columns.
inline Array diagonal(const Array& x, int64_t offset = 0, int32_t axis1 = -2, int32_t axis2 = -1) {
  return detail::produce(rill_diagonal, {}, x.handle(), offset, axis1, axis2);
}

// The same elements, which cannot be written through the result or through views of it.
//
// x: The array.
inline Array read_only_view(const Array& x) {
  return detail::produce(rill_read_only_view, {}, x.handle());
}

// Any elements of the memory that `x` lies in. The view is read-only if it may repeat an
// element.
//
// x: The array.
// shape: The result's shape.
// strides: The elements from one position to the next along each axis.
// offset: The elements from the first of `x` to the first of the result.
inline Array as_strided(const Array& x, const Shape& shape, const std::vector<int64_t>& strides,
    int64_t offset = 0) {
  return detail::produce(rill_as_strided, {}, x.handle(),
      detail::shared_count("as_strided", {{"shape", detail::given_count(shape)}, {"strides", detail::given_count(strides)}}),
      shape.data(), strides.data(), offset);
}

// A view of the real parts, which is all of an array that is not complex.
//
// x: The array.
inline Array real(const Array& x) {
  return detail::produce(rill_real, {}, x.handle());
}

// A view of the imaginary parts, or read-only zeros for an array that is not complex.
//
// x: The array.
inline Array imag(const Array& x) {
  return detail::produce(rill_imag, {}, x.handle());
}

// A view that conjugates as it is read and written, where `conj` gives an array of its own.
//
// x: The array.
inline Array conj_view(const Array& x) {
  return detail::produce(rill_conj_view, {}, x.handle());
}

// A view that conjugates, with the last two axes swapped.
//
// x: The array.
inline Array adjoint(const Array& x) {
  return detail::produce(rill_adjoint, {}, x.handle());
}

// The same elements in another shape: a view if that can be. It takes no option if it never
// copies.
//
// x: The array.
// shape: The result's shape. One length may be -1, to be inferred.
// copy: Whether the result is a copy.
inline Array reshape(const Array& x, const Shape& shape, Copy copy = Copy::kIfNeeded,
    const Options& options = {}) {
  return detail::produce(rill_reshape, options, x.handle(), detail::given_count(shape),
      shape.data(), copy);
}

}  // namespace v1
}  // namespace rill
