// Interpolation on a grid whose spacing may be uneven. Each point gathers the values around it, and
// joins them along one axis after another.
#include <functional>
#include <limits>

#include "ops/index.hpp"
#include "ops/index/indexing.hpp"
#include "ops/interpolate.hpp"
#include "ops/interpolate/hermite.hpp"
#include "ops/interpolate/tridiagonal.hpp"
#include "ops/shape.hpp"
#include "ops/signal/lines.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

constexpr int64_t kMostNeighbours = 1 << 16;

int64_t degree_of(rill_grid_method method) {
  if (method == RILL_GRID_METHOD_NEAREST) return 0;
  if (method == RILL_GRID_METHOD_LINEAR) return 1;
  return method == RILL_GRID_METHOD_QUINTIC ? 5 : 3;
}

Array picked_rows(const Array& x, const Array& rows) { return take(x, rows, 0, RILL_INDEX_CLIP); }

std::vector<Array> checked_grid(std::span<const Array> grid, const Array& values,
                                rill_grid_method method) {
  if (grid.empty() || std::ssize(grid) > values.rank()) {
    fail(RILL_ERROR_SHAPE, "the grid has ", grid.size(), " axes, and the values have shape ",
         values.shape());
  }
  if (method == RILL_GRID_METHOD_PCHIP) checked_real(values, "values");
  const int64_t least = degree_of(method) > 1 ? degree_of(method) + 1 : 1;
  std::vector<Array> axes;
  for (int axis = 0; axis < std::ssize(grid); ++axis) {
    const int64_t length = values.shape()[axis];
    if (grid[axis].shape() != Dims{length} || length < least) {
      fail(RILL_ERROR_SHAPE, "axis ", axis, " of the grid has shape ", grid[axis].shape(), " for ",
           length, " values, and this method needs a point for each, and ", least, " or more");
    }
    axes.push_back(stored(convert(checked_real(grid[axis], "grid"), widest_float())));
  }
  return axes;
}

// The B-splines of an odd degree that are not zero at each x, or their derivatives.
struct SplineBasis {
  SplineBasis(const Array& places, const Array& x, int64_t degree, int64_t derivative) {
    // The ends are knots degree + 1 times over, and the points next to them are none.
    const int64_t skipped = (degree + 1) / 2;
    const int64_t last = places.size() - 1;
    first = searchsorted(places(Slice{skipped, -skipped}), x, RILL_SIDE_RIGHT);
    std::vector<Array> knots;
    for (int64_t k = 1 - degree; k <= degree; ++k) {
      const Array place = first + (k + skipped - 1);
      knots.push_back(picked_rows(
          places, degree == 1
                      ? place
                      : where(place < skipped, 0, where(place > last - skipped, last, place))));
    }
    weights = {constant(derivative > degree ? 0 : 1, x.dtype)};
    for (int64_t level = 1; level <= degree; ++level) {
      const bool differentiates = level > degree - derivative;
      std::vector<Array> next(level + 1);
      for (int64_t n = 0; n < level; ++n) {
        const Array& low = knots[degree + n - level];
        const Array& high = knots[degree + n];
        const Array rising = (differentiates ? weak(level) : x - low) / (high - low);
        const Array falling = weights[n] * (differentiates ? -rising : 1 - rising);
        next[n] = n == 0 ? falling : next[n] + falling;
        next[n + 1] = weights[n] * rising;
      }
      weights = next;
    }
  }

  Array first;  // the number of the one that has weights[0]
  std::vector<Array> weights;
};

// The coefficients of the B-splines that meet the rows of a matrix at the places. A row reaches
// degree - 1 columns from the diagonal, so in blocks of that size the system is tridiagonal.
Array fitted_b_splines(const Array& places, const Array& values, int64_t degree) {
  const SplineBasis basis(places, places, degree, 0);
  const Array weights = stack(basis.weights, 1);
  const Array first = computed(basis.first);
  const int64_t length = places.size();
  const int64_t size = degree - 1;
  const int64_t blocks = (length + size - 1) / size;
  const Array row = reshape(iota(blocks * size), {blocks, size, 1});
  const auto band = [&](int64_t shift) {
    const Array column = row - row % size + shift * size + iota(size);
    const Array k = column - picked_rows(first, row);
    const Array entry = picked_rows(flattened(weights), row * (degree + 1) + k);
    return where(row >= length, row == column, where((k >= 0) & (k <= degree), entry, 0));
  };
  const int64_t columns = length_of(values);
  const Array right = pad(values, {0, blocks * size - length, 0, 0});
  const Array found = solve_by_cyclic_reduction(
      {band(-1), band(0), band(1), reshape(right, {blocks, size, columns})});
  return reshape(found, {blocks * size, columns})(Slice{.stop = length});
}

// The neighbours of each point along one axis, and what joins their values, which are matrices with
// a row for each point.
struct Neighbours {
  std::vector<Array> positions;
  std::function<Array(std::span<const Array>)> join;
};

Neighbours nearest_neighbour(const Array& places, const Array& x) {
  Array position = zeros(RILL_INT64, x.shape());
  if (places.size() > 1) {
    const SplineBasis line(places, x, 1, 0);
    position = line.first + (line.weights[1] > 0.5);
  }
  return {{position}, [](std::span<const Array> values) { return values[0]; }};
}

Neighbours spline_neighbours(const Array& places, const Array& x, int64_t degree,
                             int64_t derivative) {
  const SplineBasis basis(places, x, degree, derivative);
  const auto kept = [&](const Array& each) { return degree == 1 ? each : computed(each); };
  const Array first = kept(basis.first);
  Neighbours found;
  std::vector<Array> weights;
  for (int64_t k = 0; k <= degree; ++k) {
    found.positions.push_back(first + k);
    weights.push_back(kept(basis.weights[k])(kAll, kNewAxis));
  }
  found.join = [weights](std::span<const Array> values) {
    Array total = weights[0] * values[0];
    for (size_t k = 1; k < values.size(); ++k) total = total + weights[k] * values[k];
    return total;
  };
  return found;
}

// A monotone cubic depends only on the ends of its piece and on the points beside those.
Neighbours monotone_neighbours(const Array& places, const Array& x) {
  const Array piece = computed(searchsorted(places(Slice{1, -1}), x, RILL_SIDE_RIGHT));
  const int64_t last = places.size() - 1;
  Neighbours found{{maximum(piece - 1, 0), piece, piece + 1, minimum(piece + 2, last)}};
  std::vector<Array> at;
  for (const Array& position : found.positions) {
    at.push_back(picked_rows(places, position)(kAll, kNewAxis));
  }
  found.join = [=](std::span<const Array> y) {
    const auto chord = [&](int k) {
      const Array width = at[k + 1] - at[k];
      return Chord{width, (y[k + 1] - y[k]) / width};
    };
    const auto [before, own, after] = std::array{chord(0), chord(1), chord(2)};
    const Array number = piece(kAll, kNewAxis);
    const Array start =
        where(number == 0, monotone_end_slope(own, after), monotone_slope(before, own));
    const Array end =
        where(number == last - 1, monotone_end_slope(own, before), monotone_slope(own, after));
    const auto [third, second] = hermite_terms(own, start, end);
    const Array distance = x(kAll, kNewAxis) - at[1];
    return computed(((third * distance + second) * distance + start) * distance + y[1]);
  };
  return found;
}

// `row` counts the points of the grid along the axes before this one.
// NOLINTNEXTLINE(misc-no-recursion): once for each axis
Array joined_from(size_t axis, const Array& row, std::span<const Neighbours> neighbours,
                  const Dims& lengths, const Array& table) {
  if (axis == neighbours.size()) return picked_rows(table, row);
  const Array base = row * weak(lengths[static_cast<int>(axis)]);
  std::vector<Array> values;
  for (const Array& position : neighbours[axis].positions) {
    values.push_back(
        joined_from(axis + 1, axis == 0 ? position : base + position, neighbours, lengths, table));
  }
  return neighbours[axis].join(values);
}

}  // namespace

Array grid_coefficients(std::span<const Array> grid, const Array& values, rill_grid_method method) {
  const std::vector<Array> axes = checked_grid(grid, values, method);
  const bool is_spline = method == RILL_GRID_METHOD_CUBIC || method == RILL_GRID_METHOD_QUINTIC;
  if (!is_spline || values.size() == 0) return copy(values);
  Array found = stored(convert(values, widest_like(values.dtype)));
  for (int axis = 0; axis < std::ssize(axes); ++axis) {
    const Array moved = moveaxis(found, axis, 0);
    const Array rows = reshape(moved, {axes[axis].size(), -1});
    found = moveaxis(reshape(fitted_b_splines(axes[axis], rows, degree_of(method)), moved.shape()),
                     0, axis);
  }
  return computed(found);
}

Array interpolate_grid(std::span<const Array> grid, const Array& coefficients, const Array& points,
                       rill_grid_method method, Numbers<int64_t> derivatives, const Array& fill) {
  const std::vector<Array> axes = checked_grid(grid, coefficients, method);
  const auto rank = static_cast<int>(axes.size());
  if (checked_real(points, "points").rank() == 0 || length_of(points) != rank) {
    fail(RILL_ERROR_SHAPE, "points has shape ", points.shape(),
         ", and its last axis must have the ", rank, " coordinates of the grid");
  }
  const bool is_spline = method != RILL_GRID_METHOD_NEAREST && method != RILL_GRID_METHOD_PCHIP;
  if (!derivatives.empty() && (!is_spline || std::ssize(derivatives) != rank)) {
    fail(RILL_ERROR_ARGUMENT, "derivatives are for splines, which take one for each of ", rank,
         " axes");
  }
  if (std::pow(degree_of(method) + 1, rank) > kMostNeighbours) {
    fail(RILL_ERROR_ARGUMENT, "along ", rank, " axes, this method joins more than ",
         kMostNeighbours, " values for each point");
  }
  const Dims lengths = coefficients.layout.axes(0, rank).shape;
  const Dims value_shape = coefficients.layout.axes(rank, coefficients.rank()).shape;
  const Array table =
      reshape(stored(coefficients), {element_count(lengths), element_count(value_shape)});
  const Array rows = reshape(stored(convert(points, widest_float())), {points.size() / rank, rank});

  std::vector<Neighbours> neighbours;
  Array is_outside = weak(false);
  Array is_undefined = weak(false);
  for (int axis = 0; axis < rank; ++axis) {
    const Array& places = axes[axis];
    const Array x = rows(kAll, axis);
    const int64_t derivative =
        derivatives.empty() ? 0 : non_negative(derivatives[axis], "a derivative");
    if (derivative > 0 && places.size() == 1) {
      fail(RILL_ERROR_SHAPE, "axis ", axis, " of the grid has one point, and so no derivative");
    }
    if (method == RILL_GRID_METHOD_NEAREST || places.size() == 1) {
      neighbours.push_back(nearest_neighbour(places, x));
    } else {
      neighbours.push_back(is_spline ? spline_neighbours(places, x, degree_of(method), derivative)
                                     : monotone_neighbours(places, x));
    }
    is_outside = is_outside | (x < places(0)) | (x > places(-1));
    is_undefined = is_undefined | isnan(x);
  }

  const rill_dtype dtype =
      is_inexact(table.dtype) && !is_spline ? table.dtype : widest_like(table.dtype);
  // Differences of integers or of single floats would wrap or round.
  const Array source = method == RILL_GRID_METHOD_PCHIP ? convert(table, widest_float()) : table;
  Dims shape = points.layout.axes(0, points.rank() - 1).shape;
  shape.append(value_shape);
  Array found = convert(joined_from(0, weak(0), neighbours, lengths, source), dtype);
  if (fill) {
    const Array row =
        reshape(stored(convert(fill, dtype)).broadcast_to(value_shape), {length_of(table)});
    found = where(is_outside(kAll, kNewAxis), row, found);
  }
  found = where(is_undefined(kAll, kNewAxis), std::numeric_limits<double>::quiet_NaN(), found);
  return reshape(row_major(found), shape);
}

}  // namespace rill::ops
