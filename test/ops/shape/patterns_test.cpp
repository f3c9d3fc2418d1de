// Arrays that are made from a model, a diagonal or a scale.
#include "support/variants.hpp"

namespace rill::test {

RILL_TEST(Patterns, ModelsGiveTheShapeAndTheType) {
  const Array x = array_of(kInt8, {1, 2});
  expect_equal(zeros_like(x), {kInt8, {2}, {0, 0}});
  expect_equal(ones_like(x, kFloat32), {kFloat32, {2}, {1, 1}});
  expect_equal(full_like(x, 2.5), {kInt8, {2}, {2, 2}});
  expect_shape(empty_like(x), {2});
  expect_equal(column_stack({x, x + 2}), {kInt8, {2, 2}, {1, 3, 2, 4}});
  expect_equal(vstack({x, x + 2}), {kInt8, {2, 2}, {1, 2, 3, 4}});
}

RILL_TEST(Patterns, DiagonalsAndCoordinates) {
  expect_values(tri(2, 3), {1, 0, 0, 1, 1, 0});
  expect_values(diag(integers({7}), -1), {0, 0, 7, 0});
  const Array m = rill::identity(3, kInt64) * 0;
  fill_diagonal(m, integers({4, 5}));
  expect_values(diag(m), {4, 5, 4});
  expect_equal(indices({2, 2}), {kInt64, {2, 2, 2}, {0, 0, 1, 1, 0, 1, 0, 1}});
  expect_shape(sparse_indices({2, 3}).at(1), {1, 3});
  EXPECT_ERROR(diag(integers({7}), INT64_MIN), RILL_ERROR_SHAPE, "overflows");
}

RILL_TEST(Patterns, ScalesAndWindows) {
  const Tolerance rounding = {.relative = 8 * epsilon_of(kFloat64)};
  expect_near(logspace(0, 3, 4, true, 2), {kFloat64, {4}, {1, 2, 4, 8}}, rounding);
  expect_near(geomspace(-1, -100, 3), {kFloat64, {3}, {-1, -10, -100}}, rounding);
  expect_values(bartlett(5), {0, 0.5, 1, 0.5, 0});
  expect_shape(hanning(INT64_MIN), {0});
  EXPECT_ERROR(geomspace(-1, 1, 3), RILL_ERROR_ARGUMENT, "zero");
}

}  // namespace rill::test
