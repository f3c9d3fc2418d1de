// Views that are made of the basic ones.
#include "support/variants.hpp"

namespace rill::test {

RILL_TEST(ComposedViews, TurnFlattenAndRaise) {
  const Array x = counting({2, 3});
  expect_equal(rot90(x), {kInt64, {3, 2}, {2, 5, 1, 4, 0, 3}});
  expect_values(rot90(x, -1), {3, 0, 4, 1, 5, 2});
  expect_values(flipud(fliplr(x)), {5, 4, 3, 2, 1, 0});
  expect_values(ravel(x, RavelOrder::kF), {0, 3, 1, 4, 2, 5});
  EXPECT_TRUE(may_share_memory(ravel(swapaxes(x, 0, -1), RavelOrder::kK), x));
  EXPECT_FALSE(may_share_memory(ravel(x(kAll, 0)), x));
  expect_shape(atleast_1d(x(0, 0)), {1});
  expect_shape(atleast_2d(x[0]), {1, 3});
  expect_shape(atleast_3d(x[0]), {1, 3, 1});
  EXPECT_ERROR(rot90(x, 1, 0), RILL_ERROR_ARGUMENT, "not two");
}

RILL_TEST(ComposedViews, SplitsCoverTheAxis) {
  const Array x = counting({7});
  expect_values(array_split(x, 3).at(1), {3, 4});
  expect_values(split_at(x, {2, -1}).at(1), {2, 3, 4, 5});
  EXPECT_EQ(split(counting({80}), 40).size(), 40U);
  EXPECT_ERROR(split(x, 2), RILL_ERROR_SHAPE, "7", "2 equal");
  rill_array part = 0;
  expect_status(rill_array_split(&part, 1, x.handle(), INT64_MAX, 0, nullptr), RILL_ERROR_ARGUMENT,
                {"capacity is 1"});
}

}  // namespace rill::test
