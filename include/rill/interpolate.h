/* Generated from spec/ by tools/generate. Do not edit. */
/* Splines along one axis, and interpolation on grids, as in scipy.interpolate. They compute in
 * double precision.
 *
 * A piecewise polynomial is a vector of ascending breakpoints and an array of coefficients.
 * Their first axis is the power \ of the distance from a piece's start, with the highest first.
 * Their second is the piece, and any others are those of a value. */
#ifndef RILL_INTERPOLATE_H
#define RILL_INTERPOLATE_H

#include <rill/types.h>

/* What holds at one end of a cubic spline. */
typedef int32_t rill_spline_end;
enum {
  /* The two pieces there are one polynomial. */
  RILL_SPLINE_END_NOT_A_KNOT = 0,
  /* The first derivative is given. */
  RILL_SPLINE_END_SLOPE = 1,
  /* The second derivative is given. */
  RILL_SPLINE_END_CURVATURE = 2,
  /* It joins the other end, which is periodic too and has the same value. */
  RILL_SPLINE_END_PERIODIC = 3
};

/* What a piecewise polynomial is beyond its breakpoints. */
typedef int32_t rill_extrapolation;
enum {
  /* NaN. */
  RILL_EXTRAPOLATION_UNDEFINED = 0,
  /* The piece at that end. */
  RILL_EXTRAPOLATION_CONTINUED = 1,
  /* The whole of it again. */
  RILL_EXTRAPOLATION_PERIODIC = 2
};

/* How values are found between the points of a grid. */
typedef int32_t rill_grid_method;
enum {
  /* The nearest point's, or the lower of two. */
  RILL_GRID_METHOD_NEAREST = 0,
  /* Linear along each axis. */
  RILL_GRID_METHOD_LINEAR = 1,
  /* A spline of degree 3 with not-a-knot ends. Each axis has 4 or more points. */
  RILL_GRID_METHOD_CUBIC = 2,
  /* One of degree 5. Each axis has 6 or more points. */
  RILL_GRID_METHOD_QUINTIC = 3,
  /* `pchip` along each axis in turn, from the last. Each axis has 4 or more points. */
  RILL_GRID_METHOD_PCHIP = 4
};

/* The coefficients of the piecewise cubic through some real points that has a continuous slope
 * and overshoots none of \ them. It waits to check the points.
 *
 * x: A vector of two or more finite places, each above the one before.
 * y: The finite values at those places.
 * axis: The axis of `y` that goes with `x`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_pchip(rill_array* result, rill_array x, rill_array y, int32_t axis,
    const rill_options* options);

/* The coefficients of the piecewise cubic through some points that has a continuous curvature.
 * It waits to check the points.
 *
 * x: A vector of two or more finite places, each above the one before.
 * y: The finite values at those places.
 * axis: The axis of `y` that goes with `x`.
 * start: What holds at the first point.
 * end: What holds at the last.
 * start_value: The derivative that is given at the first point, in the shape of a value. It is 0
 *     by default. Pass 0 to leave it out.
 * end_value: The one at the last. Pass 0 to leave it out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_cubic_spline(rill_array* result, rill_array x, rill_array y, int32_t axis,
    rill_spline_end start, rill_spline_end end, rill_array start_value, rill_array end_value,
    const rill_options* options);

/* The values of a piecewise polynomial or of a derivative. The result has the axes of the
 * points, and then those of a value.
 *
 * coefficients: The coefficients.
 * breakpoints: The breakpoints, which are one more than the pieces.
 * points: The real places at which it is read.
 * derivative: Which derivative is given.
 * extrapolation: What lies beyond the breakpoints.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_piecewise_values(rill_array* result, rill_array coefficients,
    rill_array breakpoints, rill_array points, int64_t derivative, rill_extrapolation extrapolation,
    const rill_options* options);

/* The coefficients of a derivative of a piecewise polynomial, or of an integral from its first
 * breakpoint.
 *
 * coefficients: The coefficients.
 * breakpoints: The breakpoints, which are one more than the pieces.
 * derivative: How many times to differentiate or, if it is negative, to integrate.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_piecewise_derivative(rill_array* result, rill_array coefficients,
    rill_array breakpoints, int64_t derivative, const rill_options* options);

/* The integral of a piecewise polynomial between two places, in the shape of a value.
 *
 * coefficients: The coefficients.
 * breakpoints: The breakpoints, which are one more than the pieces.
 * start: The place that it starts from.
 * stop: The place that it goes to.
 * extrapolation: What lies beyond the breakpoints.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_piecewise_integral(rill_array* result, rill_array coefficients,
    rill_array breakpoints, double start, double stop, rill_extrapolation extrapolation,
    const rill_options* options);

/* The ascending places at which a piecewise polynomial with real scalar values meets a level. A
 * piece that is level throughout gives its start and then NaN. It waits for their count.
 *
 * coefficients: The coefficients.
 * breakpoints: The breakpoints, which are one more than the pieces.
 * level: The value to be met.
 * counts_jumps: Whether a jump across the level at a breakpoint counts.
 * extrapolates: Whether the end pieces go on beyond the breakpoints.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_piecewise_roots(rill_array* result, rill_array coefficients,
    rill_array breakpoints, double level, bool counts_jumps, bool extrapolates,
    const rill_options* options);

/* What `interpolate_grid` takes for some values on a grid. Only for cubic and quintic is that
 * other than the values.
 *
 * grid: For each leading axis of the values, a vector of real places, each above the one before.
 *     `count` gives the number.
 * values: The values. Any further axes are those of one value.
 * method: How values are found between the points.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_grid_coefficients(rill_array* result, const rill_array* grid,
    int32_t count, rill_array values, rill_grid_method method, const rill_options* options);

/* The values at any points, from those on a grid. A point with a NaN gives NaN. With nearest and
 * pchip, inexact \ values keep their type.
 *
 * grid: For each leading axis of the values, a vector of real places, each above the one before.
 *     `grid_count` gives the number.
 * coefficients: The result of `grid_coefficients` for the same grid and method.
 * points: The real points, whose last axis has their coordinates.
 * method: How values are found between the points.
 * derivatives: How many times to differentiate along each axis, for linear, cubic and quintic.
 *     `derivatives_count` gives the number. Pass NULL to leave it out.
 * fill: What a point outside the grid gives. By default it is extrapolated. Pass 0 to leave it
 *     out.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_interpolate_grid(rill_array* result, const rill_array* grid,
    int32_t grid_count, rill_array coefficients, rill_array points, rill_grid_method method,
    const int64_t* derivatives, int32_t derivatives_count, rill_array fill,
    const rill_options* options);

#endif
