// Generated from spec/ by tools/generate. Do not edit.
#include "api/call.hpp"
#include "ops/interpolate.hpp"

using namespace rill;
using namespace rill::api;

rill_status rill_pchip(rill_array* result, rill_array x, rill_array y, int32_t axis,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& y_found = call.array(y, "y");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::pchip(x_found, y_found, axis));
  });
}

rill_status rill_cubic_spline(rill_array* result, rill_array x, rill_array y, int32_t axis,
    rill_spline_end start, rill_spline_end end, rill_array start_value, rill_array end_value,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& y_found = call.array(y, "y");
    auto&& start_value_found = call.optional_array(start_value, "start_value");
    auto&& end_value_found = call.optional_array(end_value, "end_value");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::cubic_spline(x_found, y_found, axis,
        constant_argument(start, 0, 3, "start", "rill_spline_end"),
        constant_argument(end, 0, 3, "end", "rill_spline_end"), start_value_found,
        end_value_found));
  });
}

rill_status rill_piecewise_values(rill_array* result, rill_array coefficients,
    rill_array breakpoints, rill_array points, int64_t derivative, rill_extrapolation extrapolation,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& coefficients_found = call.array(coefficients, "coefficients");
    auto&& breakpoints_found = call.array(breakpoints, "breakpoints");
    auto&& points_found = call.array(points, "points");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::piecewise_values(coefficients_found, breakpoints_found, points_found,
        derivative, constant_argument(extrapolation, 0, 2, "extrapolation", "rill_extrapolation")));
  });
}

rill_status rill_piecewise_derivative(rill_array* result, rill_array coefficients,
    rill_array breakpoints, int64_t derivative, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& coefficients_found = call.array(coefficients, "coefficients");
    auto&& breakpoints_found = call.array(breakpoints, "breakpoints");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::piecewise_derivative(coefficients_found, breakpoints_found, derivative));
  });
}

rill_status rill_piecewise_integral(rill_array* result, rill_array coefficients,
    rill_array breakpoints, double start, double stop, rill_extrapolation extrapolation,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& coefficients_found = call.array(coefficients, "coefficients");
    auto&& breakpoints_found = call.array(breakpoints, "breakpoints");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::piecewise_integral(coefficients_found, breakpoints_found, start, stop,
        constant_argument(extrapolation, 0, 2, "extrapolation", "rill_extrapolation")));
  });
}

rill_status rill_piecewise_roots(rill_array* result, rill_array coefficients,
    rill_array breakpoints, double level, bool counts_jumps, bool extrapolates,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& coefficients_found = call.array(coefficients, "coefficients");
    auto&& breakpoints_found = call.array(breakpoints, "breakpoints");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::piecewise_roots(coefficients_found, breakpoints_found, level, counts_jumps,
        extrapolates));
  });
}

rill_status rill_grid_coefficients(rill_array* result, const rill_array* grid, int32_t count,
    rill_array values, rill_grid_method method, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& grid_found = call.arrays(grid, count, "grid");
    auto&& values_found = call.array(values, "values");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::grid_coefficients(grid_found, values_found,
        constant_argument(method, 0, 4, "method", "rill_grid_method")));
  });
}

rill_status rill_interpolate_grid(rill_array* result, const rill_array* grid, int32_t grid_count,
    rill_array coefficients, rill_array points, rill_grid_method method, const int64_t* derivatives,
    int32_t derivatives_count, rill_array fill, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& grid_found = call.arrays(grid, grid_count, "grid");
    auto&& coefficients_found = call.array(coefficients, "coefficients");
    auto&& points_found = call.array(points, "points");
    auto&& fill_found = call.optional_array(fill, "fill");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::interpolate_grid(grid_found, coefficients_found, points_found,
        constant_argument(method, 0, 4, "method", "rill_grid_method"),
        list_argument(derivatives, derivatives_count, "derivatives"), fill_found));
  });
}
