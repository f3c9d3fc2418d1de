// NumPy's indexing. Expected shapes and values follow its rules.
#include "support/variants.hpp"

namespace rill::test {
namespace {

Array mask_of(const Shape& shape, const Values& values) { return upload({kBool, shape, values}); }

}  // namespace

RILL_TEST(Subscript, BasicItemsGiveAView) {
  const Array x = counting({2, 3, 4});
  const Meter meter;
  const Array view = get_item(x, {-1, kNewAxis, kEllipsis, Slice({}, {}, -2)});
  EXPECT_EQ(meter.kernels(), 0);
  EXPECT_TRUE(may_share_memory(view, x));
  expect_equal(view, {kInt64, {1, 3, 2}, {15, 13, 19, 17, 23, 21}});
  set_item(x, {1, 2, 3}, -1);
  expect_values(get_item(view, {0, 2, 0}), {-1});
  EXPECT_ERROR(get_item(x, {}, {.out = x}), RILL_ERROR_ARGUMENT, "out");
}

RILL_TEST(Subscript, IndexAxesStayInPlaceOnlyIfTheyStandTogether) {
  SKIP_UNLESS_THOROUGH();
  const Array x = counting({2, 3, 4});
  const Array i = integers({1, 0, 1});
  const Array column = upload({kInt8, {2, 1}, {0, -1}});
  expect_equal(get_item(x, {kAll, i, i}), {kInt64, {2, 3}, {5, 0, 5, 17, 12, 17}});
  expect_equal(get_item(x, {kAll, i, kEllipsis, i}), {kInt64, {3, 2}, {5, 17, 0, 12, 5, 17}});
  expect_equal(get_item(x, {1, Slice(0, 2), i}), {kInt64, {3, 2}, {13, 17, 12, 16, 13, 17}});
  expect_equal(get_item(x, {0, column, i}), {kInt64, {2, 3}, {1, 0, 1, 9, 8, 9}});
  expect_shape(get_item(x, {kAll, i, kNewAxis, 0}), {3, 2, 1});
  expect_shape(get_item(x, {integers({}), integers({9})}), {0, 4});
  EXPECT_FALSE(may_share_memory(get_item(x, {i[0]}), x));
}

RILL_TEST(Subscript, MasksMixWithOtherItems) {
  SKIP_UNLESS_THOROUGH();
  const Array x = counting({2, 3, 2});
  const Array mask = mask_of({3, 2}, {0, 1, 0, 0, 1, 0});
  expect_equal(get_item(x, {kAll, mask}), {kInt64, {2, 2}, {1, 4, 7, 10}});
  expect_equal(get_item(flip(x, 2), {integers({1, 0}), mask}), {kInt64, {2}, {6, 5}});
  expect_shape(get_item(x, {kAll, scalar(true)}), {2, 1, 3, 2});
  expect_shape(get_item(x, {mask_of({}, {0})}), {0, 2, 3, 2});

  set_item(x, {kAll, mask}, integers({-1, -2}));
  expect_values(x, {0, -1, 2, 3, -2, 5, 6, -1, 8, 9, -2, 11});
  set_item(x, {kAll, mask_of({3}, {1, 0, 1})}, integers({7, 8}));
  expect_values(x, {7, 8, 2, 3, 7, 8, 7, 8, 8, 9, 7, 8});
  set_item(x, {integers({1, 0, 1}), kAll, integers({0, 1, 0})}, counting({1, 3, 1}));
  expect_values(x, {7, 1, 2, 1, 7, 1, 2, 8, 2, 9, 2, 8});
}

RILL_TEST(Subscript, AMaskKeepsRowMajorOrder) {
  const auto expect_positives = [](const Input& x) {
    Reference wanted{x.values.dtype, {}, {}};
    for (const Value value : x.values.values) {
      if (value.real() > 0) wanted.values.push_back(value);
    }
    wanted.shape = {wanted.size()};
    expect_equal(get_item(x.array, {real(x.array) > 0}), wanted);
  };
  for_each_variant({5, 7}, "biufc", expect_positives);
  for (const int64_t length : lengths_to_try()) {
    expect_positives(make_input(random_values(kFloat32, {length}, 1), Layout::kDense));
  }
}

RILL_TEST(Subscript, AMaskIsCountedOnlyOnce) {
  const Array x = array_of(kFloat32, {3, 0, 5, 0});
  const Array mask = mask_of({4}, {1, 0, 1, 0});
  const Meter meter;
  const Array kept = get_item(x, {mask});
  expect_values(kept, {3, 5});
  expect_count(meter.kernels(), 3);  // the count, the positions and the gather
  expect_values(get_item(x, {mask}), {3, 5});
  expect_count(meter.kernels(), 4);
}

RILL_TEST(Subscript, FillingByAMaskNeedsNoCount) {
  const Array x = array_of(kFloat32, {3, -1, 5, -2});
  const Array mask = mask_of({4}, {0, 1, 0, 1});
  const Meter meter;
  set_item(x, {mask}, 0.5);
  expect_count(meter.kernels(), 1);
  expect_count(meter.allocations(), 0);
  expect_values(x, {3, 0.5, 5, 0.5});
}

RILL_TEST(Subscript, BadInputIsRefusedAndWritesNothing) {
  const Array x = counting({2, 3});
  EXPECT_ERROR(get_item(x, {0, 0, 0}), RILL_ERROR_INDEX, "rill_get_item", "3", "(2, 3)");
  EXPECT_ERROR(get_item(x, {kEllipsis, kEllipsis}), RILL_ERROR_INDEX, "ellips");
  EXPECT_ERROR(get_item(x, {0, -4}), RILL_ERROR_INDEX, "-4", "axis 1", "length 3");
  EXPECT_ERROR(get_item(x, {Slice(0, 1, 0)}), RILL_ERROR_ARGUMENT, "step");
  EXPECT_ERROR(get_item(x, {kAll, empty({1})}), RILL_ERROR_TYPE, "items[1]", "float64");
  EXPECT_ERROR(get_item(x, {mask_of({3}, {1, 1, 1})}), RILL_ERROR_INDEX, "(3", "(2");
  EXPECT_ERROR(get_item(x, {counting({2}), counting({3})}), RILL_ERROR_INDEX, "(3", "(2");
  EXPECT_ERROR(get_item(x, std::vector<Item>(31, kNewAxis)), RILL_ERROR_SHAPE, "33");
  EXPECT_ERROR(set_item(x, {counting({2})}, counting({2})), RILL_ERROR_SHAPE, "(2, 3)");
  EXPECT_ERROR(set_item(broadcast_to(x, {2, 2, 3}), {0}, 1), RILL_ERROR_ARGUMENT, "destination");
  const rill_index_item unknown{.kind = 9};
  expect_status(rill_set_item(x.handle(), &unknown, 1, x.handle(), nullptr), RILL_ERROR_ARGUMENT,
                {"kind", "9"});
  expect_values(x, {0, 1, 2, 3, 4, 5});
}

}  // namespace rill::test
