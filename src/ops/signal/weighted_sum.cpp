#include "ops/signal/weighted_sum.hpp"

#include <cmath>

#include "ops/reduce/reduction.hpp"
#include "ops/shape/padding.hpp"
#include "ops/signal/fft.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// The cost of a checked FFT convolution of n points, in multiply-adds of the direct sum.
constexpr double kFftCostPerLevel = 60;  // times n log2(n)
constexpr double kFftStartCostCpu = 3e6;
constexpr double kFftStartCostGpu = 3e9;
// A GPU takes no less time for fewer results.
constexpr double kResultsPerComputeUnit = 4096;
// A float64 FFT is off by less than 300 * 2^-53 times the product of the inputs' 2-norms.
constexpr double kExactNormSquared = 0x1p84;

// The least even length from `least` on with no prime factor above 5.
int64_t fast_length(int64_t least) {
  int64_t best = INT64_MAX;
  for (int64_t fives = 2; fives / 5 < least; fives *= 5) {
    for (int64_t threes = fives; threes / 3 < least; threes *= 3) {
      int64_t length = threes;
      while (length < least) length *= 2;
      best = std::min(best, length);
    }
  }
  return best;
}

// One sum as a circular convolution that is long enough to leave the results clear of its ends.
class FftSum {
 public:
  FftSum(const Array& x, const Window& window)
      : window_(window), axes_(window.sliding_axes(x)), extent_(x.shape()) {
    for (const int axis : axes_) {
      const int64_t before = -window.starts[axis];
      const int64_t spanned = window.result_shape[axis] + window.sizes[axis] - 1;
      if (is_padded()) extent_[axis] = spanned;
      // Unpadded, the zeros that fill the circle stand for both ends.
      const int64_t least =
          std::max({extent_[axis] + before, spanned - before, window.sizes[axis]});
      lengths_.push_back(fast_length(is_padded() ? spanned : least));
    }
  }

  bool is_possible(rill_dtype dtype) const {
    return !axes_.empty() && element_count(window_.result_shape) > 0 &&
           (is_inexact(dtype) || context().device().has(RILL_DEVICE_FLOAT64));
  }

  bool is_faster() const {
    auto results = static_cast<double>(element_count(window_.result_shape));
    double batches = results;
    double points = 1;
    double terms = 1;
    for (int own = 0; own < axes_.size(); ++own) {
      const int axis = axes_[own];
      batches /= static_cast<double>(window_.result_shape[axis]);
      points *= static_cast<double>(lengths_[own]);
      terms *= static_cast<double>(std::min(window_.sizes[axis], extent_[axis]));
    }
    const Device& device = context().device();
    const bool is_gpu = device.has(RILL_DEVICE_GPU);
    if (is_gpu) results = std::max(results, kResultsPerComputeUnit * device.info().compute_units);
    return results * terms > (is_gpu ? kFftStartCostGpu : kFftStartCostCpu) +
                                 kFftCostPerLevel * batches * points * std::log2(points);
  }

  // x and the weights have one type.
  Array run(const Array& x, const Array& weights, bool is_checked) const {
    const Array input = extended(x);
    if (!is_inexact(x.dtype)) return exact(x, input, weights);
    const Array sums = results_of(circular(input, weights));
    if (!is_checked) return row_major(sums);
    const Array is_accurate = logical_and(isfinite(sums), is_above_noise(input, weights));
    return mended(sums, is_accurate, x, weights);
  }

 private:
  bool is_padded() const { return window_.border.beyond != RILL_BEYOND_NOTHING; }

  Array extended(const Array& x) const {
    if (!is_padded()) return x;
    Dims before;
    for (const int64_t start : window_.starts) before.push_back(-start);
    return pad(x, before, extent_, window_.border.pad_mode(),
               convert(window_.border.fill, x.dtype));
  }

  Array circular(const Array& input, Array weights) const {
    const bool is_real = !is_complex(input.dtype);
    const auto spectrum = [&](const Array& values) {
      return fourier_transform(values, is_real ? RILL_FFT_FROM_REAL : RILL_FFT_FORWARD, axes_,
                               lengths_);
    };
    for (const int axis : axes_) weights = flip(weights, axis);
    const Array product = spectrum(input) * spectrum(weights);
    return fourier_transform(product, is_real ? RILL_FFT_TO_REAL : RILL_FFT_INVERSE, axes_,
                             lengths_);
  }

  Array results_of(Array circle) const {
    for (const int axis : axes_) {
      const int64_t first = window_.sizes[axis] - 1 + (is_padded() ? 0 : window_.starts[axis]);
      circle = slice(circle, axis, first, first + window_.result_shape[axis]);
    }
    return circle;
  }

  Array over_axes(const Array& values, int combiner) const {
    return expand_dims(reduce(values, combiner, axes_), axes_);
  }

  // A direct sum's error scales with the size of its own terms, and the FFT's with the largest such
  // size anywhere. Their ratio may cost up to a third of the digits. False if there is a NaN.
  Array is_above_noise(const Array& input, const Array& weights) const {
    const Array sizes = circular(abs(input), abs(weights));
    const double ratio = sizes.dtype == RILL_FLOAT32 ? 0x1p-6 : 0x1p-17;
    const Array least = over_axes(sizes, RILL_COMBINE_MAX) * ratio;
    return logical_and(isfinite(least), results_of(sizes) >= least);
  }

  Array exact(const Array& x, const Array& input, const Array& weights) const {
    const Array real_input = convert(input, RILL_FLOAT64);
    const Array real_weights = convert(weights, RILL_FLOAT64);
    const auto squares = [&](const Array& values) {
      return over_axes(square(values), RILL_COMBINE_SUM);
    };
    const Array bound = squares(real_input) * squares(real_weights);
    const Array rounded = round(results_of(circular(real_input, real_weights)));
    return mended(convert(convert(rounded, RILL_INT64), x.dtype), bound < kExactNormSquared, x,
                  weights);
  }

  // The primitive skips what is not wanted, so this costs little unless there is much to mend.
  Array mended(const Array& sums, const Array& is_right, const Array& x,
               const Array& weights) const {
    const Array wanted = row_major(logical_not(is_right).broadcast_to(sums.shape()));
    const Array direct = slide(x, window_, weights, {}, wanted);
    return row_major(where(wanted, direct, sums));
  }

  const Window& window_;
  Axes axes_;
  Dims extent_;   // of the input with its borders
  Dims lengths_;  // for each of the axes
};

// Whether the primitive can read and write float32 around sums in float64, which saves two passes.
bool widens_as_it_reads(const Array& x, const Window& window) {
  const double fill = window.border.fill.scalar().real();
  return promote(x.dtype, RILL_FLOAT32) == RILL_FLOAT32 &&
         (std::isnan(fill) || static_cast<float>(fill) == fill);
}

Array sum_in_type(const Array& x, Window window, const Array& weights, rill_dtype dtype,
                  rill_convolution_method method, const Request& request) {
  const rill_dtype working = window.sums_in_double ? promote(dtype, RILL_FLOAT64) : dtype;
  const auto in = [&](rill_dtype type) { return convert(x, type); };
  const Array factors = convert(weights, working);
  const FftSum fft(x, window);
  const bool is_auto = method == RILL_CONVOLUTION_AUTO;
  if (method != RILL_CONVOLUTION_DIRECT && fft.is_possible(dtype) &&
      (!is_auto || fft.is_faster())) {
    return convert(fft.run(in(working), factors, is_auto), dtype);
  }
  if (working == dtype) return slide(in(dtype), window, factors, request);
  if (dtype == RILL_FLOAT32 && widens_as_it_reads(x, window)) {
    window.kind = RILL_WINDOW_CORRELATE_IN_DOUBLE;
    return slide(in(dtype), window, factors, request);
  }
  return convert(slide(in(working), window, factors), dtype);
}

}  // namespace

rill_dtype sum_result_type(std::span<const Array* const> operands, rill_dtype asked) {
  const rill_dtype promoted = promoted_type(operands);
  const rill_dtype dtype = dtype_or(asked, promoted);
  const bool is_narrowed = is_integer(dtype) && std::ranges::none_of(operands, [](const Array* x) {
                             return is_inexact(x->dtype);
                           });
  if (!is_narrowed && !casts_within_kind(promoted, dtype)) {
    fail(RILL_ERROR_TYPE, "options->dtype is ", name_of(dtype), ", which cannot take values of ",
         name_of(promoted));
  }
  return dtype;
}

rill_dtype summing_type(rill_dtype dtype) {
  return is_inexact(dtype) || size_of(dtype) >= 4 ? without_half(dtype) : RILL_INT32;
}

Array weighted_sum(const Array& x, const Window& window, const Array& weights, rill_dtype dtype,
                   rill_convolution_method method, const Request& request) {
  check_shape(window.result_shape, size_of(dtype));
  if (!is_complex(dtype) || is_complex(weights.dtype)) {
    return sum_in_type(x, window, weights, dtype, method, request);
  }
  // Real weights keep the parts apart: half the work, and an infinity in one spares the other.
  const Array input = convert(x, promote(x.dtype, dtype));
  const auto sum_of = [&](const Array& part, double fill) {
    Window own = window;
    own.border.fill = weak(fill);
    return sum_in_type(part, own, weights, real_type(dtype), method, {});
  };
  const std::complex<double> fill = window.border.fill.scalar().complex();
  const Array real = sum_of(real_part(input), fill.real());
  return complex(real, sum_of(imag_part(input), fill.imag()));
}

}  // namespace rill::ops
