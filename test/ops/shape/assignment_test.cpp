// fill, assign and copy, over layouts, sizes and element widths.
#include "support/support.hpp"

namespace rill::test {

RILL_TEST(Assignment, FromEveryLayoutToEveryLayout) {
  for (const Layout to : kAllLayouts) {
    if (to == Layout::kBroadcast) continue;
    for (const Layout from : kAllLayouts) {
      if (!thorough() && to != Layout::kDense && from != Layout::kDense) continue;
      SCOPED_TRACE(std::string(layout_name(from)) + " to " + layout_name(to));
      for (const Shape& shape : {Shape{1, 1}, Shape{33, 65}}) {
        const Input source = make_input(random_values(kInt32, shape, 1), from);
        const Array destination = make_input(iota(kInt32, shape), to).array;
        assign(destination, source.array);
        expect_equal(destination, source.values);
        expect_equal(source.array, source.values);
      }
    }
  }
}

RILL_TEST(Assignment, TransposesOfEveryWidth) {
  for (const DType dtype : types_to_try({kUint8, kComplex128})) {
    for (const Shape& shape : {Shape{67, 131}, Shape{3, 40, 35}}) {
      SCOPED_TRACE(dtype_name(dtype) + describe(shape));
      const Input x = make_input(random_values(dtype, shape, 1, -100, 100), Layout::kTransposed);
      const Array dense = copy(x.array);
      expect_equal(dense, x.values);
      EXPECT_EQ(dense.strides(), empty(shape).strides());
    }
  }
}

RILL_TEST(Assignment, FillTouchesNothingPastEitherEnd) {
  for (const DType dtype : types_to_try({kUint8, kFloat32})) {
    for (const int64_t length : {0, 1, 15, 33, 1025, 65537}) {
      for (const int64_t start : {3, 16}) {
        if (length > 1025 && dtype != kUint8 && dtype != kFloat32) continue;
        SCOPED_TRACE(dtype_name(dtype) + describe(Shape{start, length}));
        const Shape shape = {start + length + 19};
        const Array x = upload({dtype, shape, Values(shape[0])});
        fill(x[Slice(start, start + length)], 1);
        expect_equal(x, generate(dtype, shape, [&](const Shape& i) {
                       return i[0] >= start && i[0] < start + length ? 1 : 0;
                     }));
      }
    }
  }
}

RILL_TEST(Assignment, FillSkipsTheGapsOfAView) {
  const Reference before = iota(kInt32, {5, 6, 7});
  const Array x = upload(before);
  fill(permute_dims(x(Slice(1, 4), Slice({}, {}, -2), Slice(2, {}, 3))), -1);
  expect_equal(x, generate(kInt32, before.shape, [&](const Shape& i) {
                 const bool inside = i[0] >= 1 && i[0] < 4 && i[1] % 2 == 1 && i[2] % 3 == 2;
                 return inside ? Value(-1) : before.at(i);
               }));
}

RILL_TEST(Assignment, FillTakesAnElementOfItsDestination) {
  const Array x = upload(iota(kInt32, {65537}));
  fill(x, x[5] + 1);
  expect_values(x, Values(65537, 6));
  EXPECT_ERROR(fill(x, x), RILL_ERROR_SHAPE, "value");
}

RILL_TEST(Assignment, TheSourceBroadcastsAndConverts) {
  const Array x = empty({2, 2}, kInt32);
  assign(x, array_of(kFloat32, {1.9, -2.9}));
  expect_values(x, {1, -2, 1, -2});
  assign(x, upload({kInt32, {2, 1}, {5, 6}}));
  expect_values(x, {5, 5, 6, 6});
}

RILL_TEST(Assignment, ARefusedOneChangesNothing) {
  const Array x = array_of(kInt8, {1, 2});
  EXPECT_ERROR(assign(x, zeros({3}, kInt8)), RILL_ERROR_SHAPE, "rill_assign", "(2", "(3");
  EXPECT_ERROR(assign(x, zeros({2, 2}, kInt8)), RILL_ERROR_SHAPE);
  EXPECT_ERROR(assign(x, zeros({2}, kComplex64)), RILL_ERROR_TYPE, "complex64", "int8");
  EXPECT_ERROR(fill(x, 128), RILL_ERROR_OVERFLOW, "rill_fill", "128");
  EXPECT_ERROR(fill(scalar(1), 2), RILL_ERROR_ARGUMENT, "destination");
  expect_values(x, {1, 2});
}

}  // namespace rill::test
