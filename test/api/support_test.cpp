// The helpers that the other tests trust must notice what is wrong.
#include <gtest/gtest-spi.h>

#include "support/support.hpp"

namespace rill::test {

RILL_TEST(Support, ExpectationsFailOnWrongArrays) {
  static const auto kMake = [] { return array_of(kFloat32, {0, 2, kInf}); };
  EXPECT_NONFATAL_FAILURE(expect_values(kMake(), {0, 3, kInf}), "at (1): got 2, wanted 3");
  EXPECT_NONFATAL_FAILURE(expect_values(kMake(), {0, 2}), "3 values, wanted 2");
  EXPECT_NONFATAL_FAILURE(expect_values(array_of(kInt8, {1}), {257}), "wanted 257");
  EXPECT_NONFATAL_FAILURE(expect_equal(kMake(), {kFloat64, {3}, {0, 2, kInf}}), "wanted float64");
  EXPECT_NONFATAL_FAILURE(expect_equal(kMake(), {kFloat32, {1, 3}, {0, 2, kInf}}), "(1, 3)");
  EXPECT_NONFATAL_FAILURE(expect_identical(kMake(), {kFloat32, {3}, {-0.0, 2, kInf}}), "-0");
  EXPECT_NONFATAL_FAILURE(expect_near(kMake(), {kFloat32, {3}, {kNan, 2.5, -kInf}}, {0.1}),
                          "3 wrong");
}

RILL_TEST(Support, ExpectationsFailOnWrongErrors) {
  EXPECT_NONFATAL_FAILURE(EXPECT_ERROR(zeros({1}), RILL_ERROR_INDEX), "got RILL_OK");
  EXPECT_NONFATAL_FAILURE(EXPECT_ERROR(zeros({1})[1], RILL_ERROR_INDEX, "abacus"), "abacus");
}

RILL_TEST(Support, LayoutsHaveTheirStridesAndTheSameValues) {
  const Shape strides[] = {{3, 1}, {3, 1}, {7, 2}, {-3, -1}, {1, 2}, {0, 1}, {3, 1}};
  for (const Layout layout : kAllLayouts) {
    SCOPED_TRACE(layout_name(layout));
    const Input x = make_input(iota(kInt32, {2, 3}), layout);
    EXPECT_EQ(x.array.strides(), strides[static_cast<int>(layout)]);
    expect_equal(x.array, x.values);
    expect_values(x.array[1], layout == Layout::kBroadcast ? Values{0, 1, 2} : Values{3, 4, 5});
  }
}

}  // namespace rill::test
