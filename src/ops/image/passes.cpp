#include "ops/image/passes.hpp"

#include <cmath>

#include "ops/image/output.hpp"
#include "ops/image/running_windows.hpp"
#include "ops/shape/padding.hpp"
#include "ops/shape/rearranging.hpp"
#include "ops/view.hpp"

namespace rill::ops {
namespace {

// With so many slabs, the float64 input and sums of one take half the room of a uint8 image.
constexpr int64_t kMostSlabs = 32;
// The fewest elements whose work outweighs a slab's launches.
constexpr int64_t kLeastSlabCpu = int64_t{1} << 17;
constexpr int64_t kLeastSlabGpu = int64_t{1} << 21;
// A slab is at least so many times as thick as what it shares with its neighbours.
constexpr int64_t kThicknessPerOverlap = 4;
// From here on two scans cost less than adding up each window.
constexpr int64_t kLeastRunningMean = 128;

struct Slabs {
  int axis = 0;
  int64_t thickness = 0;
  int64_t count = 1;
};

int64_t wanted_slabs(const Array& x) {
  const bool is_gpu = context().device().has(RILL_DEVICE_GPU);
  return std::min(x.size() / (is_gpu ? kLeastSlabGpu : kLeastSlabCpu), kMostSlabs);
}

// Across the first axis that gives nearly enough, since such slabs lie closest together in memory.
Slabs slabs_for(const Array& x, const Window& window) {
  const int64_t wanted = wanted_slabs(x);
  Slabs best;
  for (int axis = 0; axis < x.rank() && 4 * best.count < 3 * wanted; ++axis) {
    const int64_t length = x.shape()[axis];
    const int64_t thickness =
        std::max((length - 1) / wanted + 1, kThicknessPerOverlap * (window.sizes[axis] - 1));
    const int64_t count = (length - 1) / thickness + 1;
    if (count > best.count) best = {axis, thickness, count};
  }
  return best;
}

// Narrows the window to `count` results from `first` on, and gives the part of x that they need.
Array slab_input(const Array& x, Window& window, int axis, int64_t first, int64_t count) {
  const int64_t length = x.shape()[axis];
  const int64_t start = first + window.starts[axis];
  const int64_t stop = start + count + window.sizes[axis] - 1;
  window.result_shape[axis] = count;
  if (window.border.beyond == RILL_BEYOND_FILL || (start >= 0 && stop <= length)) {
    window.starts[axis] = std::min<int64_t>(start, 0);
    return slice(x, axis, std::max<int64_t>(start, 0), stop);
  }
  // The other borders repeat elements that may lie outside the slab.
  window.starts[axis] = 0;
  std::vector<Array> positions(x.rank());
  positions[axis] = folded(iota(stop - start) + start, length, window.border.pad_mode());
  return remapped(x, positions);
}

// A mean of whole numbers is a whole number over the window's size. Where terms cancel, rounding
// can leave it just below that, and the cast to an integer would then lose 1.
Array finished(const Array& x, const WindowPass& pass, SumTypes types, const Array& sums) {
  const Array values = convert(sums, types.sums);
  const auto& border = pass.window.border;
  const double fill = border.beyond == RILL_BEYOND_FILL ? border.fill.scalar().real() : 0;
  if (pass.mean_axis < 0 || !is_integer(x.dtype) || !is_float(values.dtype) ||
      is_inexact(types.output) || fill != std::trunc(fill)) {
    return as_output(values, types.output);
  }
  const int64_t size = pass.window.sizes[pass.mean_axis];
  return as_output(round(values * size) / size, types.output);
}

Array whole_pass(const Array& x, const WindowPass& pass, SumTypes types,
                 rill_convolution_method method, const Request& request) {
  const rill_dtype summing = summing_type(types.sums);
  if (const int axis = pass.mean_axis; axis >= 0 && is_float(summing) && x.size() > 0 &&
                                       pass.window.sizes[axis] >= kLeastRunningMean &&
                                       pass.window.sizes[axis] <= 2 * x.shape()[axis]) {
    const Array terms = convert(x, pass.window.sums_in_double ? RILL_FLOAT64 : summing);
    const Array means = convert(running_windows(terms, pass.window, axis), summing);
    return finished(x, pass, types, means);
  }
  const Array sums =
      weighted_sum(x, pass.window, pass.weights, summing, method,
                   if_final(request, summing == types.sums && summing == types.output));
  return finished(x, pass, types, sums);
}

Array pass_in_slabs(const Array& x, const WindowPass& pass, SumTypes types,
                    rill_convolution_method method, const Request& request) {
  const rill_dtype summing = summing_type(types.sums);
  const bool is_converted = x.dtype != summing || types.output != summing;
  const Slabs slabs = is_converted ? slabs_for(x, pass.window) : Slabs();
  if (slabs.count == 1) return whole_pass(x, pass, types, method, request);
  // Never `out`, of which a failure would leave a part written.
  Array result = new_array(types.output, x.shape());
  for (int64_t first = 0; first < x.shape()[slabs.axis]; first += slabs.thickness) {
    const Array part = slice(result, slabs.axis, first, first + slabs.thickness);
    Request into_part;
    into_part.out = &part;
    into_part.may_write_out = true;
    WindowPass own = pass;
    Array values =
        whole_pass(slab_input(x, own.window, slabs.axis, first, part.shape()[slabs.axis]), own,
                   types, method, into_part);
    store(part, std::move(values));
  }
  return result;
}

}  // namespace

bool sums_in_double(const Request& request, rill_dtype sums, const Array& weights) {
  const bool has_double_weights = weights && real_type(weights.dtype) == RILL_FLOAT64;
  return is_inexact(sums) && context().device().has(RILL_DEVICE_FLOAT64) &&
         (request.dtype == RILL_DTYPE_DEFAULT || has_double_weights);
}

Array run_passes(Array x, std::vector<WindowPass> passes, SumTypes types,
                 rill_convolution_method method, const Request& request) {
  if (passes.empty()) return as_output(convert(copy_step(strong(x)), types.sums), types.output);
  const rill_dtype summing = summing_type(types.sums);
  // Exact sums wrap around alike whenever they are cut down, which early saves a large image room.
  const bool narrows_early =
      is_inexact(types.sums) || (is_integer(types.output) && wanted_slabs(x) > 1);
  const SumTypes between =
      narrows_early && types.output != types.sums ? types : SumTypes{summing, summing};
  for (WindowPass& pass : passes) {
    const bool is_last = &pass == &passes.back();
    pass.window.sums_in_double = sums_in_double(request, types.sums, pass.weights);
    x = pass_in_slabs(x, pass, is_last ? types : between, method, if_final(request, is_last));
  }
  return x;
}

}  // namespace rill::ops
