// The C conventions of linear algebra, and inputs of every layout. Python's tests compare values
// with NumPy's at many sizes.
#include "support/support.hpp"

namespace rill::test {
namespace {

constexpr Tolerance kClose = {.absolute = 1e-4};

// Three different Hermitian matrices, with diagonals that outweigh the rest.
Reference definite(DType dtype) {
  return generate(dtype, {3, 5, 5}, [&](const Shape& index) {
    const int64_t row = index[1];
    const int64_t column = index[2];
    const int64_t real = row == column ? 14 + index[0] + row : (row + column + index[0]) % 3;
    const int64_t imaginary = dtype == kComplex64 ? (row - column) % 2 : 0;
    return Value(static_cast<Real>(real), static_cast<Real>(imaginary));
  });
}

void expect_factors_multiply_back(const Input& input) {
  const Array& x = input.array;
  const auto expect_x = [&](const Array& product) { expect_near(product, input.values, kClose); };
  const Array lower = cholesky(x);
  expect_x(matmul(lower, adjoint(lower)));
  expect_x(matmul(x, solve(x, x)));
  expect_x(inv(inv(x)));
  expect_x(matmul(tril(x), solve_triangular(x, x, false)));
  expect_x(matmul(adjoint(triu(x)), solve_triangular(x, x, true, false, System::kAdjoint)));
  const LuFactors factors = lu_factor(x);
  expect_x(matmul(x, lu_solve(factors.lu, factors.pivots, x)));
  const Lu parts = lu(x);
  expect_x(matmul(parts.p, matmul(parts.l, parts.u)));
  const auto [q, r] = qr(x);
  expect_x(matmul(q, r));
  const auto [u, s, vh] = svd(x);
  expect_x(matmul(u * expand_dims(s, 1), vh));
  const auto [values, vectors] = eigh(x);
  expect_x(matmul(vectors * expand_dims(values, 1), adjoint(vectors)));
  expect_x(matmul(x, lstsq(x, x).x));
  expect_x(pinv(matrix_power(x, -1)));
  expect_equal(x, input.values);
}

}  // namespace

RILL_TEST(Linalg, TakesInputsOfEveryLayout) {
  for (const Layout layout : kAllLayouts) {
    SCOPED_TRACE(layout_name(layout));
    if (thorough() || layout == Layout::kStrided) {
      expect_factors_multiply_back(make_input(definite(kFloat32), layout));
    }
    if (thorough()) expect_factors_multiply_back(make_input(definite(kComplex64), layout));
  }
}

RILL_TEST(Linalg, GivesKnownValues) {
  const Array x = upload({kFloat32, {2, 2}, {0, 3, 4, 0}});
  expect_values(det(x), {-12});
  expect_values(slogdet(x).sign, {-1});
  expect_values(matrix_norm(x), {5});
  expect_near(svdvals(x), {kFloat32, {2}, {4, 3}}, kClose);
  if (!thorough()) return;
  expect_values(vector_norm(x, 0, true, 1), {4, 3});
  expect_values(trace(x, -1), {4});
  expect_values(matrix_rank(x, 3.5), {1});
  expect_near(eigvalsh(x, true), {kFloat32, {2}, {-3, 3}}, kClose);
  expect_near(prod(eigvals(x)), {kComplex64, {}, {-12}}, kClose);
  expect_near(prod(eig(x).values), {kComplex64, {}, {-12}}, kClose);
  const Array v = upload({kInt32, {3}, {1, 2, 3}});
  expect_values(cross(v, flip(v)), {-4, 8, -4});
  expect_values(trace(outer(v, v)), {14});
}

RILL_TEST(Linalg, ComputesInDoublePrecisionUnlessAskedForLess) {
  const Array x = upload({kFloat32, {2, 2}, {1001, 1000, 1000, 999}});
  const Reference inverse = {kFloat32, {2, 2}, {-999, 1000, 1000, -1001}};
  expect_equal(det(x), {kFloat32, {}, {-1}});
  expect_equal(inv(x), inverse);
  expect_equal(pinv(x), inverse);
  EXPECT_GT(std::abs(item<float>(det(x, {.dtype = kFloat32})) + 1), 1e-3);
}

RILL_TEST(Linalg, SkipsResultsThatAreNotWanted) {
  const Array x = upload(definite(kFloat32));
  rill_array handle = 0;
  check(rill_qr(nullptr, &handle, x.handle(), true, nullptr));
  expect_near({kAdopt, handle}, download(qr(x).r), kClose);
  check(rill_svd(nullptr, &handle, nullptr, x.handle(), true, nullptr));
  expect_near({kAdopt, handle}, download(svd(x).s), kClose);
  check(rill_eigh(&handle, nullptr, x.handle(), false, nullptr));
  expect_near({kAdopt, handle}, download(eigh(x).values), kClose);
}

RILL_TEST(Linalg, WritesOverItsInputOnlyOnSuccess) {
  const Array x = upload({kFloat32, {2, 2, 2}, {4, 2, 2, 2, 1, 0, 0, 9}});
  cholesky(x, false, {.out = x});
  expect_values(x, {2, 0, 1, 1, 1, 0, 0, 3});
  const Values singular = {1, 0, 0, 1, 1, 2, 2, 4};
  const Array y = upload({kFloat32, {2, 2, 2}, singular});
  EXPECT_ERROR(inv(y, {.out = y}), RILL_ERROR_LINALG, "rill_inv", "matrix (1,) of x", "singular");
  expect_values(y, singular);
}

RILL_TEST(Linalg, TakesFewKernelsForAnyBatch) {
  if (backend_name() == "opencl") GTEST_SKIP() << "the CPU backend factorises for it";
  const Array x = copy(broadcast_to(upload(definite(kFloat32)), {23334, 3, 5, 5}));
  const auto expect_kernels = [](int64_t most, FunctionRef<void()> action) {
    const Meter meter;
    action();
    expect_count_at_most(meter.kernels(), most);
  };
  // Batched cuBLAS takes a table of addresses for each operand.
  expect_kernels(on_cpu() ? 4 : 5, [&] { eval(cholesky(x, false, {.dtype = kFloat32})); });
  // The guard against tiny pivots takes a copy of each, and a kernel.
  expect_kernels(on_cpu() ? 4 : 9, [&] { eval(inv(x, {.dtype = kFloat32})); });
}

RILL_TEST(Linalg, RefusesBadArguments) {
  const Array x = upload(definite(kFloat32));
  EXPECT_ERROR(det(scalar(1)), RILL_ERROR_SHAPE, "rill_det", "two axes");
  EXPECT_ERROR(solve(x, scalar(1)), RILL_ERROR_SHAPE, "b has shape ()");
  EXPECT_ERROR(solve_triangular(x, x, true, false, System{3}), RILL_ERROR_ARGUMENT, "system is 3");
  EXPECT_ERROR(lu_solve(x, x, x), RILL_ERROR_TYPE, "pivots");
  EXPECT_ERROR(matrix_norm(x, -2, -1, false, MatrixNorm{8}), RILL_ERROR_ARGUMENT, "order is 8");
  EXPECT_ERROR(trace(x, 0, 1, -2), RILL_ERROR_AXIS, "rill_trace");
  EXPECT_ERROR(inv(x, {.dtype = kFloat16}), RILL_ERROR_TYPE, "float16");
  expect_status(rill_inv(nullptr, x.handle(), nullptr), RILL_ERROR_ARGUMENT, {"result"});
}

}  // namespace rill::test
