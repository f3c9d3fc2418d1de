// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/interpolate.h>

#include "ops/common.hpp"

namespace rill::ops {

// The coefficients of the piecewise cubic through some real points that has a continuous slope
// and overshoots none of \ them. It waits to check the points.
Array pchip(const Array& x, const Array& y, int32_t axis = 0);

// The coefficients of the piecewise cubic through some points that has a continuous curvature.
// It waits to check the points.
Array cubic_spline(const Array& x, const Array& y, int32_t axis = 0,
    rill_spline_end start = RILL_SPLINE_END_NOT_A_KNOT,
    rill_spline_end end = RILL_SPLINE_END_NOT_A_KNOT, const Array& start_value = {},
    const Array& end_value = {});

// The values of a piecewise polynomial or of a derivative. The result has the axes of the
// points, and then those of a value.
Array piecewise_values(const Array& coefficients, const Array& breakpoints, const Array& points,
    int64_t derivative = 0, rill_extrapolation extrapolation = RILL_EXTRAPOLATION_CONTINUED);

// The coefficients of a derivative of a piecewise polynomial, or of an integral from its first
// breakpoint.
Array piecewise_derivative(const Array& coefficients, const Array& breakpoints,
    int64_t derivative = 1);

// The integral of a piecewise polynomial between two places, in the shape of a value.
Array piecewise_integral(const Array& coefficients, const Array& breakpoints, double start,
    double stop, rill_extrapolation extrapolation = RILL_EXTRAPOLATION_CONTINUED);

// The ascending places at which a piecewise polynomial with real scalar values meets a level. A
// piece that is level throughout gives its start and then NaN. It waits for their count.
Array piecewise_roots(const Array& coefficients, const Array& breakpoints, double level = 0.0,
    bool counts_jumps = true, bool extrapolates = true);

// What `interpolate_grid` takes for some values on a grid. Only for cubic and quintic is that
// other than the values.
Array grid_coefficients(std::span<const Array> grid, const Array& values,
    rill_grid_method method = RILL_GRID_METHOD_LINEAR);

// The values at any points, from those on a grid. A point with a NaN gives NaN. With nearest and
// pchip, inexact \ values keep their type.
Array interpolate_grid(std::span<const Array> grid, const Array& coefficients, const Array& points,
    rill_grid_method method = RILL_GRID_METHOD_LINEAR, Numbers<int64_t> derivatives = {},
    const Array& fill = {});

}  // namespace rill::ops
