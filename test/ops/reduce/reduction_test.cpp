// Reductions against plain loops in higher precision.
#include <algorithm>

#include "support/support.hpp"

namespace rill::test {
namespace {

using AxisList = std::vector<int32_t>;

Value host_sum(const Values& values) {
  Value result = 0;
  for (const Value value : values) result += value;
  return result;
}

Value host_prod(const Values& values) {
  Value result = 1;
  for (const Value value : values) result *= value;
  return result;
}

template <int kSign>
Value host_position(const Values& values) {
  size_t best = 0;
  for (size_t i = 0; i < values.size() && !std::isnan(values[best].real()); ++i) {
    const Value lead = Real(kSign) * (values[i] - values[best]);
    const bool is_tie = values[i].real() == values[best].real();
    if (is_tie ? lead.imag() > 0 : !(lead.real() < 0)) best = i;
  }
  return best;
}

template <int kSign>
Value host_extreme(const Values& values) {
  return values[static_cast<size_t>(host_position<kSign>(values).real())];
}

Value host_count(const Values& values) {
  return std::ssize(values) - std::ranges::count(values, Value(0));
}

Value host_all(const Values& values) { return host_count(values) == Value(values.size()) ? 1 : 0; }
Value host_any(const Values& values) { return host_count(values) != Value(0) ? 1 : 0; }
Value host_mean(const Values& values) { return host_sum(values) / Real(values.size()); }

Value host_var(const Values& values) {
  const Value center = host_mean(values);
  Real squares = 0;
  for (const Value value : values) squares += std::norm(value - center);
  return squares / values.size();
}

Value host_std(const Values& values) { return std::sqrt(host_var(values).real()); }

DType widened(DType dtype) {
  if (is_inexact(dtype)) return dtype;
  return kind_of(dtype) == 'u' ? kUint64 : kInt64;
}
DType inexact(DType dtype) { return is_inexact(dtype) ? dtype : kFloat64; }
DType real_inexact(DType dtype) {
  if (dtype == kComplex64) return kFloat32;
  return dtype == kComplex128 ? kFloat64 : inexact(dtype);
}
DType same(DType dtype) { return dtype; }
template <DType kType>
DType always(DType /*dtype*/) {
  return kType;
}

struct Reduction {
  const char* name;
  Array (*on_device)(const Array&, const Axes&, bool, const Options&);
  Value (*on_host)(const Values&);
  DType (*result_type)(DType);
  bool needs_order = false;
};

Array plain_var(const Array& x, const Axes& axes, bool keepdims, const Options& options) {
  return var(x, axes, keepdims, 0, options);
}
Array plain_std(const Array& x, const Axes& axes, bool keepdims, const Options& options) {
  return rill::std(x, axes, keepdims, 0, options);
}

constexpr Reduction kSum{"sum", sum, host_sum, widened};
constexpr Reduction kProd{"prod", prod, host_prod, widened};
constexpr Reduction kMin{"min", min, host_extreme<-1>, same, true};
constexpr Reduction kMax{"max", max, host_extreme<1>, same, true};
constexpr Reduction kArgmin{"argmin", argmin, host_position<-1>, always<kInt64>, true};
constexpr Reduction kArgmax{"argmax", argmax, host_position<1>, always<kInt64>, true};
constexpr Reduction kVar{"var", plain_var, host_var, real_inexact};
constexpr Reduction kReductions[] = {kSum,
                                     kProd,
                                     kMin,
                                     kMax,
                                     kArgmin,
                                     kArgmax,
                                     kVar,
                                     {"all", all, host_all, always<kBool>},
                                     {"any", any, host_any, always<kBool>},
                                     {"count_nonzero", count_nonzero, host_count, always<kInt64>},
                                     {"mean", mean, host_mean, inexact},
                                     {"std", plain_std, host_std, real_inexact}};

// For whole-number inputs, whose sums are exact in any order: what is left is a few roundings.
void expect_reduction(const Reduction& reduction, const Input& x, const AxisList& axes) {
  SCOPED_TRACE(std::string(reduction.name) + " of " + dtype_name(x.values.dtype) +
               describe(x.values.shape) + " over " + describe(Shape(axes.begin(), axes.end())));
  const DType dtype = reduction.result_type(x.values.dtype);
  const Real ulps = dtype_size(dtype) == 2 ? 1 : 8;
  expect_near(reduction.on_device(x.array, axes, false, {}),
              reduce(x.values, axes, dtype, reduction.on_host),
              {.relative = ulps * epsilon_of(dtype)});
}

Reference small_numbers(DType dtype, const Shape& shape, Real limit) {
  const Reference real_parts =
      random_values(kInt32, shape, 1, lowest_of(dtype) < 0 ? -limit : 0, limit);
  const Reference imaginary_parts = random_values(kInt32, shape, 2, -1, 1);
  return rounded(
      map(real_parts, imaginary_parts, dtype,
          [&](Value a, Value b) { return Value(a.real(), kind_of(dtype) == 'c' ? b.real() : 0); }),
      dtype);
}

Input dense(const Reference& values) { return make_input(values, Layout::kDense); }

}  // namespace

RILL_TEST(Reduction, EachOneOfEachType) {
  for (const DType dtype : types_to_try({kFloat32})) {
    const Input x = dense(small_numbers(dtype, {37, 3}, 3));
    for (const Reduction& reduction : kReductions) {
      expect_reduction(reduction, x, {1});
      if (thorough() && reduction.on_host != host_prod) expect_reduction(reduction, x, {0, 1});
    }
    expect_equal(x.array, x.values);
  }
}

RILL_TEST(Reduction, NarrowAndWideTypes) {
  expect_reduction(kSum, dense(small_numbers(kBool, {1000}, 1)), {0});
  expect_reduction(kSum, dense(small_numbers(kComplex128, {1000}, 9)), {0});
  expect_reduction(kMin, dense(small_numbers(kInt8, {1000}, 100)), {0});
  expect_reduction(kArgmax, dense(small_numbers(kBfloat16, {1000}, 100)), {0});
  const Real top = highest_of(kUint64);
  expect_values(max(array_of(kUint64, {1, top - 1, top, 2})), {top});
  expect_values(sum(array_of(kInt64, {0x1p62L, 1, -0x1p62L, 0x1p60L})), {0x1p60L + 1});
}

RILL_TEST(Reduction, OverEverySetOfAxes) {
  const Reference values = small_numbers(kFloat32, {3, 5, 2, 7}, 9);
  for (const Layout layout : kAllLayouts) {
    if (layout != Layout::kDense && !thorough()) continue;
    SCOPED_TRACE(layout_name(layout));
    for (unsigned set = 0; set < 16; ++set) {
      AxisList axes;
      for (int32_t axis = 3; axis >= 0; --axis) {
        if ((set >> axis & 1U) != 0) axes.push_back(axis);
      }
      expect_reduction(kSum, make_input(values, layout), axes);
      if (!thorough()) continue;
      expect_reduction(kArgmax, make_input(values, layout), axes);
      expect_reduction(kVar, make_input(values, layout), axes);
    }
  }
}

RILL_TEST(Reduction, PositionsFollowTheViewOnEveryLayout) {
  const Reference values = small_numbers(kFloat32, {33, 65}, 9);
  for (const Layout layout : kAllLayouts) {
    SCOPED_TRACE(layout_name(layout));
    expect_reduction(kArgmin, make_input(values, layout), {0, 1});
  }
}

RILL_TEST(Reduction, LongShortAndOuterAxes) {
  for (const Shape& shape : {Shape{1, 1}, Shape{3, 33}, Shape{5, 1025}, Shape{2, 65537},
                             Shape{65537, 2}, Shape{257, 260}}) {
    const Input x = dense(small_numbers(kFloat32, shape, 100));
    for (const AxisList& axes : {AxisList{0}, AxisList{1}, AxisList{0, 1}}) {
      expect_reduction(kSum, x, axes);
      if (thorough() || shape[0] * shape[1] > 100000) expect_reduction(kArgmax, x, axes);
    }
  }
}

RILL_TEST(Reduction, KeptAxesHaveLengthOne) {
  const Array x = upload(iota(kFloat32, {2, 3}));
  for (const Reduction& reduction : kReductions) {
    expect_shape(reduction.on_device(x, -1, true, {}), {2, 1});
  }
  expect_equal(sum(x, {}, true), {kFloat32, {1, 1}, {15}});
  expect_values(x - mean(x, 1, true), {-1, 0, 1, -1, 0, 1});
  expect_values(sum(x(1, 1)), {4});
}

RILL_TEST(Reduction, BadAxesAreRefused) {
  const Array x = zeros({2, 3});
  for (const Reduction& reduction : kReductions) {
    EXPECT_ERROR(reduction.on_device(x, -3, false, {}), RILL_ERROR_AXIS, reduction.name, "-3");
    EXPECT_ERROR(reduction.on_device(x, {1, -1}, false, {}), RILL_ERROR_AXIS, reduction.name);
  }
}

RILL_TEST(Reduction, OverNothingGivesTheIdentity) {
  const Input x = dense(iota(kFloat32, {0, 3}));
  for (const Reduction& reduction : kReductions) {
    expect_reduction(reduction, x, {1});
    if (reduction.needs_order) {
      EXPECT_ERROR(reduction.on_device(x.array, 0, false, {}), RILL_ERROR_SHAPE, reduction.name);
    } else {
      expect_reduction(reduction, x, {0});
    }
  }
}

RILL_TEST(Reduction, TheFirstNanWins) {
  for (const int64_t first : {0, 1030, 65535}) {
    Reference values = small_numbers(kFloat32, {65537}, 9);
    values.values[7] = kInf;
    values.values[first] = values.values.back() = kNan;
    const Input x = dense(values);
    for (const Reduction& each : {kSum, kMin, kMax, kArgmin, kArgmax})
      expect_reduction(each, x, {0});
  }
  expect_values(all(array_of(kFloat32, {kNan, 1})), {1});
  expect_values(count_nonzero(array_of(kFloat32, {kNan, -0.0})), {1});
}

RILL_TEST(Reduction, InfinitiesSumAsTheyAdd) {
  expect_values(sum(array_of(kFloat32, {1, kInf, 2})), {kInf});
  expect_values(sum(array_of(kFloat32, {1, kInf, -kInf})), {kNan});
  expect_values(min(array_of(kFloat32, {kInf, kInf, kInf})), {kInf});
}

RILL_TEST(Reduction, SumsAreAtLeastAsAccurateAsPairwiseOnes) {
  constexpr int64_t kCount = 1 << 22;
  const Real tenth = 0.1F;
  // A running float32 sum is 4% off here, and one split over 16 lanes 0.2%.
  const Tolerance pairwise{.relative = 22 * epsilon_of(kFloat32)};
  const Array x = from_vector(std::vector<float>(2 * kCount, 0.1F));
  const Reference halves{kFloat32, {2}, Values(2, tenth * kCount)};
  expect_near(sum(x), {kFloat32, {}, {2 * tenth * kCount}}, pairwise);
  expect_near(sum(reshape(x, {2, kCount}), 1), halves, pairwise);
  expect_near(sum(reshape(x, {kCount, 2}), 0), halves, pairwise);
  expect_near(mean(x), {kFloat32, {}, {tenth}}, pairwise);
}

RILL_TEST(Reduction, HalvesAccumulateInAWiderType) {
  expect_equal(sum(ones({60000}, kFloat16)), {kFloat16, {}, {60000}});
  expect_equal(mean(full({100000}, 300, kFloat16)), {kFloat16, {}, {300}});
}

RILL_TEST(Reduction, VarianceSurvivesALargeMean) {
  const Reference values = random_values(kFloat32, {5000}, 1, 9999, 10001);
  expect_near(var(upload(values)), reduce(values, {0}, kFloat32, kVar.on_host), {.relative = 1e-4});
}

RILL_TEST(Reduction, TheCorrectionLowersTheDivisor) {
  const Array x = array_of(kFloat32, {1, 3, 5});
  expect_values(var(x, {}, false, 1), {4});
  expect_values(rill::std(x, {}, false, 2.5), {4});
  expect_values(var(x, {}, false, 3), {kNan});
  expect_values(var(x, {}, false, 4), {kNan});
}

RILL_TEST(Reduction, ResultsRepeatBitForBit) {
  const Array x = upload(random_values(kFloat32, {300007}, 1));
  const Reference first = download(sum(x));
  const Stream stream = Stream::create();
  for (int run = 0; run < 10; ++run) {
    expect_identical(sum(x, {}, false, {.stream = run % 2 == 0 ? stream : Stream()}), first);
  }
}

RILL_TEST(Reduction, ResultsFeedLaterWork) {
  const Reference values = small_numbers(kFloat32, {9, 70}, 3);
  const Array x = upload(values);
  const Array powers = exp(x - max(x, 1, true));
  const Reference wanted = map_lines(values, 1, 70, kFloat32, [](Values row) {
    for (Value& value : row) value = std::exp(value);
    const Value total = host_sum(row);
    for (Value& value : row) value /= total;
    return row;
  });
  expect_near(powers / sum(powers, 1, true), wanted, {.relative = 16 * epsilon_of(kFloat32)});
  expect_values(sum(sum(x, 0)) - sum(x), {0});
}

}  // namespace rill::test
