// Finding positions, and converting between them and coordinates.
#include "support/variants.hpp"

namespace rill::test {

RILL_TEST(Positions, OfNonzeroElements) {
  const Array x = reshape(integers({0, 5, 0, 7}), {2, 2});
  expect_values(flatnonzero(x), {1, 3});
  expect_equal(argwhere(x), {kInt64, {2, 2}, {0, 1, 1, 1}});
  expect_shape(argwhere(scalar(2)), {1, 0});
  expect_values(extract(x, x + 1), {6, 8});
  expect_equal(compress(integers({0, 1}), x, 1), {kInt64, {2, 1}, {5, 7}});
  EXPECT_ERROR(compress(x, x, 0), RILL_ERROR_SHAPE, "condition", "(2, 2)");
}

RILL_TEST(Positions, ToCoordinatesAndBack) {
  const std::vector<Array> coordinates = unravel_index(integers({5, 1}), {2, 3});
  expect_values(coordinates.at(0), {1, 0});
  expect_values(coordinates.at(1), {2, 1});
  expect_values(ravel_multi_index(coordinates, {2, 4}), {6, 1});
  expect_values(unravel_index(scalar(INT64_MAX - 1), {1, INT64_MAX}).at(0), {0});
  EXPECT_ERROR(unravel_index(scalar(6), {2, 3}), RILL_ERROR_ARGUMENT, "out of range", "(2, 3)");
  EXPECT_ERROR(ravel_multi_index(coordinates, {2}), RILL_ERROR_SHAPE, "2 indices");
}

RILL_TEST(Positions, OfTrianglesGridsAndBins) {
  expect_values(tril_indices(2, 3).rows, {0, 1, 1});
  expect_values(triu_indices(2, 3, 1).columns, {1, 2, 2});
  expect_values(triu_indices(2, 1, INT64_MIN).rows, {0, 1});
  expect_values(diag_indices(2, 3).at(2), {0, 1});
  const std::vector<Array> grid = ix({integers({4, 2}), array_of(kBool, {0, 1, 1})});
  expect_equal(grid.at(0), {kInt64, {2, 1}, {4, 2}});
  expect_equal(grid.at(1), {kInt64, {1, 2}, {1, 2}});
  expect_values(digitize(integers({0, 1, 5}), integers({3, 1})), {2, 1, 0});
}

}  // namespace rill::test
