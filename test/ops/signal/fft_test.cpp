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

Reference host_dftn(Reference x, const std::vector<int32_t>& axes, const Shape& lengths, int sign) {
  for (size_t i = 0; i < axes.size(); ++i) {
    const int64_t length = lengths.empty() ? x.shape[axes[i]] : lengths[i];
    x = host_dft(x, axes[i], length, sign, sign < 0 ? 1 : 1.0L / length);
  }
  return x;
}

Reference first_terms(const Reference& spectrum, int32_t axis) {
  const int64_t count = spectrum.shape[axis] / 2 + 1;
  return map_lines(spectrum, axis, count, spectrum.dtype,
                   [&](const Values& line) { return Values(line.begin(), line.begin() + count); });
}

// The real part of the transform of the terms with their mirrored conjugates.
Reference host_to_real(const Reference& terms, int32_t axis, int64_t length, int sign, Real scale) {
  const Reference whole = map_lines(terms, axis, length, terms.dtype, [&](Values line) {
    line.resize(length / 2 + 1);
    line.resize(length);
    for (int64_t k = 1; 2 * k < length; ++k) line[length - k] = std::conj(line[k]);
    return line;
  });
  return map(host_dft(whole, axis, length, sign, scale),
             terms.dtype == kComplex64 ? kFloat32 : kFloat64, [](Value v) { return v.real(); });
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
  expect_spectrum(fft(x, -1, 0, FftNorm::kOrtho), host_dft(values, 0, 16, -1, 0.25));
  expect_spectrum(ifft(x, -1, 0, FftNorm::kOrtho), host_dft(values, 0, 16, 1, 0.25));
  expect_spectrum(fft(x, -1, 0, FftNorm::kForward), host_dft(values, 0, 16, -1, 0.0625));
  expect_spectrum(ifft(x, -1, 0, FftNorm::kForward), host_dft(values, 0, 16, 1, 1));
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
  fft(x, -1, 0, FftNorm::kBackward, {.out = x});
  expect_spectrum(x, host_dft(values, 0, 16, -1, 1));
}

RILL_TEST(Fft, APlanServesAnyStreamAndSurvivesBeingCleared) {
  const Reference values = random_values(kComplex64, {16}, 1);
  const Array x = upload(values);
  const Array first = fft(x, -1, 0, FftNorm::kBackward, {.stream = Stream::create()});
  const Array second = fft(x, -1, 0, FftNorm::kBackward, {.stream = Stream::create()});
  clear_plans();
  for (const Array& each : {first, second, fft(x)}) {
    expect_spectrum(each, host_dft(values, 0, 16, -1, 1));
  }
}

RILL_TEST(Fft, RealTransformsOfOddEvenAndPrimeLengths) {
  const Reference signal = random_values(kFloat32, {3, 16}, 1);
  const Reference terms = random_values(kComplex64, {3, 9}, 2);
  const Array x = upload(signal);
  const Array z = upload(terms);
  for (const int64_t n : thorough() ? Shape{1, 2, 3, 15, 16, 17, 40, 257} : Shape{1, 16, 17}) {
    SCOPED_TRACE(n);
    expect_spectrum(rfft(x, n), first_terms(host_dft(signal, 1, n, -1, 1), 1));
    expect_spectrum(ihfft(x, n), first_terms(host_dft(signal, 1, n, 1, 1.0L / n), 1));
    expect_spectrum(irfft(z, n), host_to_real(terms, 1, n, 1, 1.0L / n));
    expect_spectrum(hfft(z, n), host_to_real(terms, 1, n, -1, 1));
  }
  expect_spectrum(irfft(z), host_to_real(terms, 1, 16, 1, 0.0625));
  expect_equal(x, signal);
  expect_equal(z, terms);
}

RILL_TEST(Fft, NormsScaleRealTransforms) {
  const Reference signal = random_values(kFloat32, {3, 16}, 1);
  const Reference terms = random_values(kComplex64, {3, 9}, 2);
  const Array x = upload(signal);
  const Array z = upload(terms);
  for (const auto& [norm, forward] :
       {std::pair{FftNorm::kOrtho, 0.25L}, {FftNorm::kForward, 0.0625L}}) {
    const Real backward = 0.0625L / forward;
    expect_spectrum(rfft(x, -1, -1, norm), first_terms(host_dft(signal, 1, 16, -1, forward), 1));
    expect_spectrum(ihfft(x, -1, -1, norm), first_terms(host_dft(signal, 1, 16, 1, backward), 1));
    expect_spectrum(irfft(z, -1, -1, norm), host_to_real(terms, 1, 16, 1, backward));
    expect_spectrum(hfft(z, -1, -1, norm), host_to_real(terms, 1, 16, -1, forward));
  }
}

RILL_TEST(Fft, OverAnyAxesWithAnyLengths) {
  if (!thorough()) GTEST_SKIP() << "needs RILL_TEST_THOROUGH=1";
  struct Case {
    std::vector<int32_t> axes;
    Shape lengths;
  };
  const std::vector<Case> cases = {
      {{2, 3}, {}}, {{3, 0}, {3, 6}},       {{0, 1, 2, 3}, {}}, {{3, 1, 0, 2}, {2, 5, 3, 7}},
      {{1}, {}},    {{1, 2, 3}, {4, 1, 6}}, {{2, 1}, {5, 1}},   {{0, 3}, {1, 1}}};
  const Reference complex = random_values(kComplex128, {2, 3, 4, 5}, 1);
  const Reference real = random_values(kFloat64, {2, 3, 4, 5}, 2);
  const Array z = upload(complex);
  const Array x = upload(real);
  for (const auto& [axes, lengths] : cases) {
    SCOPED_TRACE(describe(Shape(axes.begin(), axes.end())) + describe(lengths));
    const int32_t last = axes.back();
    const int64_t n = lengths.empty() ? 2 * (complex.shape[last] - 1) : lengths.back();
    expect_spectrum(fftn(z, lengths, axes), host_dftn(complex, axes, lengths, -1));
    expect_spectrum(ifftn(z, lengths, axes), host_dftn(complex, axes, lengths, 1));
    expect_spectrum(rfftn(x, lengths, axes), first_terms(host_dftn(real, axes, lengths, -1), last));
    expect_spectrum(irfftn(z, lengths, axes),
                    host_to_real(host_dftn(complex, {axes.begin(), axes.end() - 1}, lengths, 1),
                                 last, n, 1, 1.0L / n));
  }
  expect_spectrum(fftn(z, {-1, 5}), host_dftn(complex, {2, 3}, {}, -1));
  expect_equal(z, complex);
  expect_equal(x, real);
}

RILL_TEST(Fft, RealTransformsOfEveryLayout) {
  const Reference values = random_values(kFloat64, {4, 5}, 1);
  for (const Layout layout : kAllLayouts) {
    if (!thorough() && layout != Layout::kOffset) continue;
    SCOPED_TRACE(layout_name(layout));
    const Input x = make_input(values, layout);
    expect_spectrum(rfftn(x.array), first_terms(host_dftn(x.values, {0, 1}, {}, -1), 1));
    expect_spectrum(irfftn(rfftn(x.array), {4, 5}), x.values);
    expect_equal(x.array, x.values);
  }
}

RILL_TEST(Fft, TrailingAxesAreOneCallStraightIntoOut) {
  const Reference values = random_values(kComplex128, {2, 3, 4, 5}, 1);
  const Array x = upload(values);
  const Array out = empty(values.shape, kComplex128);
  const Meter meter;
  fftn(x, {}, {3, 2}, FftNorm::kBackward, {.out = out});
  expect_count(meter.kernels(), 1);
  expect_spectrum(out, host_dftn(values, {2, 3}, {}, -1));
  const Array shifted = empty({3, 3, 4, 5}, kComplex128)[Slice(1, {})];
  fftn(x, {}, {2, 3}, FftNorm::kBackward, {.out = shifted});
  expect_spectrum(shifted, host_dftn(values, {2, 3}, {}, -1));
}

RILL_TEST(Fft, AResultNeverSharesItsInputsMemory) {
  const Array z = upload(random_values(kComplex64, {3, 1}, 1));
  for (const Array& result :
       {fft(z), irfft(z, 1), fftn(z, {}, std::vector<int32_t>()), fftshift(z, 1)}) {
    EXPECT_FALSE(may_share_memory(result, z));
  }
  expect_equal(rfft(empty({0, 4})), {kComplex128, {0, 3}});
  expect_equal(irfft(empty({0}, kComplex64), 2), {kFloat32, {2}, {0, 0}});
}

RILL_TEST(Fft, FrequenciesAndShifts) {
  if (!thorough()) GTEST_SKIP() << "needs RILL_TEST_THOROUGH=1";
  expect_equal(fftfreq(4, 0.5), {kFloat64, {4}, {0, 0.5, -1, -0.5}});
  expect_equal(fftfreq(5, 0.2, kFloat32), {kFloat32, {5}, {0, 1, 2, -2, -1}});
  expect_values(fftfreq(1), {0});
  expect_values(rfftfreq(4, 0.5), {0, 0.5, 1});
  expect_values(rfftfreq(5, 0.2), {0, 1, 2});
  const Array m = upload(iota(kInt32, {2, 3}));
  expect_values(fftshift(m), {5, 3, 4, 2, 0, 1});
  expect_values(ifftshift(m, -1), {1, 2, 0, 4, 5, 3});
  expect_shape(fftshift(empty({0, 3})), {0, 3});
}

RILL_TEST(Fft, BadInputIsRefused) {
  EXPECT_ERROR(fft(zeros({4}), 0), RILL_ERROR_ARGUMENT, "rill_fft", "length", "0");
  EXPECT_ERROR(ifft(zeros({4}), -2), RILL_ERROR_ARGUMENT, "rill_ifft", "-2");
  EXPECT_ERROR(fft(zeros({4}), -1, 1), RILL_ERROR_AXIS, "1");
  EXPECT_ERROR(fft(zeros({})), RILL_ERROR_AXIS);
  EXPECT_ERROR(fft(zeros({4}), -1, 0, static_cast<FftNorm>(3)), RILL_ERROR_ARGUMENT, "norm", "3");
  EXPECT_ERROR(rfft(zeros({4}, kComplex64)), RILL_ERROR_TYPE, "rill_rfft", "complex64");
  EXPECT_ERROR(irfft(zeros({1}, kComplex64)), RILL_ERROR_ARGUMENT, "(1,)");
  EXPECT_ERROR(fftn(zeros({4, 4}), {}, {1, -1}), RILL_ERROR_AXIS, "twice");
  EXPECT_ERROR(fftn(zeros({4}), {2, 2}), RILL_ERROR_AXIS, "lengths", "2");
  EXPECT_ERROR(fftn(zeros({4, 4}), {2, 2}, 0), RILL_ERROR_ARGUMENT, "2 lengths");
  EXPECT_ERROR(rfftn(zeros({})), RILL_ERROR_AXIS);
  EXPECT_ERROR(fft(zeros({4}), INT64_MAX), RILL_ERROR_SHAPE);
  EXPECT_ERROR(fftfreq(0), RILL_ERROR_ARGUMENT, "length");
  EXPECT_ERROR(fftfreq(4, 0.0), RILL_ERROR_ARGUMENT, "spacing");
  EXPECT_ERROR(rfftfreq(4, 1, kInt32), RILL_ERROR_TYPE, "int32");
}

}  // namespace rill::test
