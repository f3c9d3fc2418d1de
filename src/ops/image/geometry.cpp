// Affine transforms of images. Places are rounded step by step as in SciPy, since the last bit of
// one on an edge decides between an element and the fill.
#include <cmath>
#include <numbers>

#include "ops/image.hpp"
#include "ops/image/filter_axes.hpp"
#include "ops/image/output.hpp"
#include "ops/image/splines.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

Spline scipy_spline(const Array& x, int32_t order, rill_border border, const Array& cval, bool grid,
                    bool prefilter) {
  const Array fill = fill_from_cval(border == RILL_BORDER_CONSTANT ? cval : Array());
  check_real_fill(fill, x.dtype);
  return {order, border, grid, fill, prefilter};
}

// The maps that leave each element where it is.
std::vector<AxisMap> identity_maps(int rank) {
  std::vector<AxisMap> maps(rank, {std::vector<double>(rank)});
  for (int axis = 0; axis < rank; ++axis) maps[axis].weights[axis] = 1;
  return maps;
}

int64_t checked_image_length(double length, int axis) {
  if (!(length >= 0 && length < 0x1p62)) {
    fail(RILL_ERROR_SHAPE, "the result would have length ", length, " along axis ", axis);
  }
  return static_cast<int64_t>(length);
}

// Exact at multiples of a right angle.
std::pair<double, double> cosine_and_sine(double degrees) {
  int quarters = 0;
  const double rest = std::remquo(degrees, 90.0, &quarters) * (std::numbers::pi / 180);
  std::pair turned(std::cos(rest), std::sin(rest));
  for (int turn = 0; turn < (quarters & 3); ++turn)
    turned = std::pair(-turned.second, turned.first);
  return turned;
}

}  // namespace

Array ndimage_affine_transform(const Array& x, Numbers<double> matrix, Numbers<double> offsets,
                               const Dims& shape, int32_t order, rill_border border,
                               const Array& cval, bool grid, bool prefilter, rill_dtype output) {
  check_spline(x.shape(), order);
  check_spline(shape, order);
  const int rank = x.rank(), columns = shape.size();
  const bool is_whole = std::ssize(matrix) == rank * columns;
  if (!is_whole && (std::ssize(matrix) != rank || columns != rank)) {
    fail(RILL_ERROR_SHAPE, "matrix has ", matrix.size(), " values, for x of shape ", x.shape(),
         " and a result of shape ", shape);
  }
  const std::vector<double> offset = for_each_axis(offsets, rank, "offsets");
  std::vector<AxisMap> maps = identity_maps(rank);
  for (int axis = 0; axis < rank; ++axis) {
    AxisMap& map = maps[axis];
    if (is_whole) {
      map.weights.assign(matrix.begin() + axis * columns, matrix.begin() + (axis + 1) * columns);
      map.start = offset[axis];
    } else if ((map.scale = matrix[axis]) == 0) {
      map.end = offset[axis];
    } else {
      map.start = offset[axis] / map.scale;
    }
  }
  return scipy_spline(x, order, border, cval, grid, prefilter)
      .mapped(x, maps, shape, output_type(x.dtype, output));
}

Array ndimage_shift(const Array& x, Numbers<double> shifts, int32_t order, rill_border border,
                    const Array& cval, bool grid, bool prefilter, rill_dtype output) {
  check_spline(x.shape(), order);
  const std::vector<double> shift = for_each_axis(shifts, x.rank(), "shifts");
  std::vector<AxisMap> maps = identity_maps(x.rank());
  for (int axis = 0; axis < x.rank(); ++axis) maps[axis].start = -shift[axis];
  return scipy_spline(x, order, border, cval, grid, prefilter)
      .mapped(x, maps, x.shape(), output_type(x.dtype, output));
}

Array ndimage_zoom(const Array& x, Numbers<double> factors, int32_t order, rill_border border,
                   const Array& cval, bool grid, bool prefilter, bool spans_cells,
                   rill_dtype output) {
  check_spline(x.shape(), order);
  output = output_type(x.dtype, output);
  const Spline spline = scipy_spline(x, order, border, cval, grid, prefilter);
  const std::vector<double> factor = for_each_axis(factors, x.rank(), "factors");
  if (prefilter && std::ranges::count(factor, 1) == x.rank()) return convert(copy_step(x), output);
  std::vector<AxisMap> maps = identity_maps(x.rank());
  Dims shape = x.shape();
  const int64_t ends = spans_cells ? 0 : 1;
  for (int axis = 0; axis < x.rank(); ++axis) {
    const auto length = static_cast<double>(shape[axis]);
    shape[axis] = checked_image_length(std::nearbyint(length * factor[axis]), axis);
    if (shape[axis] != ends)
      maps[axis].scale = (length - ends) / static_cast<double>(shape[axis] - ends);
    if (spans_cells) maps[axis].end = -(maps[axis].start = 0.5);
  }
  return spline.mapped(x, maps, shape, output);
}

Array ndimage_rotate(const Array& x, double angle, int32_t axis1, int32_t axis2, bool grows,
                     int32_t order, rill_border border, const Array& cval, bool grid,
                     bool prefilter, rill_dtype output) {
  if (x.rank() < 2) fail(RILL_ERROR_SHAPE, "x has shape ", x.shape(), ", with no plane to turn");
  if (!std::isfinite(angle)) fail(RILL_ERROR_ARGUMENT, "angle is ", angle);
  Axes plane = {checked_axis(axis1, x.rank(), "axis1"), checked_axis(axis2, x.rank(), "axis2")};
  if (plane[0] == plane[1]) fail(RILL_ERROR_AXIS, "axis1 and axis2 are both ", plane[0]);
  std::ranges::sort(plane);
  const Dims given = {x.shape()[plane[0]], x.shape()[plane[1]]};
  check_spline(given, order);
  const auto [cosine, sine] = cosine_and_sine(angle);
  std::array<AxisMap, 2> maps = {AxisMap{{cosine, sine}}, AxisMap{{-sine, cosine}}};
  const auto middle = [](int64_t length) { return static_cast<double>(length - 1) / 2; };
  Dims shape = given;
  for (int axis = 0; grows && axis < 2; ++axis) {
    const std::vector<double>& row = maps[axis].weights;
    shape[axis] = checked_image_length(
        std::abs(row[0] * given[0]) + std::abs(row[1] * given[1]) + 0.5, plane[axis]);
  }
  for (int axis = 0; axis < 2; ++axis) {
    const std::vector<double>& row = maps[axis].weights;
    maps[axis].start =
        middle(given[axis]) - (row[0] * middle(shape[0]) + row[1] * middle(shape[1]));
  }
  const Array turned =
      scipy_spline(x, order, border, cval, grid, prefilter)
          .mapped(move_to_end(x, plane), maps, shape, output_type(x.dtype, output));
  return row_major(moveaxis(turned, {-2, -1}, plane));
}

}  // namespace rill::ops
