// The filters that make their own weights: the Gaussian, and the mean of a box.
#include <cmath>

#include "ops/image.hpp"
#include "ops/image/filter_axes.hpp"
#include "ops/image/output.hpp"
#include "ops/image/passes.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/shape.hpp"
#include "ops/signal/interp.hpp"

namespace rill::ops {
namespace {

constexpr double kDefaultTruncation = 4;
constexpr double kLeastSigma = 1e-15;
constexpr int64_t kLargestRadius = int64_t{1} << 40;
constexpr int kLargestOrder = 64;

struct Gaussian {
  double sigma;
  int order;
  int64_t radius;
  bool operator==(const Gaussian&) const = default;
};

Gaussian checked_gaussian(double sigma, int32_t order, const int64_t* radius) {
  const double reach = kDefaultTruncation * sigma + 0.5;
  if (std::isnan(sigma) || sigma < 0 || reach > static_cast<double>(kLargestRadius)) {
    fail(RILL_ERROR_ARGUMENT, "sigma is ", sigma, ", and must be from 0 to 2^38");
  }
  if (order < 0 || order > kLargestOrder) {
    fail(RILL_ERROR_ARGUMENT, "order is ", order, ", and must be from 0 to ", kLargestOrder);
  }
  if (radius != nullptr && (*radius < 0 || *radius > kLargestRadius)) {
    fail(RILL_ERROR_ARGUMENT, "radius is ", *radius, ", and must be from 0 to 2^40");
  }
  return {sigma, order, radius != nullptr ? *radius : static_cast<int64_t>(reach)};
}

// Made on the device, so that nothing waits. A derivative is the bell times a Hermite polynomial.
Array gaussian_weights(const Gaussian& gaussian, rill_dtype dtype) {
  const bool has_float64 = context().device().has(RILL_DEVICE_FLOAT64);
  const Array places = iota(2 * gaussian.radius + 1) - gaussian.radius;
  const Array sigma = weak(gaussian.sigma);
  const Array t = convert(places, has_float64 ? RILL_FLOAT64 : dtype) / sigma;
  const Array bell = exp(square(t) * -0.5);
  Array weights = bell / reduce(bell, RILL_COMBINE_SUM, {0});
  Array lower = weights;
  for (int order = 0; order < gaussian.order; ++order) {
    const Array higher = t * weights - lower * (order / gaussian.sigma);
    lower = std::exchange(weights, higher / sigma);
  }
  return convert(weights, dtype);
}

SumTypes promoted_mean_types(const Array& x, const Array& fill, const Request& request) {
  const rill_dtype dtype = inexact_result_type(promoted_type(std::array{&x, &fill}), request.dtype);
  return {dtype, dtype};
}

SumTypes scipy_mean_types(const Array& x, const Array& fill, rill_dtype output,
                          const Request& request) {
  output = output_type(x.dtype, output);
  const rill_dtype sums = request.dtype_or(fraction_type(x, output));
  check_real_fill(fill, sums);
  return {inexact_result_type(x.dtype, sums), output};
}

rill_dtype own_weights_type(rill_dtype sums, const Request& request) {
  return sums_in_double(request, sums) ? RILL_FLOAT64 : real_type(summing_type(sums));
}

Array gaussian_means(const Array& x, const FilterAxes& along, Numbers<double> sigmas,
                     Numbers<int32_t> orders, Numbers<int64_t> radii, SumTypes types,
                     const Request& request) {
  const std::vector<double> sigma = along.each(sigmas, "sigmas");
  const std::vector<int32_t> order = along.each_or_zero(orders, "orders");
  const std::vector<int64_t> radius = along.each_or_zero(radii, "radii");
  std::vector<WindowPass> passes;
  Gaussian latest{};
  Array weights;
  for (int place = 0; place < along.count(); ++place) {
    const Gaussian gaussian =
        checked_gaussian(sigma[place], order[place], radii.empty() ? nullptr : &radius[place]);
    if (gaussian.sigma <= kLeastSigma) continue;
    if (std::exchange(latest, gaussian) != gaussian) {
      weights = gaussian_weights(gaussian, own_weights_type(types.sums, request));
    }
    passes.push_back(
        {along.line(place, weights.size()), spread_over(weights, {along.axes()[place]}, x.rank())});
  }
  return run_passes(x, std::move(passes), types, RILL_CONVOLUTION_AUTO, request);
}

Array box_means(const Array& x, const FilterAxes& along, Numbers<int64_t> sizes, SumTypes types,
                const Request& request) {
  const std::vector<int64_t> size = along.each(sizes, "sizes");
  std::vector<WindowPass> passes;
  for (int place = 0; place < along.count(); ++place) {
    const Window window = along.line(place, size[place]);
    if (size[place] == 1) continue;
    const Array share = weak(1 / static_cast<double>(size[place]));
    passes.push_back({window, full(share, own_weights_type(types.sums, request), window.sizes),
                      along.axes()[place]});
  }
  return run_passes(x, std::move(passes), types, RILL_CONVOLUTION_AUTO, request);
}

}  // namespace

Array gaussian_filter(const Array& x, const AxisList& axes, Numbers<double> sigmas,
                      Numbers<int32_t> orders, Numbers<int64_t> radii, rill_border border,
                      const Array& fill, const Request& request) {
  const auto along = FilterAxes::strict(x, axes, {}, border, fill);
  const SumTypes types = promoted_mean_types(x, along.fill(), request);
  return gaussian_means(x, along, sigmas, orders, radii, types, request);
}

Array ndimage_gaussian_filter(const Array& x, Numbers<double> sigmas, const AxisList& axes,
                              Numbers<int32_t> orders, Numbers<int64_t> radii,
                              Numbers<rill_border> borders, const Array& cval, rill_dtype output,
                              const Request& request) {
  const auto along = FilterAxes::as_in_scipy(x, axes, {}, borders, cval);
  const SumTypes types = scipy_mean_types(x, along.fill(), output, request);
  return gaussian_means(x, along, sigmas, orders, radii, types, request);
}

Array uniform_filter(const Array& x, const AxisList& axes, Numbers<int64_t> sizes,
                     Numbers<int64_t> origins, rill_border border, const Array& fill,
                     const Request& request) {
  const auto along = FilterAxes::strict(x, axes, origins, border, fill);
  return box_means(x, along, sizes, promoted_mean_types(x, along.fill(), request), request);
}

Array ndimage_uniform_filter(const Array& x, Numbers<int64_t> sizes, const AxisList& axes,
                             Numbers<int64_t> origins, Numbers<rill_border> borders,
                             const Array& cval, rill_dtype output, const Request& request) {
  const auto along = FilterAxes::as_in_scipy(x, axes, origins, borders, cval);
  return box_means(x, along, sizes, scipy_mean_types(x, along.fill(), output, request), request);
}

}  // namespace rill::ops
