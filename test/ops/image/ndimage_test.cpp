// The filters with SciPy's conventions, and morphology. Python's tests compare them with SciPy.
#include "support/support.hpp"

namespace rill::test {
namespace {

RILL_TEST(Ndimage, KeepsTheTypeOfTheImage) {
  const Array x = array_of(kUint8, {200, 100, 1});
  const Array pair = array_of(kFloat64, {1, 0.5});
  expect_equal(ndimage_correlate(x, pair), {kUint8, {3}, {44, 250, 100}});
  expect_equal(ndimage_convolve1d(x, pair), {kUint8, {3}, {200, 51, 1}});
  expect_equal(ndimage_uniform_filter(x, {2}, {}, {}, {Border::kConstant}, 3, kFloat32),
               {kFloat32, {3}, {101.5, 150, 50.5}});
  expect_equal(ndimage_gaussian_filter(full({4}, 255, kUint8), {1.3}),
               {kUint8, {4}, {255, 255, 255, 255}});
  expect_equal(ndimage_median_filter(x, {3}), {kUint8, {3}, {200, 100, 1}});
  expect_equal(
      ndimage_map_coordinates(x, upload({kFloat64, {1, 2}, {-0.5, 1.5}}), 1, Border::kConstant, 9),
      {kUint8, {2}, {9, 51}});
}

RILL_TEST(Ndimage, TakesABorderForEachAxis) {
  const Array x = upload({kInt32, {2, 3}, {1, 2, 3, 4, 5, 6}});
  expect_values(ndimage_maximum_filter(x, {2}, {}, {}, {}, {Border::kWrap, Border::kConstant}, 9),
                {9, 5, 6, 9, 5, 6});
  EXPECT_ERROR(grey_erosion(x, {2}, {1, 0, 1, 1}, {}, {}, {Border::kWrap, Border::kMirror}),
               RILL_ERROR_ARGUMENT, "borders differ");
  EXPECT_ERROR(grey_erosion(x, {2}, {}, {}, {}, {Border{5}}), RILL_ERROR_ARGUMENT, "border is 5");
  EXPECT_ERROR(grey_erosion(x, {2}, {1, 0}), RILL_ERROR_ARGUMENT, "2 places for a box of 4");
  EXPECT_ERROR(ndimage_uniform_filter(x, {2, 2, 2}), RILL_ERROR_ARGUMENT, "3 values for 2 axes");
}

RILL_TEST(Morphology, ErodesAndDilates) {
  const Array x = array_of(kInt32, {0, 3, 1, 2, 0, 0});
  expect_values(grey_dilation(x, {2}), {3, 3, 2, 2, 0, 0});
  expect_equal(binary_erosion(x), {kBool, {6}, {0, 0, 1, 0, 0, 0}});
  expect_values(binary_dilation(x, {}, {}, 0, array_of(kBool, {0, 1, 1, 1, 1, 1})),
                {0, 1, 1, 1, 1, 1});
  expect_equal(generate_binary_structure(2, 1), {kBool, {3, 3}, {0, 1, 0, 1, 1, 1, 0, 1, 0}});
}

}  // namespace
}  // namespace rill::test
