// New arrays.
#include "support/support.hpp"

namespace rill::test {

RILL_TEST(Creation, ConstantsOfEveryType) {
  for (const DType dtype : types_to_try({kBool, kFloat16, kComplex128})) {
    SCOPED_TRACE(dtype_name(dtype));
    expect_equal(zeros({3, 11}, dtype), {dtype, {3, 11}, Values(33, 0)});
    expect_equal(ones({3, 11}, dtype), {dtype, {3, 11}, Values(33, 1)});
    expect_equal(full({3, 11}, 7, dtype), {dtype, {3, 11}, Values(33, 7)});
    expect_dtype(empty({3}, dtype), dtype);
  }
}

RILL_TEST(Creation, DefaultTypesAreNumPys) {
  for (const Array& x : {empty({1}), zeros({1}), ones({1}), eye(1), full({1}, 1.0), arange(1.0),
                         arange(0, 1, 0.5), linspace(0, 1, 2)}) {
    expect_dtype(x, kFloat64);
  }
  expect_dtype(arange(1), kInt64);
  expect_dtype(full({1}, 1), kInt64);
  expect_dtype(full({1}, true), kBool);
  expect_dtype(full({1}, Value(1, 1)), kComplex128);
  expect_dtype(full({1}, zeros({}, kInt8)), kInt8);
  expect_dtype(linspace(0, Value(1, 1), 2), kComplex128);
}

RILL_TEST(Creation, ArraysDescribeThemselves) {
  const Array x = empty({2, 3, 4}, kInt16);
  EXPECT_EQ(x.rank(), 3);
  EXPECT_EQ(x.size(), 24);
  EXPECT_EQ(x.strides(), (Shape{12, 4, 1}));
  EXPECT_TRUE(x.device() == current_device() && x.is_writable());
  EXPECT_EQ(zeros({}).size(), 1);
}

RILL_TEST(Creation, FullBroadcastsAnArray) {
  expect_equal(full({2, 3}, array_of(kInt32, {1, 2, 3})), {kInt32, {2, 3}, {1, 2, 3, 1, 2, 3}});
  EXPECT_ERROR(full({2, 2}, zeros({3})), RILL_ERROR_SHAPE, "(2, 2)", "(3");
  EXPECT_ERROR(full({2}, 256, kUint8), RILL_ERROR_OVERFLOW, "256", "uint8");
  expect_identical(full({1}, -0.0, kFloat32), {kFloat32, {1}, {-0.0}});
}

RILL_TEST(Creation, RanksRunFromZeroToThirtyTwo) {
  for (int32_t rank = 0; rank <= RILL_MAX_RANK; ++rank) {
    if (!thorough() && rank != 0 && rank != RILL_MAX_RANK) continue;
    Shape shape(rank, 1);
    for (int32_t axis = 0; axis < rank; axis += 3) shape[axis] = 2;
    SCOPED_TRACE(describe(shape));
    const Reference values = iota(kInt32, shape);
    const Array x = make_input(values, Layout::kTransposed).array;
    expect_equal(x + upload(values), map(values, kInt32, [](Value v) { return v + v; }));
    expect_values(sum(x), {Value(values.size() * (values.size() - 1)) / 2.0L});
  }
  EXPECT_ERROR(zeros(Shape(33, 1)), RILL_ERROR_SHAPE, "33");
  EXPECT_ERROR(zeros(Shape(32, 1))[kNewAxis], RILL_ERROR_SHAPE, "32");
}

RILL_TEST(Creation, EmptyArraysNeedNoKernelAndNoHostPointer) {
  const Meter meter;
  for (const Shape& shape : {Shape{0}, Shape{3, 0}, Shape{0, int64_t{1} << 40}}) {
    const Array x = from_host(nullptr, kFloat32, shape);
    expect_equal(exp(x) + ones(shape, kFloat32), {kFloat32, shape});
    fill(x, 1);
  }
  EXPECT_EQ(meter.kernels(), 0);
}

RILL_TEST(Creation, ImpossibleShapesAreRefused) {
  constexpr int64_t kHuge = int64_t{1} << 40;
  EXPECT_ERROR(zeros({2, -3}), RILL_ERROR_SHAPE, "-3");
  EXPECT_ERROR(zeros({kHuge, kHuge}), RILL_ERROR_SHAPE, "1099511627776");
  EXPECT_ERROR(empty({INT64_MAX / 4}, kComplex128), RILL_ERROR_SHAPE);
  EXPECT_ERROR(eye(-1), RILL_ERROR_SHAPE, "-1");
  EXPECT_ERROR(empty({kHuge, 1024}), RILL_ERROR_OUT_OF_MEMORY);
  expect_values(array_of(kInt32, {1}), {1});
}

RILL_TEST(Creation, ArangeCountsAsNumPyDoes) {
  expect_values(arange(4), {0, 1, 2, 3});
  expect_values(arange(2, 11, 3), {2, 5, 8});
  expect_values(arange(5, -2, -3), {5, 2, -1});
  expect_values(arange(3, 3), {});
  expect_values(arange(3, 0), {});
  expect_values(arange(-0.5, 0.5, 0.25), {-0.5, -0.25, 0, 0.25});
  expect_shape(arange(1, 1.3, 0.1), {4});
  expect_equal(arange(65537, kFloat32), iota(kFloat32, {65537}));
  EXPECT_ERROR(arange(0, 1, 0), RILL_ERROR_ARGUMENT, "step");
  EXPECT_ERROR(arange(0, kNan), RILL_ERROR_ARGUMENT);
  EXPECT_ERROR(arange(0, kInf), RILL_ERROR_SHAPE);
}

RILL_TEST(Creation, IntegerArangeIsExactToTheEndsOfItsType) {
  const Real top = highest_of(kInt64);
  expect_values(arange(INT64_MAX - 2, INT64_MAX), {top - 2, top - 1});
  expect_values(arange(INT64_MIN, INT64_MAX, INT64_MAX), {-top - 1, -1, top - 1});
  expect_values(arange(UINT64_MAX - 2, UINT64_MAX, 1, kUint64), {2 * top - 1, 2 * top});
  expect_values(arange(2, -1, -1, kUint8), {2, 1, 0});
}

RILL_TEST(Creation, LinspaceHitsBothEnds) {
  expect_values(linspace(0, 1, 5), {0, 0.25, 0.5, 0.75, 1});
  expect_values(linspace(0, 1, 4, false), {0, 0.25, 0.5, 0.75});
  expect_values(linspace(2, 3, 1), {2});
  expect_values(linspace(2, 3, 0), {});
  expect_values(linspace(0, Value(2, -4), 3), {0, Value(1, -2), Value(2, -4)});
  expect_values(linspace(-10, 0, 4, true, kInt32), {-10, -7, -4, 0});
  const Array x = linspace(0.1, 0.7, 50);
  expect_near(x, generate(kFloat64, {50}, [](const Shape& i) { return 0.1L + 0.6L * i[0] / 49; }),
              {.relative = 2 * epsilon_of(kFloat64)});
  expect_values(x[Slice({}, {}, 49)], {0.1, 0.7});
  EXPECT_ERROR(linspace(0, 1, -1), RILL_ERROR_ARGUMENT, "count", "-1");
}

RILL_TEST(Creation, EyeOnAnyDiagonal) {
  for (const int64_t k : Shape{0, 1, -2, 4, 5, -3, INT64_MAX, INT64_MIN}) {
    SCOPED_TRACE(k);
    expect_equal(eye(3, 5, k, kFloat32), generate(kFloat32, {3, 5}, [&](const Shape& i) {
                   return i[1] - i[0] == k ? 1 : 0;
                 }));
  }
  expect_shape(eye(0, 3), {0, 3});
}

RILL_TEST(Creation, ViewsOfGeneratorsHaveTheRightPositions) {
  expect_values(arange(10)[Slice(8, 1, -3)] + 1, {9, 6, 3});
  expect_values(matrix_transpose(eye(2, 3, 1, kInt64)) + 1, {1, 1, 2, 1, 1, 2});
  expect_values(arange(2)(kAll, kNewAxis) * 10 + arange(3), {0, 1, 2, 10, 11, 12});
}

}  // namespace rill::test
