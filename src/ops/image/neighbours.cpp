#include "ops/image/neighbours.hpp"

namespace rill::ops {

std::vector<uint8_t> neighbour_footprint(int rank, int connectivity) {
  if (rank < 0 || rank > RILL_DISTANCE_MOST_AXES) {
    fail(RILL_ERROR_SHAPE, "a structure of neighbours has 0 to ", RILL_DISTANCE_MOST_AXES,
         " axes, and the rank is ", rank);
  }
  std::vector<uint8_t> places(element_count(Dims(rank, 3)));
  for (size_t place = 0; place < places.size(); ++place) {
    int differing = 0;
    size_t digits = place;
    for (int axis = 0; axis < rank; ++axis, digits /= 3) differing += digits % 3 != 1 ? 1 : 0;
    places[place] = differing <= std::max(connectivity, 1) ? 1 : 0;
  }
  return places;
}

Array byte_mask(const Array& mask) {
  const Array bytes = size_of(mask.dtype) == 1 ? mask : convert(mask, RILL_BOOL);
  return row_major(stored(bytes));
}

std::vector<Array> coordinates_of(Array positions, const Dims& shape) {
  std::vector<Array> coordinates(shape.size());
  for (int axis = shape.size() - 1; axis > 0; --axis) {
    const Array above = floor_divide(positions, shape[axis]);
    coordinates[axis] = std::exchange(positions, above) - above * shape[axis];
  }
  coordinates[0] = positions;
  return coordinates;
}

Neighbours Neighbours::of(const Array& x, Numbers<uint8_t> footprint, int connectivity) {
  Neighbours neighbours{AxisList().of(x.rank()), neighbour_footprint(x.rank(), connectivity)};
  if (!footprint) return neighbours;
  if (footprint.size() != neighbours.places.size()) {
    fail(RILL_ERROR_SHAPE, "footprint has ", footprint.size(), " places, and x of shape ",
         x.shape(), " takes ", neighbours.places.size());
  }
  std::ranges::transform(footprint, neighbours.places.begin(),
                         [](uint8_t place) { return place != 0; });
  return neighbours;
}

bool Neighbours::can_walk(const Dims& shape) {
  return shape.size() >= 1 && shape.size() <= RILL_DISTANCE_MOST_AXES &&
         element_count(shape) <= INT32_MAX;
}

bool Neighbours::is_symmetric() const {
  return std::equal(places.begin(), places.end(), places.rbegin(),
                    [](uint8_t a, uint8_t b) { return (a != 0) == (b != 0); });
}

void Neighbours::walk(rill_distance_attributes attributes, const PrimitiveOperand& first,
                      const PrimitiveOperand& second) const {
  const Layout image = Layout::row_major(first.array->shape());
  if (!can_walk(image.shape)) {
    fail(RILL_ERROR_SHAPE, "x has shape ", image.shape, ", and must have 1 to ",
         RILL_DISTANCE_MOST_AXES, " axes and fewer than 2^31 elements");
  }
  if (image.size() == 0) return;
  // The first half of the box leads to earlier elements.
  const size_t count = attributes.kind == RILL_DISTANCE_FLOOD ? places.size() : places.size() / 2;
  std::vector<int32_t> steps;
  for (size_t place = 0; place < count; ++place) {
    if (places[place] == 0 || place == places.size() / 2) continue;
    int64_t offset = 0;
    std::array<int32_t, 3> axis_bits = {};  // back, still and on
    size_t digits = place;
    for (int which = axes.size() - 1; which >= 0; --which, digits /= 3) {
      offset += (static_cast<int64_t>(digits % 3) - 1) * image.strides[axes[which]];
      axis_bits[digits % 3] |= 1 << axes[which];
    }
    if (std::abs(offset) >= image.size()) continue;
    steps.insert(steps.end(), {static_cast<int32_t>(offset), axis_bits[0], axis_bits[2]});
  }
  attributes.step_count = static_cast<int32_t>(steps.size() / 3);
  const Array table = steps.empty()
                          ? Array()
                          : stored(upload(steps.data(), RILL_INT32, {attributes.step_count, 3}));
  call_primitive(RILL_PRIMITIVE_DISTANCE, image.shape, {reading(table), first, second}, attributes);
}

}  // namespace rill::ops
