// Binary morphology.
#include <bit>

#include "ops/image.hpp"
#include "ops/image/neighbours.hpp"
#include "ops/image/picking.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/shape.hpp"
#include "ops/shape/padding.hpp"
#include "ops/shape/rearranging.hpp"
#include "ops/view.hpp"

namespace rill::ops {
namespace {

// Unlike a filter's, it may have no place that takes part.
struct BinaryStructure {
  Structure structure;
  bool is_empty;
};

BinaryStructure binary_structure(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint,
                                 bool border_value, const AxisList& axes,
                                 Numbers<int64_t> origins) {
  const auto along = FilterAxes::strict(x, axes, origins, RILL_BORDER_CONSTANT, weak(border_value));
  if (!sizes && !footprint) return {{along, {3}, neighbour_footprint(along.count(), 1)}, false};
  const Structure box(along, sizes);
  const bool is_empty = footprint && std::ssize(footprint) == element_count(box.sizes) &&
                        std::ranges::count(footprint, 0) == std::ssize(footprint);
  return {is_empty ? box : Structure(along, sizes, footprint), is_empty};
}

// The neighbours that a structure stands for, if it has its own place and joins them both ways.
std::optional<Neighbours> mutual_neighbours(const Array& x, const Structure& structure) {
  if (!Neighbours::can_walk(x.shape()) || !structure.has_own_place()) return {};
  const Window window = structure.along.box(structure.sizes);
  for (const int axis : structure.along.axes()) {
    if (window.sizes[axis] != 3 || window.starts[axis] != -1) return {};
  }
  Neighbours neighbours{structure.along.axes(), structure.footprint};
  if (structure.is_whole_box()) neighbours.places.assign(element_count(structure.sizes), 1);
  return neighbours.is_symmetric() ? std::optional(neighbours) : std::nullopt;
}

// The regions of the mask that have a seed, however far they wind.
Array seeded_regions(const Array& mask, const Array& seeds, const Neighbours& neighbours) {
  const Array labels = convert(label_regions(mask, neighbours).labels, RILL_INT64);
  const Array is_seeded = new_array(RILL_BOOL, {mask.size() + 1});
  store(is_seeded, constant(false, RILL_BOOL));
  const Array first = slice_at(is_seeded, 0, 0).broadcast_to(mask.shape());
  scatter(first, labels, constant(true, RILL_BOOL), logical_and(seeds, mask));
  return gather_step(first, labels);
}

// Beyond this many steps, it pays to wait and see whether the image still changes.
constexpr int64_t kMostBlindSteps = 1000;

// Takes that many steps, or below 1 any number, but stops once nothing changes. Without its own
// place in the window an element can flip for ever, which shows as a return to the image that was
// kept at the latest power of two.
template <class Step>
Array settled(Array x, const Step& step, int64_t most, bool may_cycle) {
  Array kept = may_cycle ? x : Array();
  int64_t kept_at = 0;
  for (int64_t done = 1;; ++done) {
    const Array before = std::exchange(x, step(x, Request()));
    if (done == most || !read_any(before != x)) return x;
    if (may_cycle && !read_any(kept != x)) {
      if (most < 1) {
        fail(RILL_ERROR_ARGUMENT,
             "the image never settles under this structure, which leaves out its own centre; give "
             "a number of iterations");
      }
      for (int64_t left = (most - done) % (done - kept_at); left > 0; --left)
        x = step(x, Request());
      return x;
    }
    if (may_cycle && std::has_single_bit(static_cast<uint64_t>(done))) {
      kept = x;
      kept_at = done;
    }
  }
}

Array repeated_extreme(int kind, const Array& x, BinaryStructure window, int64_t iterations,
                       const Array& mask, const Request& request = {}) {
  if (mask && mask.shape() != x.shape()) {
    fail(RILL_ERROR_SHAPE, "mask has shape ", mask.shape(), ", and x has shape ", x.shape());
  }
  Structure& structure = window.structure;
  structure.along.sort_as_in_scipy();
  const Picker pick(kind, structure);
  const auto step = [&](const Array& image, const Request& asked) {
    return mask ? where(mask, pick(image), image) : pick(image, asked);
  };
  Array image = convert(x, RILL_BOOL);
  if (window.is_empty) {
    const Array everywhere = full(weak(kind == RILL_WINDOW_MIN), RILL_BOOL, x.shape());
    return mask ? where(mask, everywhere, image) : everywhere;
  }
  if (kind == RILL_WINDOW_MAX && iterations < 1 && mask) {
    if (const auto neighbours = mutual_neighbours(x, structure)) {
      return logical_or(image, seeded_regions(convert(mask, RILL_BOOL), pick(image), *neighbours));
    }
  }
  if (iterations < 1 || (iterations > kMostBlindSteps && context().stream->capture() == nullptr)) {
    return settled(std::move(image), step, iterations, !structure.has_own_place());
  }
  for (int64_t done = 1; done < iterations; ++done) image = step(image, Request());
  return step(image, request);
}

}  // namespace

Array binary_erosion(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint,
                     int64_t iterations, const Array& mask, bool border_value, const AxisList& axes,
                     Numbers<int64_t> origins, const Request& request) {
  const BinaryStructure window = binary_structure(x, sizes, footprint, border_value, axes, origins);
  return repeated_extreme(RILL_WINDOW_MIN, x, window, iterations, mask, request);
}

Array binary_dilation(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint,
                      int64_t iterations, const Array& mask, bool border_value,
                      const AxisList& axes, Numbers<int64_t> origins, const Request& request) {
  BinaryStructure window = binary_structure(x, sizes, footprint, border_value, axes, origins);
  window.structure.reverse();
  return repeated_extreme(RILL_WINDOW_MAX, x, window, iterations, mask, request);
}

Array binary_opening(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint,
                     int64_t iterations, const Array& mask, bool border_value, const AxisList& axes,
                     Numbers<int64_t> origins, const Request& request) {
  const Array eroded =
      binary_erosion(x, sizes, footprint, iterations, mask, border_value, axes, origins);
  return binary_dilation(eroded, sizes, footprint, iterations, mask, border_value, axes, origins,
                         request);
}

Array binary_closing(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint,
                     int64_t iterations, const Array& mask, bool border_value, const AxisList& axes,
                     Numbers<int64_t> origins, const Request& request) {
  const Array dilated =
      binary_dilation(x, sizes, footprint, iterations, mask, border_value, axes, origins);
  return binary_erosion(dilated, sizes, footprint, iterations, mask, border_value, axes, origins,
                        request);
}

Array binary_propagation(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint,
                         const Array& mask, bool border_value, const AxisList& axes,
                         Numbers<int64_t> origins) {
  const Array open = mask ? mask : ones(RILL_BOOL, x.shape());
  return binary_dilation(x, sizes, footprint, 0, open, border_value, axes, origins);
}

Array binary_fill_holes(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint,
                        const AxisList& axes, Numbers<int64_t> origins) {
  const Array seeds = zeros(RILL_BOOL, x.shape());
  return logical_not(binary_propagation(seeds, sizes, footprint, x == 0, true, axes, origins));
}

Array binary_hit_or_miss(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint,
                         Numbers<int64_t> miss_sizes, Numbers<uint8_t> miss_footprint,
                         const AxisList& axes, Numbers<int64_t> origins,
                         Numbers<int64_t> miss_origins) {
  const BinaryStructure hit = binary_structure(x, sizes, footprint, false, axes, origins);
  std::vector<uint8_t> others = hit.structure.footprint;
  if (!miss_sizes && !miss_footprint) {
    // Nothing is left of a whole box, and everything of an empty one.
    if (others.empty() && !hit.is_empty) return repeated_extreme(RILL_WINDOW_MIN, x, hit, 1, {});
    others.resize(element_count(hit.structure.sizes));
    for (uint8_t& place : others) place = place == 0 ? 1 : 0;
    miss_sizes = hit.structure.sizes;
    miss_footprint = others;
  }
  const BinaryStructure miss = binary_structure(x, miss_sizes, miss_footprint, false, axes,
                                                miss_origins ? miss_origins : origins);
  const Array hits = repeated_extreme(RILL_WINDOW_MIN, x, hit, 1, {});
  return logical_and(hits, logical_not(repeated_extreme(RILL_WINDOW_MAX, x, miss, 1, {})));
}

Array iterate_structure(const Dims& shape, Numbers<uint8_t> footprint, int64_t iterations) {
  check_shape(shape, 1);
  if (std::ssize(footprint) != element_count(shape) || footprint.empty()) {
    fail(RILL_ERROR_SHAPE, "footprint has ", footprint.size(), " places, and shape is ", shape);
  }
  Array structure = upload_values(context(), footprint.data(), RILL_BOOL, shape);
  if (iterations < 2 || footprint.size() == 1) return structure;
  Dims before, grown;
  for (int axis = 0; axis < shape.size(); ++axis) {
    grown.push_back(checked_length(__int128{iterations} * (shape[axis] - 1) + 1, axis));
    before.push_back((iterations - 1) * (shape[axis] / 2));
  }
  check_shape(grown, 1);
  const Array room = pad(structure, before, grown, RILL_PAD_CONSTANT, constant(false, RILL_BOOL));
  return binary_dilation(room, {shape.data(), static_cast<size_t>(shape.size())}, footprint,
                         iterations - 1);
}

Array generate_binary_structure(int32_t rank, int32_t connectivity) {
  const std::vector<uint8_t> places = neighbour_footprint(rank, connectivity);
  return upload_values(context(), places.data(), RILL_BOOL, Dims(rank, 3));
}

}  // namespace rill::ops
