/* Generated from spec/ by tools/generate. Do not edit. */
/* Derivatives, integrals and polynomials of sampled values. */
#ifndef RILL_CALCULUS_H
#define RILL_CALCULUS_H

#include <rill/types.h>

/* The polynomial that is closest to some points, by least squares. It waits, as `lstsq` does.
 *
 * coefficients: The coefficients along the first axis, with that of the highest power first.
 * rank: The rank of the system, as int64. The points settle the polynomial only if it is above
 *     `degree`.
 * x: The positions of the points, as a vector.
 * y: A value for each position, or a row of values to fit a polynomial to each column.
 * degree: The highest power.
 * weights: A factor for each position, which multiplies its residual before that is squared.
 *     Pass 0 to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_polyfit(rill_array* coefficients, rill_array* rank, rill_array x,
    rill_array y, int64_t degree, rill_array weights, const rill_options* options);

/* The polynomial that is closest to some points, by least squares, and how well they settle it.
 * It waits.
 *
 * coefficients: The coefficients along the first axis, with that of the highest power first.
 * residuals: The sum of the squared residuals, for each column of `y`.
 * rank: The rank of the system, as int64.
 * singular_values: The singular values of the system, with its columns scaled to length 1.
 * covariance: The covariance of the coefficients, if each weight is one over its point's
 *     standard deviation.
 * x: The positions of the points, as a vector.
 * y: A value for each position, or a row of values to fit a polynomial to each column.
 * degree: The highest power.
 * weights: A factor for each position, which multiplies its residual before that is squared.
 *     Pass 0 to leave it out.
 * rtol: A singular value counts as zero unless it is above this share of the largest. By default
 *     that is the number of points times the epsilon of their positions. Pass 0 to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_polyfit_in_full(rill_array* coefficients, rill_array* residuals,
    rill_array* rank, rill_array* singular_values, rill_array* covariance, rill_array x,
    rill_array y, int64_t degree, rill_array weights, rill_array rtol, const rill_options* options);

/* The derivative along each of some axes, by central differences. That of bool or integers is
 * float64.
 *
 * capacity: How many results there is room for. The call fails if it has more.
 * f: The sampled values.
 * spacings: A step or a vector of positions for each of the axes, or one step for all of them.
 *     With none, the steps are 1. `spacings_count` gives the number.
 * axes: The axes, each of which gives one result. `axes_count` gives the number. NULL and 0 is
 *     all of them.
 * edge_order: The order of the differences at the two ends, which is 1 or 2.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_gradient(rill_array* result, int32_t capacity, rill_array f,
    const rill_array* spacings, int32_t spacings_count, const int32_t* axes, int32_t axes_count,
    int32_t edge_order, const rill_options* options);

/* The differences of neighbouring elements, taken in row-major order.
 *
 * x: The values.
 * to_end: Values to put after the differences, whose kind of type is no higher. Pass 0 to leave
 *     it out.
 * to_begin: Such values to put before them. Pass 0 to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_ediff1d(rill_array* result, rill_array x, rill_array to_end,
    rill_array to_begin, const rill_options* options);

/* The integral along an axis by the trapezoid rule.
 *
 * y: The sampled values.
 * x: Their positions, as a vector or as an array that broadcasts with `y`. Pass 0 to leave it
 *     out.
 * dx: The step between the values, if there are no positions.
 * axis: The axis to integrate along.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_trapezoid(rill_array* result, rill_array y, rill_array x, rill_array dx,
    int32_t axis, const rill_options* options);

/* `p` with whole periods added, so that no jump along an axis is above half a period. The type
 * is the one that `p` and `period` promote to, which must be signed and real.
 *
 * p: The phases.
 * discont: A jump that is smaller than this stays. The default is half a period. Pass 0 to leave
 *     it out.
 * axis: The axis to work along.
 * period: The period, as a weak scalar.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_unwrap(rill_array* result, rill_array p, rill_array discont, int32_t axis,
    rill_array period, const rill_options* options);

/* The values of a polynomial.
 *
 * p: The coefficients along the first axis, with that of the highest power first.
 * x: Where to evaluate the polynomial.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_polyval(rill_array* result, rill_array p, rill_array x,
    const rill_options* options);

/* The coefficients of a polynomial's derivative.
 *
 * p: A vector of coefficients, with that of the highest power first.
 * m: The order of the derivative. With 0 the result is a view of `p`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_polyder(rill_array* result, rill_array p, int64_t m,
    const rill_options* options);

/* The matrix whose columns are powers of a vector, in the type that it promotes to with int64.
 *
 * x: The vector.
 * columns: The number of powers, of which the lowest is 0. In Python, None is the length of `x`.
 * increasing: Whether the powers rise from left to right, or fall.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_vander(rill_array* result, rill_array x, int64_t columns, bool increasing,
    const rill_options* options);

/* The sum of two polynomials.
 *
 * a1: A vector of coefficients, with that of the highest power first, or one number.
 * a2: The other polynomial.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_polyadd(rill_array* result, rill_array a1, rill_array a2,
    const rill_options* options);

/* The first polynomial less the second.
 *
 * a1: A vector of coefficients, with that of the highest power first, or one number.
 * a2: The other polynomial.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_polysub(rill_array* result, rill_array a1, rill_array a2,
    const rill_options* options);

/* The product of two polynomials. It waits, to leave out their leading zeros.
 *
 * a1: A vector of coefficients, with that of the highest power first, or one number.
 * a2: The other polynomial.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_polymul(rill_array* result, rill_array a1, rill_array a2,
    const rill_options* options);

/* The long division of two polynomials, in an inexact type. It waits for the remainder's length.
 *
 * quotient: The quotient.
 * remainder: What is left, without the leading terms that are within 1e-8 of zero.
 * u: The dividend's coefficients, with that of the highest power first.
 * v: The divisor's.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_polydiv(rill_array* quotient, rill_array* remainder, rill_array u,
    rill_array v, const rill_options* options);

/* The coefficients of a polynomial's integral.
 *
 * p: A vector of coefficients, with that of the highest power first.
 * m: How many times to integrate.
 * k: The constant of each integration, or one for all of them. The default is 0. Pass 0 to leave
 *     it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_polyint(rill_array* result, rill_array p, int64_t m, rill_array k,
    const rill_options* options);

/* The coefficients of the polynomial with some roots, of which the first is 1. They are real if
 * the roots come in conjugate pairs, which the call waits to learn of complex ones.
 *
 * x: A vector of the roots, or a square matrix whose eigenvalues they are.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_poly(rill_array* result, rill_array x, const rill_options* options);

/* The roots of a polynomial, as the eigenvalues of its companion matrix. They are real if they
 * and the coefficients all are, which the call waits to learn.
 *
 * p: A vector of coefficients, with that of the highest power first.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_roots(rill_array* result, rill_array p, const rill_options* options);

#endif
