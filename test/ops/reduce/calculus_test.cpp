// Derivatives, integrals, polynomials, and questions about whole arrays.
#include "support/variants.hpp"

namespace rill::test {

RILL_TEST(Calculus, DerivativesAndIntegralsOfAParabola) {
  const Array y = integers({0, 1, 4, 9});
  expect_equal(gradient(y).at(0), {kFloat64, {4}, {1, 2, 4, 5}});
  expect_values(gradient(y, {scalar(0.5)}, {}, 2).at(0), {0, 4, 8, 12});
  expect_values(trapezoid(y), {9.5});
  expect_values(trapezoid(y, integers({0, 2, 4, 8})), {32});
  expect_values(unwrap(y, {}, 0, 4), {0, 1, 0, 1});
  EXPECT_ERROR(gradient(y, {}, {}, 3), RILL_ERROR_ARGUMENT, "edge_order");
}

RILL_TEST(Calculus, Polynomials) {
  const Array p = integers({3, 0, 1});
  expect_values(polyval(p, integers({0, 2})), {1, 13});
  expect_values(polyder(p), {6, 0});
  expect_shape(polyder(p, INT64_MAX), {0});
  expect_equal(vander(integers({2, 3}), 3), {kInt64, {2, 3}, {4, 2, 1, 9, 3, 1}});
}

RILL_TEST(Calculus, QuestionsAboutWholeArrays) {
  const Array x = array_of(kFloat32, {1, kNan, -2});
  EXPECT_TRUE(item<bool>(array_equal(x, x, true)));
  EXPECT_FALSE(item<bool>(array_equal(x, x[kNewAxis], true)));
  EXPECT_FALSE(item<bool>(allclose(x, x)));
  expect_values(ptp(integers({4, -1, 2})), {5});
}

}  // namespace rill::test
