// nonzero, searchsorted, isin, bincount and histogram.
#include <algorithm>

#include "support/variants.hpp"

namespace rill::test {

RILL_TEST(Cases, NonzeroWithNoMatch) {
  const std::vector<Array> coordinates = nonzero(zeros({2, 2, 2}));
  ASSERT_EQ(coordinates.size(), 3U);
  for (const Array& along : coordinates) expect_equal(along, {kInt64, {0}, {}});
}

RILL_TEST(Nonzero, GivesCoordinatesInTheView) {
  for_each_variant({3, 5, 4}, "biufc", [](const Input& x) {
    const std::vector<Array> coordinates = nonzero(x.array);
    for (size_t axis = 0; axis < 3; ++axis) {
      Values wanted;
      for (int64_t i = 0; i < x.values.size(); ++i) {
        if (x.values.values[i] != Value()) wanted.emplace_back(unravel(i, x.values.shape)[axis]);
      }
      expect_values(coordinates[axis], wanted);
    }
  });
}

RILL_TEST(Searchsorted, BothSidesWithAndWithoutASorter) {
  for_each_variant({33}, "biuf", [](const Input& x) {
    const auto counted = [&](bool with_equals) {
      return map(x.values, kInt64, [&](Value sought) {
        return std::count_if(x.values.values.begin(), x.values.values.end(), [&](Value v) {
          return v.real() < sought.real() || (with_equals && v == sought);
        });
      });
    };
    expect_equal(searchsorted(x.array, x.array, Side::kRight, argsort(x.array)), counted(true));
    if (thorough()) expect_equal(searchsorted(sort(x.array), x.array), counted(false));
  });
}

RILL_TEST(Searchsorted, NanEmptyListsAndMixedTypes) {
  SKIP_UNLESS_THOROUGH();
  const Array sorted = array_of(kFloat32, {-0.0, 1, kInf, kNan});
  expect_values(searchsorted(sorted, array_of(kFloat32, {0, kNan, kInf})), {0, 3, 2});
  expect_values(searchsorted(sorted, kNan, Side::kRight), {4});
  expect_values(searchsorted(empty({0}), sorted), {0, 0, 0, 0});
  const Array bytes = array_of(kUint8, {0, 1, 255});
  expect_values(searchsorted(bytes, 0.5), {1});
  expect_values(searchsorted(bytes, 256), {3});
  expect_values(searchsorted(bytes, -1, Side::kRight), {0});
}

RILL_TEST(Isin, EveryType) {
  for_each_variant({5, 7}, "biufc", [](const Input& x) {
    const Values candidates(x.values.values.begin() + 3, x.values.values.begin() + 7);
    expect_equal(isin(x.array, array_of(x.values.dtype, candidates), true),
                 map(x.values, kBool, [&](Value v) {
                   return std::find(candidates.begin(), candidates.end(), v) == candidates.end();
                 }));
  });
}

RILL_TEST(Isin, ComparesExactly) {
  SKIP_UNLESS_THOROUGH();
  expect_values(isin(array_of(kFloat32, {kNan, 0.0, 2}), array_of(kFloat32, {-0.0, kNan})),
                {0, 1, 0});
  expect_values(
      isin(integers({-1, 0x1p62L + 1, 0x1p62}), array_of(kUint64, {highest_of(kUint64), 0x1p62})),
      {0, 0, 1});
  expect_values(
      isin(array_of(kComplex64, {{1, 4}, {3, 4}}), array_of(kComplex64, {{1, 2}, {3, 4}})), {0, 1});
  expect_values(isin(array_of(kUint8, {44}), 300), {0});
  expect_values(isin(1, empty({0})), {0});
}

RILL_TEST(Bincount, CountsAndWeighsAtEverySize) {
  for (const int64_t length : lengths_to_try()) {
    const Reference x = random_values(kUint8, {length}, 1, 0, 9);
    Reference counts{kInt64, {12}, Values(12)};
    Reference totals{kFloat64, {12}, Values(12)};
    for (int64_t i = 0; i < length; ++i) {
      counts.values[as_index(x.values[i])] += 1;
      totals.values[as_index(x.values[i])] += i;
    }
    expect_equal(bincount(upload(x), {}, 12), counts);
    if (thorough()) expect_equal(bincount(upload(x), counting({length}), 12), totals);
  }
  if (thorough()) expect_values(bincount(integers({3, 1, 3}), {}, 2), {0, 1, 0, 2});
}

RILL_TEST(Histogram, OnlyTheLastBinHasItsUpperEdge) {
  const Array x = array_of(kFloat32, {-1, 0, 1, 1.5, 2, 4, 4.5, kNan, kInf});
  const Histogram plain = histogram(x, 4, {{0, 4}});
  expect_equal(plain.counts, {kInt64, {4}, {1, 2, 1, 1}});
  expect_equal(plain.edges, {kFloat32, {5}, {0, 1, 2, 3, 4}});
}

RILL_TEST(Histogram, RangesWeightsAndDensity) {
  SKIP_UNLESS_THOROUGH();
  const Array x = integers({9, 1, 2, 5});
  const Array weights = array_of(kFloat32, {8, 1, 2, 4});
  expect_values(histogram(x, 2).edges, {1, 5, 9});
  expect_equal(histogram(x, 2, {}, weights).counts, {kFloat32, {2}, {3, 12}});
  expect_values(histogram(x, 1, {{2, 5}}, weights).counts, {6});
  expect_values(histogram(integers({3, 3}), 2).edges, {2.5, 3, 3.5});
  expect_values(histogram(empty({0}), 2).edges, {0, 0.5, 1});
  expect_values(histogram_with_edges(x, integers({0, 2, 2, 5})), {1, 0, 2});
  expect_equal(histogram_with_edges(x, integers({0, 2, 10}), {}, true),
               {kFloat64, {2}, {0.125, 0.09375}});
  EXPECT_ERROR(histogram(array_of(kFloat32, {1, kNan})), RILL_ERROR_ARGUMENT, "x ranges", "nan");
  EXPECT_ERROR(histogram_with_edges(x, integers({0, 2, 1})), RILL_ERROR_ARGUMENT, "position 1");
}

RILL_TEST(Searching, BadInputIsRefused) {
  const Array x = integers({1, -7});
  EXPECT_ERROR(nonzero(empty({})), RILL_ERROR_SHAPE, "rill_nonzero", "()");
  rill_array result = 0;
  expect_status(rill_nonzero(&result, 1, empty({2, 2}).handle(), nullptr), RILL_ERROR_ARGUMENT,
                {"capacity"});
  EXPECT_ERROR(searchsorted(counting({2, 2}), 1), RILL_ERROR_SHAPE, "(2, 2)");
  EXPECT_ERROR(searchsorted(x, 1, Side{2}), RILL_ERROR_ARGUMENT, "side", "2");
  EXPECT_ERROR(searchsorted(x, 1, Side::kLeft, counting({3})), RILL_ERROR_SHAPE, "sorter");
  EXPECT_ERROR(digitize(empty({2}, kComplex64), counting({2})), RILL_ERROR_TYPE, "complex64");
  EXPECT_ERROR(bincount(x), RILL_ERROR_ARGUMENT, "-7");
  EXPECT_ERROR(bincount(integers({highest_of(kInt64), 0})), RILL_ERROR_SHAPE,
               "9223372036854775807");
  EXPECT_ERROR(bincount(empty({2})), RILL_ERROR_TYPE, "float64");
  EXPECT_ERROR(bincount(x, empty({3})), RILL_ERROR_SHAPE, "weights");
  EXPECT_ERROR(histogram(x, 0), RILL_ERROR_ARGUMENT, "bins", "0");
  EXPECT_ERROR(histogram(x, 2, {{3, 1}}), RILL_ERROR_ARGUMENT, "range", "3");
}

}  // namespace rill::test
