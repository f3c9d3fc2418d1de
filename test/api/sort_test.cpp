// sort and argsort against std::stable_sort.
#include <algorithm>
#include <numeric>

#include "support/support.hpp"

namespace rill::test {
namespace {

std::vector<size_t> stable_order(const Values& line, bool descending) {
  std::vector<size_t> order(line.size());
  std::iota(order.begin(), order.end(), 0);
  const Value* const keys = line.data();
  std::stable_sort(order.begin(), order.end(), [&](size_t i, size_t j) {
    const Real a = keys[descending ? j : i].real();
    const Real b = keys[descending ? i : j].real();
    return a < b || (std::isnan(b) && !std::isnan(a));
  });
  return order;
}

void expect_sorted(const Input& x, int32_t axis, bool descending) {
  SCOPED_TRACE(dtype_name(x.values.dtype) + describe(x.values.shape) + " along " +
               std::to_string(axis) + (descending ? " down" : " up"));
  const Reference order =
      map_lines(x.values, axis, x.values.shape[axis], kInt64, [&](const Values& line) {
        const std::vector<size_t> positions = stable_order(line, descending);
        return Values(positions.begin(), positions.end());
      });
  const Reference sorted = generate(x.values.dtype, x.values.shape, [&](Shape index) {
    index[axis] = static_cast<int64_t>(order.at(index).real());
    return x.values.at(index);
  });
  expect_identical(sort(x.array, axis, descending), sorted);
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

RILL_TEST(Sort, ComplexNumbersGoByRealPartFirst) {
  const Array z = array_of(kComplex64, {Value(2, -1), Value(1, 5), Value(1, 3)});
  expect_values(sort(z), {Value(1, 3), Value(1, 5), Value(2, -1)});
}

RILL_TEST(Sort, BadInputIsRefused) {
  EXPECT_ERROR(sort(zeros({2}), 1), RILL_ERROR_AXIS, "rill_sort", "1");
  EXPECT_ERROR(argsort(zeros({})), RILL_ERROR_AXIS, "rill_argsort");
}

}  // namespace rill::test
