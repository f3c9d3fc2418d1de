// The windows of spectral analysis.
#include <numbers>

#include "ops/math.hpp"
#include "ops/reduce.hpp"
#include "ops/shape.hpp"
#include "ops/signal.hpp"
#include "ops/signal/lines.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

using std::numbers::pi;

constexpr double kMostTaylorLobes = 400;  // its products overflow beyond that

void check_taper_parameters(rill_taper taper, Numbers<double> parameters) {
  size_t count = 0;
  switch (taper) {
    case RILL_TAPER_GENERAL_COSINE: return;
    case RILL_TAPER_GENERAL_HAMMING:
    case RILL_TAPER_TUKEY:
    case RILL_TAPER_KAISER:
    case RILL_TAPER_KAISER_BESSEL_DERIVED:
    case RILL_TAPER_GAUSSIAN:
    case RILL_TAPER_CHEBWIN: count = 1; break;
    case RILL_TAPER_GENERAL_GAUSSIAN:
    case RILL_TAPER_EXPONENTIAL: count = 2; break;
    case RILL_TAPER_TAYLOR: count = 3; break;
    default: break;
  }
  if (parameters.size() != count) {
    fail(RILL_ERROR_ARGUMENT, "this window takes ", count, " parameters, not ", parameters.size());
  }
}

Array sum_of_cosines(const Array& angle, Numbers<double> weights) {
  Array total = zeros_like(angle);
  for (size_t k = 0; k < weights.size(); ++k) {
    total = total + (k == 0 ? weak(weights[0]) : weights[k] * cos(static_cast<double>(k) * angle));
  }
  return total;
}

// Its transform is a Chebyshev polynomial.
Array dolph_chebyshev(int64_t length, double attenuation) {
  const auto n = static_cast<double>(length);
  const double peak = std::cosh(std::acosh(std::pow(10.0, std::abs(attenuation) / 20)) / (n - 1));
  const Array angle = float_iota(length) * pi / n;
  const Array x = peak * cos(angle);
  const Array outer = cosh((n - 1) * acosh(abs(x)));
  const Array terms = where(abs(x) <= 1, cos((n - 1) * acos(x)),
                            where(x > 0, outer, length % 2 == 0 ? -outer : outer));
  // An even length has its middle between two samples.
  const Array shifted = length % 2 == 0 ? terms * complex(cos(angle), sin(angle)) : terms;
  const Array right = real(fft(shifted))(Slice{1 - length % 2, length / 2 + 1});
  return concat(std::array{flip(right(Slice{.start = length % 2})), right}) / max(right);
}

Array taylor_window(const Array& angle, double lobes, double attenuation, bool has_unit_peak) {
  if (!(lobes >= 1 && lobes <= kMostTaylorLobes) || lobes != std::floor(lobes)) {
    fail(RILL_ERROR_ARGUMENT, "a Taylor window has 1 to ", kMostTaylorLobes, " level lobes, not ",
         lobes);
  }
  const double level = std::acosh(std::pow(10.0, attenuation / 20)) / pi;
  const auto zero_at = [&](double k) { return level * level + (k - 0.5) * (k - 0.5); };
  const double stretch = lobes * lobes / zero_at(lobes);
  std::vector<double> weights(static_cast<size_t>(lobes), 1);
  double peak = 1;
  for (size_t m = 1; m < weights.size(); ++m) {
    const auto square = static_cast<double>(m * m);
    weights[m] = m % 2 == 1 ? 1 : -1;
    for (size_t k = 1; k < weights.size(); ++k) {
      weights[m] *= 1 - square / stretch / zero_at(static_cast<double>(k));
      if (k != m) weights[m] /= 1 - square / static_cast<double>(k * k);
    }
    peak += weights[m];
  }
  return sum_of_cosines(angle, {weights.data(), weights.size()}) / (has_unit_peak ? peak : 1);
}

// For a length of 2 or more.
Array symmetric_window(rill_taper taper, int64_t length, Numbers<double> p) {
  const auto n = static_cast<double>(length);
  const Array offset = abs(float_iota(length) - (n - 1) / 2);
  const Array x = offset / ((n - 1) / 2);  // 1 at both ends
  const Array angle = pi * x;
  const auto kaiser_at = [&](const Array& u) { return i0(p[0] * sqrt(1 - u * u)); };
  switch (taper) {
    case RILL_TAPER_GENERAL_COSINE: return sum_of_cosines(angle, p);
    case RILL_TAPER_HANN: return sum_of_cosines(angle, {0.5, 0.5});
    case RILL_TAPER_HAMMING: return sum_of_cosines(angle, {0.54, 1 - 0.54});
    case RILL_TAPER_GENERAL_HAMMING: return sum_of_cosines(angle, {p[0], 1 - p[0]});
    case RILL_TAPER_BLACKMAN: return sum_of_cosines(angle, {0.42, 0.5, 0.08});
    case RILL_TAPER_BLACKMANHARRIS:
      return sum_of_cosines(angle, {0.35875, 0.48829, 0.14128, 0.01168});
    case RILL_TAPER_NUTTALL:
      return sum_of_cosines(angle, {0.3635819, 0.4891775, 0.1365995, 0.0106411});
    case RILL_TAPER_FLATTOP:
      return sum_of_cosines(angle, {0.21557895, 0.41663158, 0.277263158, 0.083578947, 0.006947368});
    case RILL_TAPER_BARTLETT: return 1 - x;
    case RILL_TAPER_TRIANG: return 1 - 2 * offset / (length + length % 2);
    case RILL_TAPER_BARTHANN: return 0.62 - 0.24 * x + 0.38 * cos(angle);
    case RILL_TAPER_BOHMAN: return where(x == 1, 0, (1 - x) * cos(angle) + sin(angle) / pi);
    case RILL_TAPER_PARZEN: {
      const Array u = offset / (n / 2);
      return where(x <= 0.5, 1 - 6 * u * u * (1 - u), 2 * (1 - u) * square(1 - u));
    }
    case RILL_TAPER_COSINE: return cos(pi / n * offset);
    case RILL_TAPER_LANCZOS: return sinc(x);
    case RILL_TAPER_TUKEY: {
      if (p[0] <= 0) break;
      const double share = std::min(p[0], 1.0);
      return where(x <= 1 - share, 1, 0.5 - 0.5 * cos(pi * ((1 - x) / share)));
    }
    case RILL_TAPER_KAISER: return kaiser_at(x) / kaiser_at(zeros(x.dtype, {}));
    case RILL_TAPER_KAISER_BESSEL_DERIVED: {
      const Array sums = scan(kaiser_at(float_iota(length / 2 + 1) / (n / 4) - 1));
      const Array half = sqrt(sums(Slice{.stop = -1}) / sums(-1));
      return concat(std::array{half, flip(half)});
    }
    case RILL_TAPER_GAUSSIAN: return exp(-0.5 * square(offset / p[0]));
    case RILL_TAPER_GENERAL_GAUSSIAN: return exp(-0.5 * pow(abs(offset / p[1]), 2 * p[0]));
    case RILL_TAPER_EXPONENTIAL:
      return exp(-(std::isnan(p[0]) ? offset : abs(float_iota(length) - p[0])) / p[1]);
    case RILL_TAPER_CHEBWIN: return dolph_chebyshev(length, p[0]);
    case RILL_TAPER_TAYLOR: return taylor_window(2 * pi / n * offset, p[0], p[1], p[2] != 0);
    default: break;
  }
  return ones_like(x);
}

}  // namespace

Array get_window(rill_taper taper, int64_t length, Numbers<double> parameters, bool is_periodic) {
  check_taper_parameters(taper, parameters);
  check_shape({positive_count(length, "length")}, size_of(RILL_COMPLEX128));
  if (taper == RILL_TAPER_KAISER_BESSEL_DERIVED && (is_periodic || length % 2 != 0)) {
    fail(RILL_ERROR_ARGUMENT, "a Kaiser-Bessel derived window is symmetric and of even length");
  }
  if (taper == RILL_TAPER_EXPONENTIAL && !is_periodic && !std::isnan(parameters[0])) {
    fail(RILL_ERROR_ARGUMENT, "a symmetric exponential window takes no centre");
  }
  if (length == 1) return ones(widest_float(), {1});
  const Array window = symmetric_window(taper, length + (is_periodic ? 1 : 0), parameters);
  return computed(slice(window, 0, 0, length));
}

}  // namespace rill::ops
