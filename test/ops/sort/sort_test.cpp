// Sorts against std::stable_sort.
#include "support/stable_order.hpp"
#include "support/support.hpp"

namespace rill::test {
namespace {

Reference host_order(const Reference& x, int32_t axis, bool descending, int64_t count) {
  return map_lines(x, axis, count, kInt64, [&](const Values& line) {
    const std::vector<size_t> positions = stable_order(line, descending);
    return Values(positions.begin(), positions.begin() + count);
  });
}

// `x` may have more axes than the order, after those.
Reference reordered(const Reference& x, const Reference& order, int32_t axis) {
  Shape shape = x.shape;
  shape[axis] = order.shape[axis];
  return generate(x.dtype, shape, [&](Shape index) {
    const Shape leading(index.begin(), index.begin() + std::ssize(order.shape));
    index[axis] = static_cast<int64_t>(order.at(leading).real());
    return x.at(index);
  });
}

void expect_top(const Input& x, int64_t k, int32_t axis, bool largest) {
  SCOPED_TRACE(dtype_name(x.values.dtype) + describe(x.values.shape) +
               (largest ? " largest " : " least ") + std::to_string(k));
  const Reference order = host_order(x.values, axis, largest, k);
  const TopK top = top_k(x.array, k, axis, largest);
  expect_equal(top.indices, order);
  expect_identical(top.values, reordered(x.values, order, axis));
}

void expect_sorted(const Input& x, int32_t axis, bool descending) {
  SCOPED_TRACE(dtype_name(x.values.dtype) + describe(x.values.shape) + " along " +
               std::to_string(axis) + (descending ? " down" : " up"));
  const Reference order = host_order(x.values, axis, descending, x.values.shape[axis]);
  expect_identical(sort(x.array, axis, descending), reordered(x.values, order, axis));
  expect_equal(argsort(x.array, axis, descending), order);
  expect_identical(x.array, x.values);
}

}  // namespace

RILL_TEST(Sort, EveryRealTypeWithItsExtremes) {
  for (const DType dtype : types_to_try({kInt64, kFloat32}, "biuf")) {
    Reference values = random_values(dtype, {300}, 1, -100, 100);
    Values special = {highest_of(dtype), lowest_of(dtype), 0};
    if (is_inexact(dtype)) special.insert(special.end(), {kNan, -0.0, kInf, -kNan, -kInf, 0, -0.0});
    for (size_t i = 0; i < special.size(); ++i) values.values[29 * i] = special[i];
    expect_sorted(make_input(values, Layout::kDense), 0, false);
    expect_sorted(make_input(values, Layout::kDense), 0, true);
  }
}

RILL_TEST(Sort, IsStableAtEverySize) {
  for (const int64_t length : {0, 1, 33, 1025, 65537}) {
    expect_sorted(make_input(random_values(kInt64, {length}, 1, -50, 50), Layout::kDense), 0,
                  false);
  }
}

RILL_TEST(Sort, AlongEveryAxisOfEveryLayout) {
  const Reference values = random_values(kInt64, {3, 34, 5}, 1);
  for (const Layout layout : kAllLayouts) {
    if (!thorough() && layout != Layout::kReversed) continue;
    SCOPED_TRACE(layout_name(layout));
    for (const int32_t axis : {0, 1, 2}) expect_sorted(make_input(values, layout), axis, axis == 1);
  }
  expect_shape(sort(empty({0, 4})), {0, 4});
}

RILL_TEST(Sort, IntoItsOwnInput) {
  const Array x = array_of(kInt64, {3, 1, 2});
  argsort(x, -1, false, {.out = x});
  expect_values(x, {1, 2, 0});
  sort(x, -1, false, {.out = flip(x)});
  expect_values(x, {2, 1, 0});
}

RILL_TEST(Sort, ComplexNumbersAsNumpyOrdersThem) {
  if (!thorough()) GTEST_SKIP() << "needs RILL_TEST_THOROUGH=1";
  const Values ascending = {{-1, 5},   {1, 2},     {1, 3},    {kInf, 0},   {-2, kNan},
                            {0, kNan}, {kNan, -1}, {kNan, 1}, {kNan, kNan}};
  expect_values(sort(flip(array_of(kComplex64, ascending))), ascending);
  const Values parts = {kNan, -1, -0.0, 0, 1};
  const Reference picks = random_values(kInt32, {60, 2}, 1, 0, 24);
  const Reference values = map(picks, kComplex64, [&](Value pick) {
    const auto both = static_cast<size_t>(pick.real());
    return Value(parts[both / 5].real(), parts[both % 5].real());
  });
  for (const bool descending : {false, true})
    expect_sorted(make_input(values, Layout::kDense), 0, descending);
}

RILL_TEST(Sort, ByKeyMovesValuesAndTheirTrailingAxes) {
  for (const Layout layout : kAllLayouts) {
    if (!thorough() && layout != Layout::kStrided) continue;
    for (const int32_t axis : {0, 1}) {
      SCOPED_TRACE(layout_name(layout));
      const Input keys = make_input(random_values(kInt64, {5, 33}, 1), layout);
      const Input values = make_input(
          random_values(kComplex64, axis == 0 ? Shape{5, 33} : Shape{5, 33, 2}, 2), layout);
      const Reference order = host_order(keys.values, axis, axis == 0, keys.values.shape[axis]);
      const SortedByKey sorted = sort_by_key(keys.array, values.array, axis, axis == 0);
      expect_equal(sorted.keys, reordered(keys.values, order, axis));
      expect_equal(sorted.values, reordered(values.values, order, axis));
      expect_equal(keys.array, keys.values);
    }
  }
  expect_shape(sort_by_key(empty({0}), empty({0, 2})).values, {0, 2});
}

RILL_TEST(TopK, IsTheStartOfAStableSort) {
  for (const DType dtype : types_to_try({kInt64})) {
    const Input x = make_input(random_values(dtype, {33, 3}, 1), Layout::kReversed);
    for (const int64_t k : {0, 1, 33}) expect_top(x, k, 0, k != 1);
  }
}

RILL_TEST(TopK, LongRowsKeepTiesNansAndTheirTails) {
  constexpr int64_t kLength = 4133;
  Reference values = random_values(kFloat32, {4, kLength}, 1);
  for (int64_t i = 0; i < kLength; ++i) {
    values.values[i] = std::round(values.values[i].real());
    if (i % 700 == 1) values.values[kLength + i] = kNan;
    values.values[2 * kLength + i] = i == 3000 || i == 3500 ? kInf : kNan;
  }
  values.values[4 * kLength - 1] = 9;
  values.values[4 * kLength - 2] = -9;
  for (const bool largest : {false, true})
    expect_top(make_input(values, Layout::kDense), 7, 1, largest);
  if (!thorough()) return;
  expect_top(make_input(random_values(kInt16, {4096, 2}, 1, -999, 999), Layout::kPending), 1, 0,
             false);
  expect_top(make_input(random_values(kBool, {4097}, 1, 0, 1), Layout::kStrided), 16, 0, true);
}

RILL_TEST(Sort, BadInputIsRefused) {
  EXPECT_ERROR(sort(zeros({2}), 1), RILL_ERROR_AXIS, "rill_sort", "1");
  EXPECT_ERROR(argsort(zeros({})), RILL_ERROR_AXIS, "rill_argsort");
  EXPECT_ERROR(sort_by_key(zeros({2}), zeros({3})), RILL_ERROR_SHAPE, "(2,)", "(3,)");
  EXPECT_ERROR(top_k(zeros({2}), 3), RILL_ERROR_ARGUMENT, "rill_top_k", "3", "2");
  EXPECT_ERROR(top_k(zeros({2}), -1), RILL_ERROR_ARGUMENT, "-1");
}

}  // namespace rill::test
