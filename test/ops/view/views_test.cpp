// Views: what they read, and where they write.
#include "support/support.hpp"

namespace rill::test {
namespace {

// `positions` are the row-major places in the parent of the view's elements, which NumPy gives for
// the same view of arange. Checks the view of a stored and of a pending parent, then a write.
void expect_view(const Shape& parent_shape, FunctionRef<Array(const Array&)> make_view,
                 const Shape& shape, const Values& positions, Where where = Where()) {
  for (const Layout layout : {Layout::kDense, Layout::kPending}) {
    if (layout == Layout::kPending && !thorough()) continue;
    Reference wanted = iota(kInt32, parent_shape);
    const Array parent = make_input(wanted, layout).array;
    const int64_t kernels = stats().kernels_launched;
    const Array view = make_view(parent);
    EXPECT_EQ(stats().kernels_launched, kernels);
    expect_equal(view, {kInt32, shape, positions}, where);

    const Reference written = random_values(kInt32, shape, 1, -1000, -1);
    assign(view, upload(written));
    for (size_t i = 0; i < positions.size(); ++i) {
      wanted.values.at(static_cast<size_t>(positions[i].real())) = written.values[i];
    }
    expect_equal(parent, wanted, where);
  }
}

#define VIEW(expression) [&](const Array& x) { return expression; }

// Python's range(length)[start:stop:step], by walking it.
Values python_slice(int64_t length, int64_t start, int64_t stop, int64_t step) {
  if (start < 0) start += length;
  if (stop < 0) stop += length;
  Values positions;
  for (int64_t i = step > 0 ? std::max<int64_t>(start, 0) : std::min(start, length - 1);
       i >= 0 && i < length && (step > 0 ? i < stop : i > stop); i += step) {
    positions.emplace_back(i);
  }
  return positions;
}

}  // namespace

RILL_TEST(Views, SlicesWrapAndClampAsPythonsDo) {
  const Array x = upload(iota(kInt32, {5}));
  const Shape bounds = {INT64_MIN, -6, -5, -2, -1, 0, 1, 4, 5, 6, INT64_MAX};
  for (const int64_t start : bounds) {
    for (const int64_t stop : bounds) {
      for (const int64_t step : {-7, -2, -1, 1, 3, 7}) {
        ASSERT_TRUE(expect_values(x[Slice(start, stop, step)], python_slice(5, start, stop, step)))
            << describe(Shape{start, stop, step});
      }
    }
  }
  expect_values(x[Slice({}, {}, -2)][Slice(1, {}, INT64_MAX)], {2});
  expect_values(x[Slice({}, {}, INT64_MIN)], {4});
}

RILL_TEST(Views, SliceAndSelect) {
  expect_view({3, 4}, VIEW(x(Slice(1, {}), Slice({}, {}, -2))), {2, 2}, {7, 5, 11, 9});
  expect_view({3, 4}, VIEW(x(kAll, -1)), {3}, {3, 7, 11});
  expect_view({3, 4}, VIEW(x(1, 2)), {}, {6});
  expect_view({3, 4}, VIEW(x(kAll, Slice(2, 2))), {3, 0}, {});
  EXPECT_ERROR(slice_at(zeros({3}), 0, 3), RILL_ERROR_INDEX, "3");
  EXPECT_ERROR(slice_at(zeros({0}), 0, 0), RILL_ERROR_INDEX);
  EXPECT_ERROR(slice_at(zeros({}), 0, 0), RILL_ERROR_AXIS);
  EXPECT_ERROR(slice(zeros({3}), -2, kAll), RILL_ERROR_AXIS, "-2");
}

RILL_TEST(Views, Permutations) {
  const Values last_first = {0, 3, 6, 9, 1, 4, 7, 10, 2, 5, 8, 11};
  expect_view({2, 2, 3}, VIEW(permute_dims(x, {-1, 0, 1})), {3, 2, 2}, last_first);
  expect_view({2, 2, 3}, VIEW(moveaxis(x, 2, 0)), {3, 2, 2}, last_first);
  expect_view({2, 2, 3}, VIEW(moveaxis(x, {1, 0}, {-1, 1})), {3, 2, 2}, last_first);
  expect_view({2, 2, 3}, VIEW(permute_dims(x)), {3, 2, 2}, {0, 6, 3, 9, 1, 7, 4, 10, 2, 8, 5, 11});
  expect_view({1, 2, 3}, VIEW(matrix_transpose(x)), {1, 3, 2}, {0, 3, 1, 4, 2, 5});
  const Array x = zeros({2, 3});
  EXPECT_ERROR(permute_dims(x, {0, -2}), RILL_ERROR_AXIS);
  EXPECT_ERROR(permute_dims(x, {0, 2}), RILL_ERROR_AXIS, "2");
  EXPECT_ERROR(permute_dims(x, 0), RILL_ERROR_AXIS);
  EXPECT_ERROR(moveaxis(x, {0, 1}, {1, 1}), RILL_ERROR_AXIS);
  EXPECT_ERROR(matrix_transpose(x[0]), RILL_ERROR_SHAPE);
}

RILL_TEST(Views, Flips) {
  expect_view({2, 3}, VIEW(flip(x)), {2, 3}, {5, 4, 3, 2, 1, 0});
  expect_view({2, 3}, VIEW(flip(x, -1)), {2, 3}, {2, 1, 0, 5, 4, 3});
  expect_view({2, 0}, VIEW(flip(x)), {2, 0}, {});
  EXPECT_EQ(flip(empty({2, 3}), 0).strides(), (Shape{-3, 1}));
  EXPECT_ERROR(flip(zeros({2}), {0, 0}), RILL_ERROR_AXIS);
}

RILL_TEST(Views, SqueezeAndExpand) {
  expect_view({1, 2, 1}, VIEW(squeeze(x)), {2}, {0, 1});
  expect_view({1, 2, 1}, VIEW(squeeze(x, -1)), {1, 2}, {0, 1});
  expect_view({2}, VIEW(expand_dims(x, {-1, 0})), {1, 2, 1}, {0, 1});
  EXPECT_ERROR(squeeze(zeros({1, 2}), 1), RILL_ERROR_SHAPE, "2");
  EXPECT_ERROR(expand_dims(zeros({2}), 2), RILL_ERROR_AXIS, "2");
}

RILL_TEST(Views, Diagonals) {
  expect_view({3, 4}, VIEW(diagonal(x)), {3}, {0, 5, 10});
  expect_view({3, 4}, VIEW(diagonal(x, 2)), {2}, {2, 7});
  expect_view({3, 4}, VIEW(diagonal(x, -1)), {2}, {4, 9});
  expect_view({3, 4}, VIEW(diagonal(x, 1, 1, 0)), {2}, {4, 9});
  expect_view({3, 4}, VIEW(diagonal(flip(x, 1))), {3}, {3, 6, 9});
  expect_view({2, 3, 2}, VIEW(diagonal(x, 0, 0, 2)), {3, 2}, {0, 7, 2, 9, 4, 11});
  for (const int64_t offset : Shape{4, -3, INT64_MAX, INT64_MIN}) {
    expect_view({3, 4}, VIEW(diagonal(x, offset)), {0}, {});
  }
  EXPECT_ERROR(diagonal(zeros({2, 2}), 0, 1, -1), RILL_ERROR_AXIS);
}

RILL_TEST(Views, ReshapeIsAViewWherePossible) {
  expect_view({6}, VIEW(reshape(x, {-1, 2})), {3, 2}, {0, 1, 2, 3, 4, 5});
  expect_view({2, 3}, VIEW(reshape(flip(x), {6})), {6}, {5, 4, 3, 2, 1, 0});
  expect_view({2, 4}, VIEW(reshape(x(kAll, Slice({}, {}, 2)), {4})), {4}, {0, 2, 4, 6});
  expect_view({2, 5}, VIEW(reshape(x(kAll, Slice(1, {})), {2, 1, 2, 2})), {2, 1, 2, 2},
              {1, 2, 3, 4, 6, 7, 8, 9});
  expect_view({1, 1}, VIEW(reshape(x, {})), {}, {0});
  expect_view({0, 3}, VIEW(reshape(x, {5, 0})), {5, 0}, {});
}

RILL_TEST(Views, ReshapeCopiesOnlyAsItsModeAllows) {
  const Array x = upload(iota(kInt32, {2, 3}));
  const Array flat = reshape(matrix_transpose(x), {6});
  const Array forced = reshape(x, {6}, Copy::kAlways);
  fill(x, 9);
  expect_values(flat, {0, 3, 1, 4, 2, 5});
  expect_values(forced, {0, 1, 2, 3, 4, 5});
  EXPECT_ERROR(reshape(matrix_transpose(x), {6}, Copy::kNever), RILL_ERROR_SHAPE, "copy");
  EXPECT_ERROR(reshape(x, {4}), RILL_ERROR_SHAPE, "(2, 3)", "(4");
  EXPECT_ERROR(reshape(x, {4, -1}), RILL_ERROR_SHAPE);
  EXPECT_ERROR(reshape(x, {-1, -1}), RILL_ERROR_SHAPE);
  EXPECT_ERROR(reshape(x, {-2, -3}), RILL_ERROR_SHAPE);
  EXPECT_ERROR(reshape(zeros({0}), {0, -1}), RILL_ERROR_SHAPE);
}

RILL_TEST(Views, ABroadcastFollowsItsParentAndRefusesWrites) {
  const Array x = upload(iota(kInt32, {2, 1}));
  const Array wide = broadcast_to(x, {2, 2, 3});
  EXPECT_EQ(wide.strides(), (Shape{0, 1, 0}));
  EXPECT_FALSE(wide.is_writable());
  EXPECT_ERROR(wide += 1, RILL_ERROR_ARGUMENT);
  EXPECT_ERROR(fill(wide[0], 1), RILL_ERROR_ARGUMENT, "destination");
  x[0] = 5;
  expect_values(wide, {5, 5, 5, 1, 1, 1, 5, 5, 5, 1, 1, 1});
  expect_shape(broadcast_to(x, {2, 0}), {2, 0});
  EXPECT_ERROR(broadcast_to(x, {3, 3}), RILL_ERROR_SHAPE, "(2, 1)", "(3, 3)");
  EXPECT_ERROR(broadcast_to(x, {2}), RILL_ERROR_SHAPE);
}

RILL_TEST(Views, PartsOfComplexNumbers) {
  for (const DType dtype : types_to_try({kComplex64}, "c")) {
    const Array z = array_of(dtype, {Value(1, 2), Value(3, 4), Value(5, 6)});
    const DType part = dtype == kComplex64 ? kFloat32 : kFloat64;
    expect_equal(real(z), {part, {3}, {1, 3, 5}});
    expect_equal(imag(flip(z)), {part, {3}, {6, 4, 2}});
    expect_equal(imag(z + z)[Slice(1, {})] + 1, {part, {2}, {9, 13}});
    real(z)[0] = 7;
    imag(z[Slice(1, {})]) += 10;
    expect_values(z, {Value(7, 2), Value(3, 14), Value(5, 16)});
  }
}

RILL_TEST(Views, PartsOfRealNumbers) {
  expect_view({2}, VIEW(real(x)), {2}, {0, 1});
  expect_view({2}, VIEW(conj_view(x)), {2}, {0, 1});
  const Array nothing = imag(array_of(kInt32, {1, 2}));
  expect_equal(nothing, {kInt32, {2}, {0, 0}});
  EXPECT_FALSE(nothing.is_writable());
  EXPECT_ERROR(nothing[0] = 1, RILL_ERROR_ARGUMENT);
}

RILL_TEST(Views, AConjugateViewConjugatesBothWays) {
  const Array z = array_of(kComplex64, {Value(1, 2), Value(3, 4)});
  const Meter meter;
  const Array view = conj_view(z);
  synchronize();
  EXPECT_EQ(meter.allocations(), 0);
  expect_values(view, {Value(1, -2), Value(3, -4)});
  expect_values(conj_view(view), {Value(1, 2), Value(3, 4)});
  expect_values(view * z, {5, 25});
  expect_values(sum(view), {Value(4, -6)});
  expect_values(ascontiguousarray(view), {Value(1, -2), Value(3, -4)});
  expect_values(imag(view), {-2, -4});
  view[0] = Value(5, 6);
  expect_values(z, {Value(5, -6), Value(3, 4)});
  view += Value(0, 1);
  expect_values(z, {Value(5, -7), Value(3, 3)});
  imag(view)[1] = 8;
  expect_values(z, {Value(5, -7), Value(3, -8)});
  assign(z, view);
  expect_values(z, {Value(5, 7), Value(3, 8)});
  upload({kComplex64, {2}, {Value(1, 1), Value(2, 2)}}, {.out = view});
  expect_values(z, {Value(1, -1), Value(2, -2)});
}

RILL_TEST(Views, AnAdjointTransposesAndConjugates) {
  const Array z =
      upload({kComplex64, {2, 2}, {Value(1, 1), Value(2, 2), Value(3, 3), Value(4, 4)}});
  expect_values(adjoint(z), {Value(1, -1), Value(3, -3), Value(2, -2), Value(4, -4)});
  z += adjoint(z);
  expect_values(z, {2, Value(5, -1), Value(5, 1), 8});
}

RILL_TEST(Views, AViewKeepsItsMemoryAlive) {
  const Array row = upload(iota(kInt32, {2, 3}))[1];
  const Array reuses_the_block = upload(random_values(kInt32, {2, 3}, 1));
  expect_values(row, {3, 4, 5});
}

RILL_TEST(Views, SharingIsReported) {
  const Array x = empty({6});
  EXPECT_TRUE(may_share_memory(x, flip(x)));
  EXPECT_TRUE(may_share_memory(x[Slice(0, 4)], x[Slice(3, 6)]));
  EXPECT_TRUE(may_share_memory(x, ascontiguousarray(x)));
  EXPECT_FALSE(may_share_memory(x[Slice(0, 3)], x[Slice(3, 6)]));
  EXPECT_FALSE(may_share_memory(x, ascontiguousarray(flip(x))));
  EXPECT_FALSE(may_share_memory(x, copy(x)));
}

}  // namespace rill::test
