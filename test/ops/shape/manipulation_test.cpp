// Joining, repeating and rearranging.
#include "support/variants.hpp"

namespace rill::test {
namespace {

// x with its elements at the given rows and columns, or zero where either is -1.
Reference picked(const Reference& x, const Shape& rows, const Shape& columns) {
  return generate(x.dtype, {std::ssize(rows), std::ssize(columns)}, [&](const Shape& i) {
    return rows[i[0]] < 0 || columns[i[1]] < 0 ? Value() : x.at({rows[i[0]], columns[i[1]]});
  });
}

}  // namespace

RILL_TEST(Manipulation, RearrangesEveryTypeAndLayout) {
  for_each_variant({2, 3}, "biufc", [](const Input& input) {
    const auto& [x, values] = input;
    expect_equal(concat({x, x(kAll, Slice(0, 0)), x}, -1),
                 picked(values, {0, 1}, {0, 1, 2, 0, 1, 2}));
    expect_equal(tile(x, {2, 1}), picked(values, {0, 1, 0, 1}, {0, 1, 2}));
    expect_equal(repeat(x, integers({2, 0, 1}), 1), picked(values, {0, 1}, {0, 0, 2}));
    expect_equal(roll(x, {3, -1}, {0, 1}), picked(values, {1, 0}, {1, 2, 0}));
    expect_equal(pad(x, {0, 1, 5, 2}, Pad::kReflect),
                 picked(values, {0, 1, 0}, {1, 0, 1, 2, 1, 0, 1, 2, 1, 0}));
    if (!thorough()) return;
    expect_equal(repeat(x, 2, 0), picked(values, {0, 0, 1, 1}, {0, 1, 2}));
    expect_equal(pad(x, {1, 0, 0, 2}), picked(values, {-1, 0, 1}, {0, 1, 2, -1, -1}));
    expect_equal(pad(x, {2, 1}, Pad::kEdge), picked(values, {0, 0, 0, 1, 1}, {0, 0, 0, 1, 2, 2}));
    expect_equal(pad(x, {3, 0}, Pad::kSymmetric),
                 picked(values, {1, 1, 0, 0, 1}, {2, 1, 0, 0, 1, 2}));
    expect_equal(pad(x, {0, 3}, Pad::kWrap), picked(values, {0, 1, 0, 1, 0}, {0, 1, 2, 0, 1, 2}));
  });
}

RILL_TEST(Manipulation, ConcatAndStackPromote) {
  SKIP_UNLESS_THOROUGH();
  const Array a = array_of(kInt8, {-1, 2});
  const Array b = array_of(kUint8, {200, 4});
  expect_equal(concat({a, b}), {kInt16, {4}, {-1, 2, 200, 4}});
  expect_equal(stack({a, b}, -1, {.dtype = kFloat32}), {kFloat32, {2, 2}, {-1, 200, 2, 4}});
  expect_equal(stack({a[0], scalar(5)}), {kInt8, {2}, {-1, 5}});
  concat({a[Slice(1, 2)], a[Slice(0, 1)]}, 0, {.out = a});
  expect_values(a, {2, -1});
}

RILL_TEST(Manipulation, UnstackAndBroadcastArraysGiveViews) {
  const Array x = counting({2, 3});
  const std::vector<Array> columns = unstack(x, -1);
  ASSERT_EQ(columns.size(), 3U);
  EXPECT_TRUE(may_share_memory(columns[2], x));
  expect_values(columns[2], {2, 5});
  EXPECT_TRUE(unstack(empty({0, 2})).empty());
  const std::vector<Array> views = broadcast_arrays({x, x[1]});
  EXPECT_TRUE(views[0].is_writable());
  EXPECT_FALSE(views[1][0].is_writable());
  expect_equal(views[1], {kInt64, {2, 3}, {3, 4, 5, 3, 4, 5}});
}

RILL_TEST(Manipulation, GridsTrianglesAndDifferences) {
  SKIP_UNLESS_THOROUGH();
  const std::vector<Array> lines = {integers({1, 2, 3}), array_of(kFloat32, {7, 8})};
  expect_equal(meshgrid(lines)[0], {kInt64, {2, 3}, {1, 2, 3, 1, 2, 3}});
  expect_equal(meshgrid(lines, Grid::kIj)[1], {kFloat32, {3, 2}, {7, 8, 7, 8, 7, 8}});

  const Array m = upload({kFloat32, {1, 2, 3}, {1, kNan, 3, 4, 5, 6}});
  expect_equal(tril(m), {kFloat32, {1, 2, 3}, {1, 0, 0, 4, 5, 0}});
  expect_values(triu(m, 1), {0, kNan, 3, 0, 0, 6});
  expect_values(tril(m, INT64_MIN), Values(6));

  const Array squares = integers({1, 4, 9, 16});
  expect_values(diff(squares, 0, 2), {2, 2});
  expect_values(diff(squares, 0, 1, 0.5, integers({20, 30})), {0.5, 3, 5, 7, 4, 10});
  expect_equal(diff(array_of(kBool, {1, 0, 0})), {kBool, {2}, {1, 0}});
  expect_shape(diff(squares, 0, INT64_MAX), {0});
  expect_values(diff(pow(integers({-1}), counting({61})), 0, 60), {0x1p60});
}

RILL_TEST(Manipulation, EdgesOfShapes) {
  SKIP_UNLESS_THOROUGH();
  const Array x = counting({2, 3});
  expect_equal(roll(matrix_transpose(x), {INT64_MIN}), {kInt64, {3, 2}, {1, 4, 2, 5, 0, 3}});
  expect_shape(roll(empty({0, 2}), {1}, 0), {0, 2});
  EXPECT_FALSE(may_share_memory(roll(x, {0}), x));
  expect_shape(tile(x, {2, 0, 1}), {2, 0, 3});
  expect_values(tile(x, Shape(32, 1)), {0, 1, 2, 3, 4, 5});
  expect_shape(repeat(x, integers({0, 0}), 0), {0, 3});
  expect_values(pad(empty({0}), {1}, Pad::kConstant, 2.5), {2.5, 2.5});
  expect_values(pad(integers({4}), {2}, Pad::kReflect), {4, 4, 4, 4, 4});
}

RILL_TEST(Manipulation, BadInputIsRefused) {
  const Array x = counting({2, 3});
  EXPECT_ERROR(concat({}), RILL_ERROR_ARGUMENT, "rill_concat", "0");
  EXPECT_ERROR(concat({x, counting({2, 4})}), RILL_ERROR_SHAPE, "arrays[1]", "(2, 4)", "(2, 3)");
  EXPECT_ERROR(stack({x, x}, 3), RILL_ERROR_AXIS, "3");
  EXPECT_ERROR(unstack(x, 2), RILL_ERROR_AXIS, "2");
  EXPECT_ERROR(broadcast_arrays({x, counting({2})}), RILL_ERROR_SHAPE, "(2, 3)");
  EXPECT_ERROR(meshgrid({x}), RILL_ERROR_SHAPE, "(2, 3)");
  EXPECT_ERROR(tile(x, {-1}), RILL_ERROR_ARGUMENT, "repetitions", "-1");
  EXPECT_ERROR(tile(x, {INT64_MAX}), RILL_ERROR_SHAPE, "overflow");
  EXPECT_ERROR(repeat(x, -2), RILL_ERROR_ARGUMENT, "repeats", "-2");
  EXPECT_ERROR(repeat(x, integers({1, -3}), 0), RILL_ERROR_ARGUMENT, "-3");
  EXPECT_ERROR(repeat(x, counting({3}), 0), RILL_ERROR_SHAPE, "repeats", "length 2");
  EXPECT_ERROR(roll(x, {1}, 2), RILL_ERROR_AXIS, "2");
  EXPECT_ERROR(pad(x, {1, 2, 3}), RILL_ERROR_ARGUMENT, "widths", "3");
  EXPECT_ERROR(pad(x, {-1}), RILL_ERROR_ARGUMENT, "widths", "-1");
  EXPECT_ERROR(pad(x, {1}, Pad::kEdge, 1), RILL_ERROR_ARGUMENT, "value");
  EXPECT_ERROR(pad(empty({0}), {1}, Pad::kWrap), RILL_ERROR_SHAPE, "axis 0");
  EXPECT_ERROR(tril(sum(x)), RILL_ERROR_SHAPE, "()");
  EXPECT_ERROR(diff(x, 0, -1), RILL_ERROR_ARGUMENT, "-1");
  EXPECT_ERROR(diff(x, 0, 1, counting({1, 2})), RILL_ERROR_SHAPE, "prepend", "(1, 2)");
}

}  // namespace rill::test
