// What rill.hpp adds to the C API.
#include <sstream>

#include "support/support.hpp"

namespace rill::test {

static_assert(dtype_of<bool>() == kBool && dtype_of<int8_t>() == kInt8);
static_assert(dtype_of<uint16_t>() == kUint16 && dtype_of<long long>() == kInt64);
static_assert(dtype_of<std::complex<float>>() == kComplex64);
static_assert(std::is_nothrow_move_constructible_v<Array> && std::is_aggregate_v<Options>);
static_assert(!std::is_constructible_v<Operand, Stream> && !std::is_constructible_v<Index, double>);
static_assert(!std::is_convertible_v<DType, bool> && !std::is_convertible_v<DType, int64_t>);
static_assert(!std::is_convertible_v<bool, Axes> && !std::is_convertible_v<double, Axes>);
static_assert(std::is_convertible_v<int64_t, Axes> && std::is_same_v<Array, rill::v1::Array>);

RILL_TEST(Cpp, CopiesShareAndMovesTransfer) {
  Array a = arange(3);
  const Array b = a;
  EXPECT_NE(a.handle(), b.handle());
  const rill_array handle = a.handle();
  const Array c = std::move(a);
  EXPECT_EQ(c.handle(), handle);
  c[0] = 7;
  expect_values(b, {7, 1, 2});
}

RILL_TEST(Cpp, AssigningToANameRebindsAndToAViewWrites) {
  const Array a = zeros({3}, kInt64);
  Array name = a;
  name = arange(3);
  expect_values(a, {0, 0, 0});
  a[kAll] = name;
  expect_values(a, {0, 1, 2});
  a[Slice(0, 2)] = name[Slice(1, {})];
  expect_values(a, {1, 2, 2});
}

RILL_TEST(Cpp, IndexesAsNumPyDoes) {
  const Array x = upload(iota(kInt64, {2, 3, 4}));
  expect_values(x(1, -1, Slice({}, {}, -2)), {23, 21});
  expect_values(x[{kEllipsis, 1}], {1, 5, 9, 13, 17, 21});
  expect_values(x(0, kEllipsis, Slice(3, {})), {3, 7, 11});
  expect_shape(x(kNewAxis, kAll, 0, kNewAxis), {1, 2, 1, 4});
  expect_shape(x(kEllipsis, kNewAxis), {2, 3, 4, 1});
  expect_shape(x(), {2, 3, 4});
  EXPECT_ERROR(x(0, 0, 0, 0), RILL_ERROR_INDEX, "4 indices", "rank 3");
  EXPECT_ERROR(x(kEllipsis, kEllipsis), RILL_ERROR_INDEX, "ellipsis");
  EXPECT_ERROR(x[2], RILL_ERROR_INDEX, "2");
}

RILL_TEST(Cpp, OperatorsTakeNumbersOnEitherSide) {
  const Array x = from_vector<int64_t>({-7, 2});
  expect_values((10 - x) * 2 + -x, {41, 14});
  expect_values(x / 2, {-3.5, 1});
  expect_values(+x % 4, {1, 2});
  expect_values(((~x & 7) | 8) ^ (1 << (x >> 1 & 1)), {15, 15});
  expect_values((x < 2) * 1 + (x <= 2) * 2 + (x > 2) * 4 + (x >= 2) * 8, {3, 10});
  expect_values((2 == x) * 1 + (x != 2) * 2 + !x * 4, {2, 1});
  expect_values(x * std::complex<double>(0, 1), {Value(0, -7), Value(0, 2)});
}

RILL_TEST(Cpp, InPlaceOperatorsWriteThroughViews) {
  const Array x = from_vector<int64_t>({1, 2, 3});
  x[Slice(1, {})] += 10;
  x[0] -= 4;
  x *= x;
  expect_values(x, {9, 144, 169});
  EXPECT_ERROR(x /= 2, RILL_ERROR_TYPE, "float64", "int64");
  expect_values(x, {9, 144, 169});
}

RILL_TEST(Cpp, MasksAndIndexArraysReadAndWrite) {
  const Array x = from_vector<int64_t>({-1, 2, -3, 4});
  const Array last_first = from_vector<int64_t>({3, 0});
  const Array kept = x(x > 0);
  x(x > 0) = 1;
  expect_values(kept, {2, 4});
  x[x < 0] *= 10;
  expect_values(x, {-10, 1, -30, 1});
  x(last_first) = x(x < 0);
  expect_values(x(last_first) - 1, {-11, -31});
  fill(x(x == 1), 7);
  expect_values(x, {-30, 7, -30, -10});
  const Array grid = reshape(x, {2, 2});
  grid(kAll, grid[0] > 0) = 0;
  expect_values(x, {-30, 0, -30, 0});
  EXPECT_ERROR(x(last_first) /= 2, RILL_ERROR_TYPE, "float64");
  EXPECT_ERROR(x(from_vector<int64_t>({0, 4})) = 5, RILL_ERROR_INDEX, "4");
  expect_values(x, {-30, 0, -30, 0});
  // One that is kept under `auto` would see later writes to x.
  static_assert(!std::is_convertible_v<Selection&, Array>);
  static_assert(!std::is_convertible_v<Selection&, Operand>);
  static_assert(!std::is_assignable_v<Selection&, int>);
}

RILL_TEST(Cpp, BracesMakeArraysThatPrint) {
  const Array x = asarray({{1, 2, 3}, {4, 5, 6.5}});
  std::ostringstream text;
  text << x.T() << ' ' << x((x > 1 && x < 4) || x == 5);
  EXPECT_EQ(text.str(), "[[1.  4. ]\n [2.  5. ]\n [3.  6.5]] [2. 3. 5.]");
  expect_equal(asarray({{1}, {2}}), {kInt32, {2, 1}, {1, 2}});
  expect_equal(asarray({0.5F}), {kFloat32, {1}, {0.5}});
  expect_equal(asarray({1.0, std::complex<double>(0, 2)}), {kComplex128, {2}, {1, Value(0, 2)}});
  expect_shape(asarray({{}, {}}, kBool), {2, 0});
  EXPECT_EQ(format(asarray({INT64_MAX})), "[9223372036854775807]");
  EXPECT_ERROR(asarray({{1, 2}, {3}}), RILL_ERROR_SHAPE, "rows");
}

RILL_TEST(Cpp, AHostViewChecksTypesAndIndices) {
  const Array x = from_vector<float>({1, 2, 3, 4, 5, 6}, {2, 3});
  const HostView<float> host(x.T());
  EXPECT_EQ(host(2, 0), 3);
  EXPECT_EQ(host(0, -1), 4);
  EXPECT_EQ(std::vector(host.begin(), host.end()), (std::vector<float>{1, 4, 2, 5, 3, 6}));
  EXPECT_ERROR(host(0, 2), RILL_ERROR_INDEX, "index 2", "length 2");
  EXPECT_ERROR(host(SIZE_MAX, 0), RILL_ERROR_INDEX, "length 3");
  EXPECT_ERROR(host(0), RILL_ERROR_INDEX, "rank 2");
  EXPECT_ERROR(HostView<double>{x}, RILL_ERROR_TYPE, "float32", "float64");
}

RILL_TEST(Cpp, VectorsGoBothWays) {
  const std::vector<bool> flags = {true, false, true};
  EXPECT_EQ(to_vector<bool>(from_vector(flags)), flags);
  const Array x = from_vector<float>({1.5, 2, 3, 4}, {2, 2});
  expect_equal(x, {kFloat32, {2, 2}, {1.5, 2, 3, 4}});
  EXPECT_EQ(to_vector<int>(x), (std::vector<int>{1, 2, 3, 4}));
  EXPECT_EQ(item<float>(x(1, 0)), 3);
  EXPECT_TRUE(to_vector<float>(from_vector<float>({})).empty());
  EXPECT_ERROR(from_vector<float>({1, 2, 3}, {2, 2}), RILL_ERROR_SHAPE, "3 values", "4");
  EXPECT_ERROR(item<float>(x), RILL_ERROR_SHAPE, "4 elements");
  EXPECT_ERROR(to_vector<float>(x, {.dtype = kFloat64}), RILL_ERROR_ARGUMENT, "float64");
}

RILL_TEST(Cpp, AxesAreAllOneSomeOrNone) {
  const Array x = upload(iota(kFloat32, {2, 3, 4}));
  expect_shape(sum(x), {});
  expect_shape(sum(x, 0), {3, 4});
  expect_shape(sum(x, {0, -1}, true), {1, 3, 1});
  expect_shape(rill::std(x, std::vector<int32_t>()), {2, 3, 4});
}

RILL_TEST(Cpp, AMissingAxisMeansWhatItDoesInNumPy) {
  const Array x = upload({kFloat64, {2, 2}, {1, 2, 3, 4}});
  expect_equal(repeat(x, 2), {kFloat64, {8}, {1, 1, 2, 2, 3, 3, 4, 4}});
  expect_equal(take(matrix_transpose(x), 1), {kFloat64, {}, {3}});
  expect_equal(nancumsum(x), {kFloat64, {4}, {1, 3, 6, 10}});
  expect_equal(nancumprod(x), {kFloat64, {4}, {1, 2, 6, 24}});
  expect_values(cumulative_prod(x[1]), {3, 12});
  EXPECT_ERROR(cumulative_sum(x), RILL_ERROR_AXIS, "cumulative_sum", "rank 2");
  EXPECT_ERROR(cumulative_prod(x), RILL_ERROR_AXIS, "cumulative_prod", "rank 2");
}

RILL_TEST(Cpp, MatrixNormTakesAxesAndLuGivesRows) {
  const Array x = upload({kFloat64, {2, 2}, {1, 2, 3, 4}});
  expect_equal(matrix_norm(x, 0, 1, true, MatrixNorm::kMaxRowSum), {kFloat64, {1, 1}, {7}});
  expect_equal(matrix_norm(x, 1, 0, false, MatrixNorm::kMaxRowSum), {kFloat64, {}, {6}});
  expect_equal(lu_rows(x).rows, {kInt32, {2}, {1, 0}});
}

}  // namespace rill::test
