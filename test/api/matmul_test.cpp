// matmul against a triple loop.
#include "support/support.hpp"

namespace rill::test {
namespace {

// Both have two axes or more.
Reference host_matmul(const Reference& a, const Reference& b) {
  const auto batches = [](const Reference& x) { return Shape(x.shape.begin(), x.shape.end() - 2); };
  Shape shape = broadcast_shapes(batches(a), batches(b));
  shape.insert(shape.end(), {a.shape.end()[-2], b.shape.back()});
  return generate(a.dtype, shape, [&](const Shape& index) {
    Shape left = index;
    Shape right = index;
    Value total = 0;
    for (int64_t k = 0; k < a.shape.back(); ++k) {
      left.back() = right.end()[-2] = k;
      total += a.at(left) * b.at(right);
    }
    return total;
  });
}

// Whole numbers, so that the product is exact in any order.
Input factor(DType dtype, const Shape& shape, uint64_t seed, Layout layout = Layout::kDense) {
  const Reference values = map(random_values(dtype, shape, seed, -3, 3), dtype, [](Value v) {
    return Value(std::round(v.real()), std::round(v.imag()));
  });
  return make_input(values, layout);
}

void expect_product(const Input& a, const Input& b) {
  SCOPED_TRACE(dtype_name(a.values.dtype) + describe(a.values.shape) + describe(b.values.shape));
  expect_equal(matmul(a.array, b.array), host_matmul(a.values, b.values));
  expect_equal(a.array, a.values);
  expect_equal(b.array, b.values);
}

}  // namespace

RILL_TEST(Matmul, EveryType) {
  for (const DType dtype : types_to_try({kInt32, kFloat16, kFloat64, kComplex64})) {
    expect_product(factor(dtype, {5, 19}, 1), factor(dtype, {19, 7}, 2));
  }
}

RILL_TEST(Matmul, ThinEmptyAndUnevenSizes) {
  for (const Shape& mkn : {Shape{1, 1, 1}, Shape{1, 65, 9}, Shape{9, 65, 1}, Shape{9, 1, 5},
                           Shape{65, 33, 67}, Shape{0, 3, 2}, Shape{2, 0, 3}}) {
    expect_product(factor(kFloat32, {mkn[0], mkn[1]}, 1), factor(kFloat32, {mkn[1], mkn[2]}, 2));
  }
}

RILL_TEST(Matmul, EveryLayout) {
  for (const Layout left : kAllLayouts) {
    for (const Layout right : kAllLayouts) {
      if (!thorough() && left != right) continue;
      SCOPED_TRACE(std::string(layout_name(left)) + " by " + layout_name(right));
      expect_product(factor(kFloat32, {5, 6}, 1, left), factor(kFloat32, {6, 7}, 2, right));
    }
  }
}

RILL_TEST(Matmul, BatchesBroadcast) {
  const auto expect_shapes = [](const Shape& left, const Shape& right, Layout layout) {
    expect_product(factor(kFloat32, left, 1, layout), factor(kFloat32, right, 2));
  };
  expect_shapes({4, 2, 3}, {4, 3, 5}, Layout::kDense);
  expect_shapes({4, 2, 3}, {3, 5}, Layout::kTransposed);
  expect_shapes({2, 3}, {4, 3, 5}, Layout::kDense);
  expect_shapes({2, 1, 2, 3}, {4, 3, 5}, Layout::kDense);
  expect_shapes({0, 2, 3}, {3, 5}, Layout::kDense);
}

RILL_TEST(Matmul, AVectorIsARowOnTheLeftAndAColumnOnTheRight) {
  const Array m = upload(iota(kFloat32, {2, 2}));
  const Array v = array_of(kFloat32, {1, 10});
  expect_equal(matmul(v, m), {kFloat32, {2}, {20, 31}});
  expect_equal(matmul(m, v), {kFloat32, {2}, {10, 32}});
  expect_equal(matmul(v, v), {kFloat32, {}, {101}});
  expect_equal(matmul(v, m[kNewAxis]), {kFloat32, {1, 2}, {20, 31}});
}

RILL_TEST(Matmul, ConjugateViewsAreConjugated) {
  const Input a = factor(kComplex64, {4, 4}, 1);
  const Reference conjugate = map(a.values, kComplex64, [](Value v) { return std::conj(v); });
  const Reference transposed_conjugate = generate(kComplex64, {4, 4}, [&](const Shape& i) {
    return conjugate.at({i[1], i[0]});
  });
  expect_product({adjoint(a.array), transposed_conjugate}, a);
  expect_product(a, {conj_view(a.array), conjugate});
}

RILL_TEST(Matmul, Float32KeepsItsFullPrecision) {
  const Reference a = random_values(kFloat32, {64, 64}, 1);
  expect_equal(matmul(upload(a), eye(64, kFloat32)), a);
}

RILL_TEST(Matmul, OldValuesOfOutAreNotRead) {
  const Array out = upload({kFloat32, {2, 2}, Values(4, kNan)});
  const Array m = upload(iota(kFloat32, {2, 2}));
  matmul(m, m, {.out = matrix_transpose(out)});
  expect_values(out, {2, 6, 3, 11});
}

RILL_TEST(Matmul, ShapesThatDoNotFitAreRefused) {
  EXPECT_ERROR(matmul(ones({2, 3}), ones({4, 2})), RILL_ERROR_SHAPE, "rill_matmul", "(2, 3)",
               "(4, 2)");
  EXPECT_ERROR(matmul(ones({2, 3}), ones({1, 2})), RILL_ERROR_SHAPE);
  EXPECT_ERROR(matmul(ones({2, 1, 1}), ones({3, 1, 1})), RILL_ERROR_SHAPE);
  EXPECT_ERROR(matmul(ones({}), ones({1})), RILL_ERROR_SHAPE);
}

}  // namespace rill::test
