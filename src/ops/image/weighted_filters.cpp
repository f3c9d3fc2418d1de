// The filters that sum each window with the caller's weights.
#include "ops/image.hpp"
#include "ops/image/filter_axes.hpp"
#include "ops/image/output.hpp"
#include "ops/image/passes.hpp"
#include "ops/view.hpp"

namespace rill::ops {
namespace {

// Up to this, SciPy leaves a weight out.
constexpr double kLeastWeight = 0x1p-52;

WindowPass pass_over_box(const Array& x, const FilterAxes& along, const Array& weights,
                         bool is_correlation) {
  if (weights.rank() != along.count()) {
    fail(RILL_ERROR_SHAPE, "weights has shape ", weights.shape(), ", and there are ", along.count(),
         " axes to filter");
  }
  Window window = along.box(weights.shape());
  window.skips_zeros = true;
  const Array table = spread_over(stored(weights), along.axes(), x.rank());
  if (is_correlation) return {window, conj_view(table)};
  for (const int axis : along.axes())
    window.starts[axis] = 1 - window.sizes[axis] - window.starts[axis];
  return {window, flip(table, along.axes())};
}

std::vector<WindowPass> passes_along_lines(const Array& x, const FilterAxes& along,
                                           std::span<const Array> lines) {
  std::vector<WindowPass> passes;
  for (int place = 0; place < along.count(); ++place) {
    const Array& line = lines[place];
    if (line.rank() != 1) {
      fail(RILL_ERROR_SHAPE, "weights has an array of shape ", line.shape(), ", not of one axis");
    }
    passes.push_back({along.line(place, line.size()),
                      spread_over(conj_view(line), {along.axes()[place]}, x.rank())});
  }
  return passes;
}

std::vector<const Array*> terms_of(const Array& x, std::span<const Array> weights,
                                   const Array& fill) {
  std::vector<const Array*> operands = {&x, &fill};
  for (const Array& own : weights) operands.push_back(&own);
  return operands;
}

SumTypes promoted_types(const Array& x, std::span<const Array> weights, const Array& fill,
                        const Request& request) {
  const rill_dtype dtype = sum_result_type(terms_of(x, weights, fill), request.dtype);
  return {dtype, dtype};
}

// The sums are integers if everything is, and otherwise have the precision of x and the output.
SumTypes scipy_types(const Array& x, std::span<const Array> weights, const Array& fill,
                     rill_dtype output, const Request& request) {
  const bool has_complex_weights = std::ranges::any_of(weights, is_complex, &Array::dtype);
  if (has_complex_weights && !is_complex(x.dtype) && is_complex(fill.dtype)) {
    fail(RILL_ERROR_ARGUMENT, "cval is complex, and the input is real");
  }
  output = output_type(has_complex_weights ? promote(x.dtype, RILL_COMPLEX64) : x.dtype, output);
  const std::vector<const Array*> terms = terms_of(x, weights, fill);
  rill_dtype sums = fraction_type(x, output);
  if (!is_inexact(output) && std::ranges::none_of(terms, is_inexact, &Array::dtype)) {
    // What wraps around in 32 bits does so in the output too.
    const bool is_narrow =
        output != RILL_BOOL && size_of(output) < 8 && fill.scalar().fits(RILL_INT32);
    sums = is_narrow ? RILL_INT32 : RILL_INT64;
  }
  sums = request.dtype_or(sums);
  check_real_fill(fill, sums);
  return {sum_result_type(terms, sums), output};
}

// The precision of the weights decides that of the sums.
Array in_precision(const Array& weights, rill_dtype sums, const Request& request) {
  if (!is_inexact(sums)) return weights;
  const rill_dtype real = sums_in_double(request, sums) ? RILL_FLOAT64 : real_type(sums);
  return convert(weights, is_complex(weights.dtype) ? complex_type(real) : real);
}

Array promoted_sum(bool is_correlation, const Array& x, const Array& weights,
                   const FilterAxes& along, rill_convolution_method method,
                   const Request& request) {
  const WindowPass pass = pass_over_box(x, along, weights, is_correlation);
  return run_passes(x, {pass}, promoted_types(x, {&weights, 1}, along.fill(), request), method,
                    request);
}

Array scipy_sum(bool is_correlation, const Array& x, const Array& weights, FilterAxes along,
                rill_convolution_method method, rill_dtype output, const Request& request) {
  const SumTypes types = scipy_types(x, {&weights, 1}, along.fill(), output, request);
  Array factors = in_precision(stored(weights), types.sums, request);
  if (is_inexact(weights.dtype)) factors = where(abs(factors) > kLeastWeight, factors, 0);
  along.sort_as_in_scipy();
  return run_passes(x, {pass_over_box(x, along, factors, is_correlation)}, types, method, request);
}

Array scipy_separable_sum(const Array& x, std::span<const Array> weights, const FilterAxes& along,
                          rill_convolution_method method, rill_dtype output,
                          const Request& request) {
  std::vector<Array> lines = along.each(weights, "weights");
  const SumTypes types = scipy_types(x, lines, along.fill(), output, request);
  for (Array& line : lines) line = in_precision(line, types.sums, request);
  return run_passes(x, passes_along_lines(x, along, lines), types, method, request);
}

}  // namespace

#define RILL_WEIGHTED_FILTERS(name, is_correlation)                                     \
  Array name##_filter(const Array& x, const Array& weights, const AxisList& axes,       \
                      Numbers<int64_t> origins, rill_border border, const Array& fill,  \
                      rill_convolution_method method, const Request& request) {         \
    const auto along = FilterAxes::strict(x, axes, origins, border, fill);              \
    return promoted_sum(is_correlation, x, weights, along, method, request);            \
  }                                                                                     \
  Array ndimage_##name(const Array& x, const Array& weights, const AxisList& axes,      \
                       Numbers<int64_t> origins, rill_border border, const Array& cval, \
                       rill_convolution_method method, rill_dtype output,               \
                       const Request& request) {                                        \
    const auto along = FilterAxes::as_in_scipy(x, axes, origins, {border}, cval);       \
    return scipy_sum(is_correlation, x, weights, along, method, output, request);       \
  }
RILL_WEIGHTED_FILTERS(correlate, true)
RILL_WEIGHTED_FILTERS(convolve, false)
#undef RILL_WEIGHTED_FILTERS

Array separable_filter(const Array& x, std::span<const Array> weights, const AxisList& axes,
                       Numbers<int64_t> origins, rill_border border, const Array& fill,
                       rill_convolution_method method, const Request& request) {
  const auto along = FilterAxes::strict(x, axes, origins, border, fill);
  std::vector<WindowPass> passes = passes_along_lines(x, along, along.each(weights, "weights"));
  return run_passes(x, std::move(passes), promoted_types(x, weights, along.fill(), request), method,
                    request);
}

Array ndimage_separable_filter(const Array& x, std::span<const Array> weights, const AxisList& axes,
                               Numbers<int64_t> origins, Numbers<rill_border> borders,
                               const Array& cval, rill_convolution_method method, rill_dtype output,
                               const Request& request) {
  const auto along = FilterAxes::as_in_scipy(x, axes, origins, borders, cval);
  return scipy_separable_sum(x, weights, along, method, output, request);
}

Array ndimage_correlate1d(const Array& x, const Array& weights, int32_t axis, int64_t origin,
                          rill_border border, const Array& cval, rill_convolution_method method,
                          rill_dtype output, const Request& request) {
  return ndimage_separable_filter(x, {&weights, 1}, axis, {origin}, {border}, cval, method, output,
                                  request);
}

Array ndimage_convolve1d(const Array& x, const Array& weights, int32_t axis, int64_t origin,
                         rill_border border, const Array& cval, rill_convolution_method method,
                         rill_dtype output, const Request& request) {
  auto along = FilterAxes::as_in_scipy(x, axis, {origin}, {border}, cval);
  along.reverse_origins(std::array{weights.size()});
  return scipy_separable_sum(x, std::array{conj_view(flip(weights))}, along, method, output,
                             request);
}

}  // namespace rill::ops
