// Transforms against the defining sum.
#include <numbers>

#include "support/support.hpp"

namespace rill::test {
namespace {

Reference host_dft(const Reference& x, int32_t axis, int64_t length, int sign, Real scale) {
  const DType dtype = x.dtype == kFloat32 || x.dtype == kComplex64 ? kComplex64 : kComplex128;
  Values roots;
  for (int64_t k = 0; k < length; ++k) {
    roots.push_back(std::polar(scale, sign * 2 * std::numbers::pi_v<Real> * k / length));
  }
  return map_lines(x, axis, length, dtype, [&](Values line) {
    line.resize(length);
    Values spectrum(length);
    for (int64_t k = 0; k < length; ++k) {
      for (int64_t j = 0; j < length; ++j) spectrum[k] += line[j] * roots[j * k % length];
    }
    return spectrum;
  });
}

// An FFT's error is relative to the whole spectrum, not to each value.
void expect_spectrum(const Array& got, const Reference& wanted, Where where = Where()) {
  Real largest = 0;
  for (const Value value : wanted.values) largest = std::max(largest, std::abs(value));
  expect_near(got, wanted, {.absolute = 16 * epsilon_of(wanted.dtype) * largest}, where);
}

}  // namespace

RILL_TEST(Fft, PowersOfTwoCompositesAndPrimes) {
  for (const int64_t length : {1, 16, 60, 257}) {
    SCOPED_TRACE(length);
    const Reference values = random_values(kComplex64, {length}, 1);
    const Array x = upload(values);
    expect_spectrum(fft(x), host_dft(values, 0, length, -1, 1));
    expect_spectrum(ifft(x), host_dft(values, 0, length, 1, 1.0L / length));
    expect_equal(x, values);
  }
}

RILL_TEST(Fft, OtherTypesBecomeComplex) {
  for (const DType dtype : {kInt32, kFloat32, kFloat64, kComplex128}) {
    SCOPED_TRACE(dtype_name(dtype));
    const Reference values = random_values(dtype, {16}, 1);
    expect_spectrum(fft(upload(values)), host_dft(values, 0, 16, -1, 1));
  }
}

RILL_TEST(Fft, NormsScaleEachDirection) {
  const Reference values = random_values(kComplex64, {16}, 1);
  const Array x = upload(values);
  expect_spectrum(fft(x, -1, 0, Norm::kOrtho), host_dft(values, 0, 16, -1, 0.25));
  expect_spectrum(ifft(x, -1, 0, Norm::kOrtho), host_dft(values, 0, 16, 1, 0.25));
  expect_spectrum(fft(x, -1, 0, Norm::kForward), host_dft(values, 0, 16, -1, 0.0625));
  expect_spectrum(ifft(x, -1, 0, Norm::kForward), host_dft(values, 0, 16, 1, 1));
}

RILL_TEST(Fft, ALengthCutsOrPads) {
  for (const int64_t given : {0, 11, 20}) {
    const Reference values = random_values(kComplex64, {given}, 1);
    expect_spectrum(fft(upload(values), 16), host_dft(values, 0, 16, -1, 1));
  }
}

RILL_TEST(Fft, AlongEveryAxisOfEveryLayout) {
  const Reference values = random_values(kComplex64, {3, 4, 5}, 1);
  for (const Layout layout : kAllLayouts) {
    if (!thorough() && layout != Layout::kOffset) continue;
    for (const int32_t axis : {0, 1, 2}) {
      SCOPED_TRACE(layout_name(layout) + (" along " + std::to_string(axis)));
      const Input x = make_input(values, layout);
      expect_spectrum(fft(x.array, -1, axis), host_dft(x.values, axis, values.shape[axis], -1, 1));
      expect_equal(x.array, x.values);
    }
  }
  expect_equal(fft(empty({0, 4}, kComplex64)), {kComplex64, {0, 4}});
}

RILL_TEST(Fft, InPlaceAndOfAConjugateView) {
  const Reference values = random_values(kComplex64, {16}, 1);
  const Array x = upload(values);
  const Reference conjugate = map(values, kComplex64, [](Value v) { return std::conj(v); });
  expect_spectrum(fft(conj_view(x)), host_dft(conjugate, 0, 16, -1, 1));
  fft(x, -1, 0, Norm::kBackward, {.out = x});
  expect_spectrum(x, host_dft(values, 0, 16, -1, 1));
}

RILL_TEST(Fft, APlanServesAnyStreamAndSurvivesBeingCleared) {
  const Reference values = random_values(kComplex64, {16}, 1);
  const Array x = upload(values);
  const Array first = fft(x, -1, 0, Norm::kBackward, {.stream = Stream::create()});
  const Array second = fft(x, -1, 0, Norm::kBackward, {.stream = Stream::create()});
  clear_plans();
  for (const Array& each : {first, second, fft(x)}) {
    expect_spectrum(each, host_dft(values, 0, 16, -1, 1));
  }
}

RILL_TEST(Fft, BadInputIsRefused) {
  EXPECT_ERROR(fft(zeros({4}), 0), RILL_ERROR_ARGUMENT, "rill_fft", "length", "0");
  EXPECT_ERROR(ifft(zeros({4}), -2), RILL_ERROR_ARGUMENT, "rill_ifft", "-2");
  EXPECT_ERROR(fft(zeros({4}), -1, 1), RILL_ERROR_AXIS, "1");
  EXPECT_ERROR(fft(zeros({})), RILL_ERROR_AXIS);
}

}  // namespace rill::test
