// Elementwise functions that are several steps.
#include "support/variants.hpp"

namespace rill::test {

RILL_TEST(Formulas, TreatNanAndInfinitiesAsNumPyDoes) {
  const Array x = array_of(kFloat32, {kNan, -kInf, 0, 2.5});
  expect_equal(fmax(x, 1), {kFloat32, {4}, {1, 1, 1, 2.5}});
  expect_values(heaviside(x, 0.5), {kNan, 0, 0.5, 1});
  expect_values(nan_to_num(x, 7, {}, -9), {7, -9, 0, 2.5});
  expect_values(isneginf(x), {0, 1, 0, 0});
  expect_values(isclose(x, x * 1.001, 0.01), {0, 1, 1, 1});
  expect_values(select({x > 1, x >= 0}, {x, scalar(4)}, -1), {-1, -1, 4, 2.5});
  EXPECT_ERROR(select({x}, {x}), RILL_ERROR_TYPE, "conditions[0]");
}

RILL_TEST(Formulas, DivideAndRoundIntegersExactly) {
  const Array x = integers({-25, 15, 7});
  const auto [quotient, rest] = divmod(x, 4);
  expect_values(quotient, {-7, 3, 1});
  expect_values(rest, {3, 3, 3});
  expect_values(fmod(x, 4), {-1, 3, 3});
  expect_equal(around(x, -1), {kInt64, {3}, {-20, 20, 10}});
  expect_values(around(x, INT64_MIN), {0, 0, 0});
  expect_dtype(rint(x), kFloat64);
}

}  // namespace rill::test
