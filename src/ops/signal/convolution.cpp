// Convolution as scipy.signal has it, and the filters that are weighted sums.
#include <rill/filter.h>
#include <cmath>

#include "api/call.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/shape/creation.hpp"
#include "ops/signal/weighted_sum.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

constexpr double kDefaultTruncation = 4;
constexpr double kLeastSigma = 1e-15;
constexpr int64_t kLargestRadius = int64_t{1} << 40;
constexpr int kLargestOrder = 64;

rill_dtype sum_result_type(const Call& call, std::span<const Array* const> operands) {
  const rill_dtype promoted = promoted_type(operands);
  const rill_dtype dtype = dtype_or(call.dtype(), promoted);
  const bool is_narrowed = is_integer(dtype) && std::ranges::none_of(operands, [](const Array* x) {
                             return is_inexact(x->dtype);
                           });
  if (!is_narrowed && !casts_within_kind(promoted, dtype)) {
    fail(RILL_ERROR_TYPE, "options->dtype is ", name_of(dtype), ", which cannot take values of ",
         name_of(promoted));
  }
  return dtype;
}

// As SciPy does, unless options->dtype and the weights both ask for less.
bool sums_in_double(const Call& call, rill_dtype dtype, const Array& weights = {}) {
  const bool has_double_weights = weights && real_type(weights.dtype) == RILL_FLOAT64;
  return is_inexact(dtype) && context().device().has(RILL_DEVICE_FLOAT64) &&
         (call.dtype() == RILL_DTYPE_DEFAULT || has_double_weights);
}

// For the weights that a filter makes itself.
rill_dtype weights_type(const Call& call, rill_dtype dtype) {
  return sums_in_double(call, dtype) ? RILL_FLOAT64 : real_type(summing_type(dtype));
}

// Sums that are not yet in the result's type must not go to `out`.
Call* if_final(Call& call, rill_dtype dtype) {
  return summing_type(dtype) == dtype ? &call : nullptr;
}

Array reversed(Array x, const Axes& axes) {
  for (const int axis : axes) x = flip(x, axis);
  return x;
}

void check_operands(const Array& a, const Array& b, const Axes& axes, rill_overlap overlap) {
  const auto refuse = [&](const char* reason) {
    fail(RILL_ERROR_SHAPE, "x1 has shape ", a.shape(), " and x2 has shape ", b.shape(), ", and ",
         reason);
  };
  if (overlap < RILL_OVERLAP_FULL || overlap > RILL_OVERLAP_VALID) {
    fail(RILL_ERROR_ARGUMENT, "overlap is ", overlap, ", which is not a rill_overlap");
  }
  if (a.rank() != b.rank()) refuse("they must have one rank");
  bool a_covers = true;
  bool b_covers = true;
  for (int axis = 0; axis < a.rank(); ++axis) {
    const auto [shorter, longer] = std::minmax(a.shape()[axis], b.shape()[axis]);
    if (axes.contains(axis)) {
      if (shorter == 0) refuse("neither may be empty");
      a_covers &= a.shape()[axis] == longer;
      b_covers &= b.shape()[axis] == longer;
    } else if (shorter != longer && shorter != 1 && longer != 1) {
      refuse("they do not broadcast along the axes that are not convolved");
    }
  }
  if (overlap == RILL_OVERLAP_VALID && !a_covers && !b_covers) {
    refuse("valid results need one to be at least as long as the other along every axis");
  }
}

Array convolve(Call& call, const Array& a, const Array& b, const Axes& axes, rill_overlap overlap,
               rill_convolution_method method) {
  const rill_dtype dtype = sum_result_type(call, std::array{&a, &b});
  const auto volume = [&](const Array& x) { return x.layout.permuted(axes).size(); };
  const bool is_swapped = volume(b) > volume(a);
  const Array& x = is_swapped ? b : a;
  const Array& weights = is_swapped ? a : b;
  Dims shape = x.shape();
  for (int axis = 0; axis < x.rank(); ++axis) {
    if (!axes.contains(axis) && shape[axis] == 1) shape[axis] = weights.shape()[axis];
  }
  Window window(shape, {});
  for (const int axis : axes) {
    const int64_t size = weights.shape()[axis];
    // The first result among the full ones, and how many there are.
    std::pair<int64_t, int64_t> kept = {0, shape[axis] + size - 1};
    if (overlap == RILL_OVERLAP_SAME) kept = {(b.shape()[axis] - 1) / 2, a.shape()[axis]};
    if (overlap == RILL_OVERLAP_VALID) kept = {size - 1, shape[axis] - size + 1};
    window.sizes[axis] = size;
    window.starts[axis] = kept.first - (size - 1);
    window.result_shape[axis] = kept.second;
  }
  const Array sums = weighted_sum(x.broadcast_to(shape), window, reversed(weights, axes),
                                  summing_type(dtype), method, if_final(call, dtype));
  return convert(sums, dtype);
}

rill_status run_convolution(const char* function, bool is_correlation, rill_array* result,
                            rill_array x1, rill_array x2, const int32_t* axes, int32_t count,
                            rill_overlap overlap, rill_convolution_method method,
                            const rill_options* options) {
  return run(function, [&](Call& call) {
    const Array& first = call.array(x1, "x1");
    const Array& second = call.array(x2, "x2");
    call.begin(result, options, kAllOptions);
    const Axes along = checked_axes(axes, count, first.rank());
    check_operands(first, second, along, overlap);
    const Array other = stored(second);
    call.finish(convolve(call, stored(first),
                         is_correlation ? conj_view(reversed(other, along)) : other, along, overlap,
                         checked_method(method)));
  });
}

int64_t entry_or_zero(const int64_t* list, int index) { return list == nullptr ? 0 : list[index]; }

rill_status run_weighted_filter(const char* function, bool is_correlation, rill_array* result,
                                rill_array x, rill_array weights, const int32_t* axes,
                                int32_t count, const int64_t* origins, rill_border border,
                                rill_array fill, rill_convolution_method method,
                                const rill_options* options) {
  return run(function, [&](Call& call) {
    const Array& input = call.array(x, "x");
    const Array& given = call.array(weights, "weights");
    Window window(input.shape(), checked_border(border, call.optional_array(fill, "fill")));
    call.begin(result, options, kAllOptions);
    const Axes along = checked_axes(axes, count, input.rank());
    if (given.rank() != along.size()) {
      fail(RILL_ERROR_SHAPE, "weights has shape ", given.shape(), ", and there are ", along.size(),
           " axes to filter");
    }
    window.skips_zeros = true;
    for (int own = 0; own < along.size(); ++own) {
      const int axis = along[own];
      window.centre(axis, given.shape()[own], entry_or_zero(origins, own));
      if (!is_correlation) window.starts[axis] = 1 - window.sizes[axis] - window.starts[axis];
    }
    const rill_dtype dtype =
        sum_result_type(call, std::array{&input, &given, &std::as_const(window.border.fill)});
    window.sums_in_double = sums_in_double(call, dtype, given);
    const Array table = spread_over(stored(given), along, input.rank());
    const Array sums =
        weighted_sum(input, window, is_correlation ? conj_view(table) : reversed(table, along),
                     summing_type(dtype), checked_method(method), if_final(call, dtype));
    call.finish(convert(sums, dtype));
  });
}

struct WindowPass {
  Window window;
  Array weights;
};

WindowPass pass_along(const Array& x, int axis, const Array& weights, int64_t origin,
                      const Border& border) {
  Window window(x.shape(), border);
  window.centre(axis, weights.size(), origin);
  return {window, spread_over(weights, {axis}, x.rank())};
}

void finish_passes(Call& call, Array x, std::span<WindowPass> passes, rill_dtype dtype,
                   rill_convolution_method method) {
  if (passes.empty()) x = copy_step(strong(x));
  for (WindowPass& pass : passes) {
    pass.window.sums_in_double = sums_in_double(call, dtype, pass.weights);
    x = weighted_sum(x, pass.window, pass.weights, summing_type(dtype), method,
                     &pass == &passes.back() ? if_final(call, dtype) : nullptr);
  }
  call.finish(convert(x, dtype));
}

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

rill_dtype mean_type(const Call& call, const Array& x, const Border& border) {
  return inexact_result_type(call, promoted_type(std::array{&x, &border.fill}));
}

}  // namespace
}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

#define RILL_WEIGHTED_SUM(name, is_correlation)                                                    \
  rill_status rill_##name(rill_array* result, rill_array x1, rill_array x2, const int32_t* axes,   \
                          int32_t count, rill_overlap overlap, rill_convolution_method method,     \
                          const rill_options* options) {                                           \
    return run_convolution(__func__, is_correlation, result, x1, x2, axes, count, overlap, method, \
                           options);                                                               \
  }                                                                                                \
  rill_status rill_##name##_filter(rill_array* result, rill_array x, rill_array weights,           \
                                   const int32_t* axes, int32_t count, const int64_t* origins,     \
                                   rill_border border, rill_array fill,                            \
                                   rill_convolution_method method, const rill_options* options) {  \
    return run_weighted_filter(__func__, is_correlation, result, x, weights, axes, count, origins, \
                               border, fill, method, options);                                     \
  }
RILL_WEIGHTED_SUM(convolve, false)
RILL_WEIGHTED_SUM(correlate, true)

rill_status rill_separable_filter(rill_array* result, rill_array x, const rill_array* weights,
                                  const int32_t* axes, int32_t count, const int64_t* origins,
                                  rill_border border, rill_array fill,
                                  rill_convolution_method method, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& input = call.array(x, "x");
    const Border beyond = checked_border(border, call.optional_array(fill, "fill"));
    const Axes along = checked_axes(axes, count, input.rank());
    SmallVector<const Array*, 5> operands = {&input, &beyond.fill};
    std::vector<WindowPass> passes;
    for (const rill_array handle : checked_list(weights, along.size(), "weights")) {
      const Array& line = call.array(handle, "weights");
      if (line.rank() != 1) {
        fail(RILL_ERROR_SHAPE, "weights has an array of shape ", line.shape(), ", not of one axis");
      }
      const auto own = static_cast<int>(passes.size());
      passes.push_back(
          pass_along(input, along[own], conj_view(line), entry_or_zero(origins, own), beyond));
      operands.push_back(&line);
    }
    call.begin(result, options, kAllOptions);
    finish_passes(call, input, passes, sum_result_type(call, operands), checked_method(method));
  });
}

rill_status rill_gaussian_filter(rill_array* result, rill_array x, const int32_t* axes,
                                 int32_t count, const double* sigmas, const int32_t* orders,
                                 const int64_t* radii, rill_border border, rill_array fill,
                                 const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& input = call.array(x, "x");
    const Border beyond = checked_border(border, call.optional_array(fill, "fill"));
    call.begin(result, options, kAllOptions);
    const Axes along = checked_axes(axes, count, input.rank());
    checked_list(sigmas, along.size(), "sigmas");
    const rill_dtype dtype = mean_type(call, input, beyond);
    std::vector<WindowPass> passes;
    Gaussian latest{};
    Array weights;
    for (int own = 0; own < along.size(); ++own) {
      const Gaussian gaussian = checked_gaussian(sigmas[own], orders == nullptr ? 0 : orders[own],
                                                 radii == nullptr ? nullptr : radii + own);
      if (gaussian.sigma <= kLeastSigma) continue;
      if (std::exchange(latest, gaussian) != gaussian) {
        weights = gaussian_weights(gaussian, weights_type(call, dtype));
      }
      passes.push_back(pass_along(input, along[own], weights, 0, beyond));
    }
    finish_passes(call, input, passes, dtype, RILL_CONVOLUTION_AUTO);
  });
}

rill_status rill_uniform_filter(rill_array* result, rill_array x, const int32_t* axes,
                                int32_t count, const int64_t* sizes, const int64_t* origins,
                                rill_border border, rill_array fill, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& input = call.array(x, "x");
    const Border beyond = checked_border(border, call.optional_array(fill, "fill"));
    call.begin(result, options, kAllOptions);
    const Axes along = checked_axes(axes, count, input.rank());
    checked_list(sizes, along.size(), "sizes");
    const rill_dtype dtype = mean_type(call, input, beyond);
    std::vector<WindowPass> passes;
    for (int own = 0; own < along.size(); ++own) {
      Window window(input.shape(), beyond);
      window.centre(along[own], sizes[own], entry_or_zero(origins, own));
      if (sizes[own] == 1) continue;
      passes.push_back({window, full(weak(1 / static_cast<double>(sizes[own])),
                                     weights_type(call, dtype), window.sizes)});
    }
    finish_passes(call, input, passes, dtype, RILL_CONVOLUTION_AUTO);
  });
}
