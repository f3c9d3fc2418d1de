#include "ops/image/picking.hpp"

#include "ops/image/output.hpp"
#include "ops/image/running_windows.hpp"

namespace rill::ops {
namespace {

// One pass over a small square costs less than two over its sides.
constexpr int64_t kFewPlaces = 15;
// Two scans cost less than comparing a longer window's elements.
constexpr int64_t kLongWindowBytes = 768;

int64_t checked_window_rank(std::optional<int64_t> rank, int64_t count) {
  if (!rank) return count / 2;
  if (*rank < -count || *rank >= count) {
    fail(RILL_ERROR_ARGUMENT, "rank is ", *rank, ", and the window has ", count, " elements");
  }
  return *rank < 0 ? *rank + count : *rank;
}

// The least of a box is the least of its lines' least.
Array pick_along_each_axis(Array x, const Window& box, const Request& request) {
  Axes long_axes;
  for (int axis = 0; axis < x.rank(); ++axis) {
    if (box.sizes[axis] > 1) long_axes.push_back(axis);
  }
  for (const int axis : long_axes) {
    Window line(x.shape(), box.border);
    line.kind = box.kind;
    // A longer window meets no other elements.
    const int64_t before = std::min(-box.starts[axis], 2 * x.shape()[axis]);
    const int64_t after = std::min(box.sizes[axis] - 1 + box.starts[axis], 2 * x.shape()[axis]);
    line.sizes[axis] = before + 1 + after;
    line.starts[axis] = -before;
    const bool is_long = line.sizes[axis] * size_of(x.dtype) > kLongWindowBytes && x.size() > 0;
    x = is_long ? running_windows(x, line, axis)
                : slide(x, line, {}, if_final(request, axis == long_axes.back()));
  }
  return x;
}

}  // namespace

Structure::Structure(FilterAxes axes, Numbers<int64_t> lengths, Numbers<uint8_t> places)
    : along(std::move(axes)), sizes(along.each(lengths, "sizes")) {
  along.check_sizes(sizes);
  if (places) set_footprint(places);
}

void Structure::set_footprint(Numbers<uint8_t> places) {
  if (std::ssize(places) != element_count(sizes)) {
    fail(RILL_ERROR_ARGUMENT, "footprint has ", places.size(), " places for a box of ",
         element_count(sizes));
  }
  const int64_t left_out = std::ranges::count(places, 0);
  if (left_out == std::ssize(places)) fail(RILL_ERROR_ARGUMENT, "footprint is all zero");
  if (left_out > 0) footprint.assign(places.begin(), places.end());
}

bool Structure::has_own_place() const {
  const Window window = along.box(sizes);
  int64_t own = 0;
  for (const int axis : along.axes()) own = own * window.sizes[axis] - window.starts[axis];
  return is_whole_box() || footprint[own] != 0;
}

void Structure::reverse() {
  along.reverse_origins(sizes);
  std::ranges::reverse(footprint);
}

Picker::Picker(int kind, Window box) : window_(std::move(box)) { window_.kind = kind; }

Picker::Picker(int kind, const Structure& structure, std::optional<int64_t> rank)
    : Picker(kind, structure.along.box(structure.sizes)) {
  Dims sizes;
  sizes.append(structure.sizes);
  const int64_t places = element_count(sizes);
  if (kind == RILL_WINDOW_RANK && places > INT32_MAX) {
    fail(RILL_ERROR_SHAPE, "sizes is ", sizes, ", and a rank's window has fewer than 2^31 places");
  }
  window_.count = places - std::ranges::count(structure.footprint, 0);
  window_.rank = checked_window_rank(rank, window_.count);
  if (structure.is_whole_box()) return;
  const Array table = upload_values(context(), structure.footprint.data(), RILL_BOOL, sizes);
  footprint_ = spread_over(table, structure.along.axes(), window_.sizes.size());
}

Array Picker::operator()(const Array& x, const Request& request) const {
  check_ordered(x, "x");
  if (footprint_ || window_.kind == RILL_WINDOW_RANK ||
      element_count(window_.sizes) <= kFewPlaces) {
    return slide(strong(x), window_, footprint_, request);
  }
  return pick_along_each_axis(x, window_, request);
}

Array scipy_extreme(int kind, Array x, Structure structure, rill_dtype output,
                    const Request& request) {
  output = output_type(x.dtype, output);
  FilterAxes& along = structure.along;
  if (!is_inexact(x.dtype) && is_float(along.fill().dtype)) {
    // Only in a box does SciPy compare with the fill as it is.
    if (structure.is_whole_box() && is_inexact(output)) {
      x = convert(x, fraction_type(x, output));
    } else {
      along.truncate_fill();
    }
  }
  if (!structure.is_whole_box()) along.sort_as_in_scipy();
  if (!structure.is_whole_box() || !along.borders_differ()) {
    return as_output(Picker(kind, structure)(x, if_final(request, x.dtype == output)), output);
  }
  for (int place = 0; place < along.count(); ++place) {
    const Picker pick(kind, along.line(place, structure.sizes[place]));
    x = as_output(pick(x, if_final(request, place + 1 == along.count() && x.dtype == output)),
                  output);
  }
  return x;
}

}  // namespace rill::ops
