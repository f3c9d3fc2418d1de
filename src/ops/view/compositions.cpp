// Views that are made of the basic ones: flattening, turning, raising the rank and splitting.
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// From the longest stride to the shortest. Axes that have none keep their places.
Axes axes_by_stride(const Layout& layout) {
  const auto stride = [&](int axis) {
    return layout.shape[axis] > 1 ? std::abs(layout.strides[axis]) : 0;
  };
  Axes order = AxisList().of(layout.rank());
  Axes moving;
  for (const int axis : order) {
    int place = 0;
    while (place < moving.size() && stride(moving[place]) >= stride(axis)) ++place;
    if (stride(axis) != 0) moving.insert(place, axis);
  }
  const int* next = moving.begin();
  for (int& axis : order) axis = stride(axis) != 0 ? *next++ : axis;
  return order;
}

}  // namespace

Array ravel(const Array& x, rill_ravel_order order) {
  Array ordered = order == RILL_RAVEL_K ? permute_dims(x, axes_by_stride(x.layout)) : x;
  const bool is_column_major = !x.layout.is_row_major() && permute_dims(x).layout.is_row_major();
  if (order == RILL_RAVEL_F || (order == RILL_RAVEL_A && is_column_major))
    ordered = permute_dims(x);
  return reshape(ordered, {x.size()},
                 ordered.layout.is_row_major() ? RILL_COPY_IF_NEEDED : RILL_COPY_ALWAYS);
}

Array flipud(const Array& x) { return flip(x, 0); }

Array fliplr(const Array& x) { return flip(x, 1); }

Array rot90(const Array& x, int64_t k, const AxisList& axes) {
  const Axes plane = (axes ? axes : AxisList{0, 1}).of(x.rank());
  if (plane.size() != 2) fail(RILL_ERROR_ARGUMENT, "axes has ", plane.size(), " axes, not two");
  Array turned = x;
  for (int64_t turn = 0; turn < (k & 3); ++turn) {
    turned = swapaxes(flip(turned, plane[1]), plane[0], plane[1]);
  }
  return turned;
}

Array atleast_1d(const Array& x) { return x.rank() < 1 ? x(kNewAxis) : x; }

Array atleast_2d(const Array& x) { return x.rank() < 2 ? atleast_1d(x)(kNewAxis) : x; }

Array atleast_3d(const Array& x) { return x.rank() < 3 ? atleast_2d(x)(kEllipsis, kNewAxis) : x; }

std::vector<Array> split_at(const Array& x, Numbers<int64_t> positions, int32_t axis) {
  std::vector<Array> parts;
  parts.reserve(positions.size() + 1);
  int64_t start = 0;
  for (const int64_t stop : positions)
    parts.push_back(slice(x, axis, std::exchange(start, stop), stop));
  parts.push_back(slice(x, axis, start, INT64_MAX));
  return parts;
}

std::vector<Array> array_split(const Array& x, int64_t sections, int32_t axis,
                               const Request& request) {
  const int64_t length = x.shape()[checked_axis(axis, x.rank())];
  if (sections < 1) fail(RILL_ERROR_ARGUMENT, "sections is ", sections, ", which is not positive");
  request.check_room(sections);
  std::vector<int64_t> positions;
  for (int64_t i = 1; i < sections; ++i) {
    positions.push_back(i * (length / sections) + std::min(i, length % sections));
  }
  return split_at(x, positions, axis);
}

std::vector<Array> split(const Array& x, int64_t sections, int32_t axis, const Request& request) {
  const int64_t length = x.shape()[checked_axis(axis, x.rank())];
  if (sections > 0 && length % sections != 0) {
    fail(RILL_ERROR_SHAPE, "a length of ", length, " does not split into ", sections,
         " equal sections");
  }
  return array_split(x, sections, axis, request);
}

std::vector<Array> unstack(const Array& x, int32_t axis, const Request& request) {
  const int64_t length = x.shape()[checked_axis(axis, x.rank())];
  request.check_room(length);
  std::vector<Array> views;
  views.reserve(length);
  for (int64_t i = 0; i < length; ++i) views.push_back(slice_at(x, axis, i));
  return views;
}

std::vector<Array> broadcast_arrays(std::span<const Array> arrays) {
  Dims shape;
  for (const Array& x : arrays) shape = broadcast_shapes(shape, x.shape());
  std::vector<Array> views;
  for (const Array& x : arrays) {
    if (!x.storage) fail(RILL_ERROR_ARGUMENT, "arrays has a weak scalar, which has no views");
    views.push_back(broadcast_to(x, shape));
  }
  return views;
}

}  // namespace rill::ops
