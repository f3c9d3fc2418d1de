// Deleting and inserting, and what else is composed of sorts.
#include "support/variants.hpp"

namespace rill::test {

RILL_TEST(Editing, DeletesByPositionMaskAndSlice) {
  const Array x = integers({10, 11, 12, 13});
  expect_values(delete_at(x, -1, 0), {10, 11, 12});
  expect_values(delete_at(x, integers({2, 0, 2}), 0), {11, 13});
  expect_values(delete_at(x, x > 10, 0), {10});
  expect_values(delete_slice(x, 0, 2, 0, -1), {10, 13});
  expect_values(delete_slice(x, 0, -1, INT64_MIN, -2), {10, 12});
  EXPECT_ERROR(delete_at(x, UINT64_MAX, 0), RILL_ERROR_INDEX, "length 4");
}

RILL_TEST(Editing, InsertsBeforeEachPosition) {
  const Array x = integers({10, 11});
  expect_values(insert(x, 1, integers({7, 8}), 0), {10, 7, 8, 11});
  expect_values(insert(x, 2, 7, 0), {10, 11, 7});
  expect_values(insert(x, integers({2, 0, -2}), integers({1, 2, 3}), 0), {2, 3, 10, 11, 1});
  EXPECT_ERROR(insert(x, integers({0, 3}), 7, 0), RILL_ERROR_INDEX, "length 2");
}

RILL_TEST(SortCompositions, SeveralKeysPartitionsAndPercentiles) {
  const Array x = integers({30, 10, 20});
  expect_values(lexsort({x, integers({1, 1, 0})}), {2, 1, 0});
  expect_values(partition(x, {1}), {10, 20, 30});
  expect_values(argpartition(x, {-1}), {1, 2, 0});
  expect_values(percentile(x, 25), {15});
  expect_values(nanpercentile(array_of(kFloat64, {1, kNan, 3}), integers({0, 50})), {1, 2});
  EXPECT_ERROR(partition(x, {3}), RILL_ERROR_ARGUMENT, "kth has 3");
  EXPECT_ERROR(percentile(x, 101), RILL_ERROR_ARGUMENT, "q has 101", "100");
}

}  // namespace rill::test
