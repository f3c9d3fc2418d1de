// The filters against plain loops, and their C conventions. Python's tests compare them with SciPy.
#include <algorithm>

#include "support/support.hpp"

namespace rill::test {
namespace {

Reference whole_numbers(const Shape& shape, uint64_t seed) {
  return rounded(random_values(kInt32, shape, seed), kFloat32);
}

// `combine` of the row-major elements of each centred window of a plane that wraps around.
Reference over_windows(const Reference& x, const Shape& sizes,
                       FunctionRef<Value(const Values&)> combine) {
  return generate(x.dtype, x.shape, [&](const Shape& at) {
    Values window;
    for (int64_t place = 0; place < size_of(sizes); ++place) {
      const auto along = [&](int axis, int64_t offset) {
        return (at[axis] + offset - sizes[axis] / 2 + 99 * x.shape[axis]) % x.shape[axis];
      };
      window.push_back(
          x.values[along(0, place / sizes[1]) * x.shape[1] + along(1, place % sizes[1])]);
    }
    return combine(window);
  });
}

Reference correlated(const Reference& x, const Reference& weights) {
  return over_windows(x, weights.shape, [&](const Values& window) {
    Value sum = 0;
    for (size_t i = 0; i < window.size(); ++i) sum += window[i] * weights.values[i];
    return sum;
  });
}

Reference ranked(const Reference& x, const Shape& sizes, int rank) {
  return over_windows(x, sizes, [&](Values window) {
    std::ranges::sort(window, {}, [](Value value) { return value.real(); });
    return window[rank];
  });
}

Sliding wrapping() { return {.border = Border::kWrap}; }

RILL_TEST(Filters, TakeEveryLayout) {
  for (const Layout layout : kAllLayouts) {
    SCOPED_TRACE(layout_name(layout));
    const Input x = make_input(whole_numbers({9, 70}, 1), layout);
    const Input weights = make_input(whole_numbers({3, 2}, 2), layout);
    expect_equal(correlate_filter(x.array, weights.array, wrapping()),
                 correlated(x.values, weights.values));
    expect_equal(median_filter(x.array, {3}, wrapping()), ranked(x.values, {3, 3}, 4));
    expect_equal(x.array, x.values);
  }
}

RILL_TEST(Filters, CrossTilesAndChunks) {
  const Reference x = whole_numbers({67, 263}, 1);
  const Array image = upload(x);
  expect_equal(maximum_filter(image, {3, 2}, wrapping()), ranked(x, {3, 2}, 5));
  expect_equal(rank_filter(image, 4, {3}, wrapping()), ranked(x, {3, 3}, 4));
  for (const auto& [shape, sizes] : {std::pair<Shape, Shape>{{1, 65539}, {1, 3}},
                                     {{700, 3}, {30, 1}},
                                     {{9, 70}, {11, 10}},
                                     {{1, 1}, {3, 3}}}) {
    SCOPED_TRACE(describe(shape));
    const Reference values = whole_numbers(shape, 2);
    const Reference weights = whole_numbers(sizes, 3);
    expect_equal(correlate_filter(upload(values), upload(weights), wrapping()),
                 correlated(values, weights));
  }
}

RILL_TEST(Filters, WriteToAnOutThatIsTheInputOrAView) {
  const Reference x = whole_numbers({9, 70}, 1);
  const Array image = upload(x);
  const Array stack = zeros({2, 9, 70}, kFloat32);
  median_filter(image, {3}, wrapping(), {}, {}, {.out = stack[1]});
  expect_equal(stack[1], ranked(x, {3, 3}, 4));
  expect_values(count_nonzero(stack[0]), {0});
  median_filter(image, {3}, wrapping(), {}, {}, {.out = image});
  expect_equal(image, ranked(x, {3, 3}, 4));
}

RILL_TEST(Filters, PromoteAndTakeAType) {
  const Array x = array_of(kUint8, {200, 100, 0});
  const Array pair = array_of(kUint8, {1, 1});
  expect_equal(convolve(x, pair), {kUint8, {4}, {200, 44, 100, 0}});
  expect_equal(correlate(x, pair, Overlap::kValid, {}, ConvolutionMethod::kAuto, {.dtype = kInt32}),
               {kInt32, {2}, {300, 100}});
  expect_equal(convolve_filter(x, pair, {.border = Border::kConstant, .fill = 0.5}),
               {kFloat64, {3}, {300, 100, 0.5}});
  expect_equal(uniform_filter(x, {2}), {kFloat64, {3}, {200, 150, 50}});
  expect_equal(separable_filter(x, {pair}), {kUint8, {3}, {144, 44, 100}});
  expect_equal(minimum_filter(x, {3}, {}, {1, 0, 1}), {kUint8, {3}, {100, 0, 0}});
  expect_near(gaussian_filter(x, {1e9}, {}, {}, {1}), {kFloat64, {3}, {500 / 3.L, 100, 100 / 3.L}},
              {1e-14});
  expect_equal(interp(0.5, array_of(kFloat64, {0, 1, 2}), x), {kFloat64, {}, {150}});
  expect_equal(
      map_coordinates(x, upload({kFloat64, {1, 2}, {-0.5, 1.25}}), 1, Border::kConstant, 2),
      {kFloat64, {2}, {101, 75}});
}

RILL_TEST(Filters, SumInDoublePrecisionUnlessAskedForLess) {
  const Array x = array_of(kFloat32, {0x1p24, 1, -0x1p24});
  const Array box = ones({3}, kFloat32);
  const auto middle = [&](const Array& weights, DType dtype) {
    return correlate_filter(x, weights, {}, {}, ConvolutionMethod::kAuto, {.dtype = dtype})[1];
  };
  expect_equal(middle(box, kDefaultType), {kFloat32, {}, {1}});
  expect_equal(middle(box, kFloat32), {kFloat32, {}, {0}});
  expect_equal(middle(ones({3}, kFloat64), kFloat32), {kFloat32, {}, {1}});
  expect_near(uniform_filter(x, {3})[1], {kFloat32, {}, {1 / 3.L}}, {1e-7});
  expect_equal(gaussian_filter(box, {1}), {kFloat32, {3}, {1, 1, 1}});
}

RILL_TEST(Filters, WidenFloat32WithoutACopy) {
  const Array x = upload(whole_numbers({9, 70}, 1));
  const Array weights = upload(rounded(whole_numbers({3, 2}, 2), kFloat64));
  const Meter meter;
  eval(correlate_filter(x, weights, {}, {}, ConvolutionMethod::kAuto, {.dtype = kFloat32}));
  expect_count_at_most(meter.kernels(), 1);
}

RILL_TEST(Filters, OrderZeroTakesTheNearestElement) {
  const Array x = array_of(kFloat64, {1, 4, 9, 16});
  const Array places = upload({kFloat64, {1, 6}, {-1.5, -0.5, 1.4, 1.5, 3.5, kNan}});
  expect_values(map_coordinates(x, places, 0, Border::kConstant, 7), {7, 1, 4, 9, 7, kNan});
  expect_values(map_coordinates(x, places, 0, Border::kMirror), {9, 4, 4, 9, 9, kNan});
}

RILL_TEST(Filters, AreRecordedByACapture) {
  const Reference x = whole_numbers({9, 70}, 1);
  const Array image = zeros(x.shape, kFloat32);
  const Array result = zeros(x.shape, kFloat32);
  const Graph graph = capture([&] {
    median_filter(image, {1, 4}, wrapping(), {0, 1, 1, 1}, {0, 0}, {.out = result});
  });
  image[kAll] = upload(x);
  graph.replay();
  expect_equal(result, ranked(x, {1, 3}, 1));
}

RILL_TEST(Filters, RefuseBadArguments) {
  const Array x = zeros({4, 5}, kFloat32);
  const Array complex = zeros({4, 5}, kComplex64);
  EXPECT_ERROR(convolve(x, x, Overlap{3}), RILL_ERROR_ARGUMENT, "rill_convolve", "overlap is 3");
  EXPECT_ERROR(convolve(x, x, Overlap::kFull, {}, ConvolutionMethod{-1}), RILL_ERROR_ARGUMENT,
               "method is -1");
  EXPECT_ERROR(convolve(x, x, Overlap::kFull, 2), RILL_ERROR_AXIS, "2");
  EXPECT_ERROR(convolve(x, x, Overlap::kFull, {}, ConvolutionMethod::kAuto, {.dtype = kInt32}),
               RILL_ERROR_TYPE, "int32", "float32");
  EXPECT_ERROR(median_filter(x, {3}, {.border = Border{5}}), RILL_ERROR_ARGUMENT, "border is 5");
  EXPECT_ERROR(median_filter(x, {3}, {.fill = 1}), RILL_ERROR_ARGUMENT, "takes a fill");
  EXPECT_ERROR(median_filter(x, {3}, {.border = Border::kConstant, .fill = x}), RILL_ERROR_TYPE,
               "fill");
  EXPECT_ERROR(median_filter(x, {}), RILL_ERROR_ARGUMENT, "sizes is NULL");
  EXPECT_ERROR(median_filter(x, {3, 3, 3}), RILL_ERROR_ARGUMENT, "3 sizes for 2 axes");
  EXPECT_ERROR(median_filter(x, {3}, {}, {1, 1}), RILL_ERROR_ARGUMENT, "footprint of 2");
  EXPECT_ERROR(median_filter(x, {3}, {}, {}, {}, {.out = x[0]}), RILL_ERROR_SHAPE, "out");
  EXPECT_ERROR(maximum_filter(complex, {3}), RILL_ERROR_TYPE, "complex64");
  EXPECT_ERROR(gaussian_filter(x, {NAN}), RILL_ERROR_ARGUMENT, "sigma is");
  EXPECT_ERROR(gaussian_filter(x, {1}, {}, {}, {-1}), RILL_ERROR_ARGUMENT, "radius is -1");
  EXPECT_ERROR(uniform_filter(complex, {3}, {}, {}, {.dtype = kFloat32}), RILL_ERROR_TYPE,
               "complex");
  EXPECT_ERROR(separable_filter(x, {x}), RILL_ERROR_SHAPE, "(4, 5)");
  EXPECT_ERROR(interp(x, complex[0], x[0]), RILL_ERROR_TYPE, "xp is complex64");
  EXPECT_ERROR(map_coordinates(x, ones({2, 1}), 6), RILL_ERROR_ARGUMENT, "order is 6");
  EXPECT_ERROR(map_coordinates(x, x, 1), RILL_ERROR_SHAPE, "coordinates", "(4, 5)");
}

}  // namespace
}  // namespace rill::test
