// The functions that are made of products and factorisations. Python's tests compare them with
// NumPy.
#include "support/support.hpp"

namespace rill::test {

RILL_TEST(LinalgCompositions, MultiplyVectorsAndMatrices) {
  const Array m = upload({kFloat32, {2, 2}, {1, 2, 3, 4}});
  const Array v = upload({kFloat32, {2}, {1, -1}});
  expect_values(dot(m, v), {-1, -1});
  expect_values(dot(scalar(2), v), {2, -2});
  expect_values(inner(m, m), {5, 11, 11, 25});
  expect_values(vdot(m, matrix_transpose(m)), {29});
  expect_values(matvec(m, v), {-1, -1});
  expect_values(vecmat(v, m), {-2, -2});
  expect_equal(kron(v, m), {kFloat32, {2, 4}, {1, 2, -1, -2, 3, 4, -3, -4}});
  EXPECT_ERROR(matvec(v, v), RILL_ERROR_SHAPE, "rill_matvec", "do not multiply");
  EXPECT_ERROR(vdot(m, v), RILL_ERROR_SHAPE, "rill_vdot", "(4,)", "(2,)");
}

RILL_TEST(LinalgCompositions, FactoriseAndFit) {
  const auto [pl, u] = lu_permuted(upload({kFloat32, {2, 2}, {1, 3, 2, 4}}));
  expect_values(pl, {0.5, 1, 1, 0});
  expect_values(u, {2, 4, 0, 1});

  const Array x = upload({kFloat32, {4}, {-1, 0, 1, 2}});
  const PolynomialFit fit = polyfit(x, 2 * x * x - 3, 2);
  expect_near(fit.coefficients, {kFloat64, {3}, {2, 0, -3}}, {.absolute = 1e-12});
  expect_values(fit.rank, {3});
  expect_values(matrix_rank(x), {1});
  EXPECT_ERROR(polyfit(x, x, -1), RILL_ERROR_ARGUMENT, "rill_polyfit", "degree is -1");

  const WeightedAverage weighted = average_with_total(x, x + 1);
  expect_near(weighted.average * 3, {kFloat32, {}, {4}}, {.absolute = 1e-6});
  expect_values(weighted.total, {6});
}

}  // namespace rill::test
