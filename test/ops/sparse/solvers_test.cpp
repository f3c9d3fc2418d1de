// The C++ layer of the solvers. Python's tests compare their numbers with SciPy.
#include "support/support.hpp"

namespace rill::test {
namespace {

// The diagonal 1, 2, 4.
CompressedRows diagonal_matrix() {
  return {upload({kFloat32, {3}, {1, 2, 4}}), arange(3), arange(4)};
}

}  // namespace

RILL_TEST(SparseSolvers, TakeMatricesAndFunctions) {
  if (backend_name() == "opencl" && !thorough()) GTEST_SKIP() << "needs more kernels";
  const CompressedRows a = diagonal_matrix();
  const Array b = upload({kFloat32, {3}, {4, 4, 4}});
  int steps = 0;
  const LinearOperator inverse(3, 3, kFloat32, [&](const Array& r) { return r / a.data; });
  const auto [x, info] =
      sparse_solve(Solver::kCg, {a, 3}, b,
                   {.preconditioner = inverse, .monitor = [&](const Array&) { ++steps; }});
  expect_values(x, {4, 2, 1});
  EXPECT_EQ(info, 0);
  EXPECT_EQ(steps, 1);
  EXPECT_EQ(sparse_solve(Solver::kMinres, LinearOperator(diag(a.data)), b, {.maxiter = 1}).info, 1);
  EXPECT_EQ(sparse_lsqr({a, 3}, b).report.istop, 1);
  expect_near(sparse_eigsh({a, 3}, 2).values, {kFloat32, {2}, {2, 4}}, {.absolute = 1e-5});
  expect_near(sparse_svds({a, 3}, 1, true).s, {kFloat32, {1}, {1}}, {.absolute = 1e-5});

  const LinearOperator failing(3, 3, kFloat32,
                               [](const Array&) -> Array { throw std::range_error("own"); });
  EXPECT_THROW(sparse_solve(Solver::kGmres, failing, b), std::range_error);
  EXPECT_ERROR(sparse_lsqr(inverse, b), RILL_ERROR_ARGUMENT, "apply_adjoint");
  EXPECT_ERROR(sparse_solve(Solver::kCg, {a, 2}, b), RILL_ERROR_ARGUMENT, "indices has 2");
}

}  // namespace rill::test
