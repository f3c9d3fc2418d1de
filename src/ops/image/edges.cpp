// Filters that find edges, from derivatives. As in SciPy, each takes the result's type before the
// next step.
#include "ops/image.hpp"
#include "ops/image/filter_axes.hpp"
#include "ops/image/output.hpp"

namespace rill::ops {
namespace {

Array three_weights(std::array<int32_t, 3> weights) {
  return upload_values(context(), weights.data(), RILL_INT32, {3});
}

std::vector<rill_border> border_for_each(Numbers<rill_border> borders, int count) {
  if (borders.empty()) return std::vector<rill_border>(count, RILL_BORDER_REFLECT);
  return for_each_axis(borders, count, "borders");
}

Array smoothed_difference(const Array& x, int32_t axis, int32_t middle_weight,
                          Numbers<rill_border> borders, const Array& cval, rill_dtype output) {
  Axes axes = {checked_axis(axis, x.rank())};
  const std::vector<rill_border> given = border_for_each(borders, x.rank());
  std::vector<rill_border> listed = {given[axes[0]]};
  for (int other = 0; other < x.rank(); ++other) {
    if (other == axes[0]) continue;
    axes.push_back(other);
    listed.push_back(given[other]);
  }
  std::vector<Array> weights(x.rank(), three_weights({1, middle_weight, 1}));
  weights[0] = three_weights({-1, 0, 1});
  return ndimage_separable_filter(x, weights, axes, {}, listed, cval, RILL_CONVOLUTION_DIRECT,
                                  output);
}

// The sum of term(axis, border) over the axes, or x if there are none.
Array sum_over_axes(const Array& x, const AxisList& axes, Numbers<rill_border> borders,
                    rill_dtype output, const std::function<Array(int, rill_border)>& term) {
  const Axes listed = axes.of(x.rank());
  if (listed.size() == 0) return as_output(copy_step(strong(x)), output_type(x.dtype, output));
  const std::vector<rill_border> border = border_for_each(borders, listed.size());
  Array total = term(listed[0], border[0]);
  for (int place = 1; place < listed.size(); ++place)
    total = total + term(listed[place], border[place]);
  return total;
}

Array gaussian_derivative(const Array& x, int axis, int32_t order, Numbers<double> sigmas,
                          Numbers<int64_t> radii, rill_border border, const Array& cval,
                          rill_dtype output) {
  std::vector<int32_t> orders(x.rank());
  orders[axis] = order;
  return ndimage_gaussian_filter(x, sigmas, {}, orders, radii, {border}, cval, output);
}

}  // namespace

Array ndimage_sobel(const Array& x, int32_t axis, Numbers<rill_border> borders, const Array& cval,
                    rill_dtype output) {
  return smoothed_difference(x, axis, 2, borders, cval, output);
}

Array ndimage_prewitt(const Array& x, int32_t axis, Numbers<rill_border> borders, const Array& cval,
                      rill_dtype output) {
  return smoothed_difference(x, axis, 1, borders, cval, output);
}

Array ndimage_laplace(const Array& x, const AxisList& axes, Numbers<rill_border> borders,
                      const Array& cval, rill_dtype output) {
  const Array weights = three_weights({1, -2, 1});
  return sum_over_axes(x, axes, borders, output, [&](int axis, rill_border border) {
    return ndimage_correlate1d(x, weights, axis, 0, border, cval, RILL_CONVOLUTION_DIRECT, output);
  });
}

Array ndimage_gaussian_laplace(const Array& x, Numbers<double> sigmas, const AxisList& axes,
                               Numbers<int64_t> radii, Numbers<rill_border> borders,
                               const Array& cval, rill_dtype output) {
  return sum_over_axes(x, axes, borders, output, [&](int axis, rill_border border) {
    return gaussian_derivative(x, axis, 2, sigmas, radii, border, cval, output);
  });
}

Array ndimage_gaussian_gradient_magnitude(const Array& x, Numbers<double> sigmas,
                                          const AxisList& axes, Numbers<int64_t> radii,
                                          Numbers<rill_border> borders, const Array& cval,
                                          rill_dtype output) {
  const Array squares = sum_over_axes(x, axes, borders, output, [&](int axis, rill_border border) {
    const Array slope = gaussian_derivative(x, axis, 1, sigmas, radii, border, cval, output);
    return slope * slope;
  });
  return axes.of(x.rank()).size() == 0 ? squares : convert(sqrt(squares), squares.dtype);
}

}  // namespace rill::ops
