// Erosion and dilation.
#include <bit>

#include "ops/image.hpp"
#include "ops/image/picking.hpp"
#include "ops/reduce/reduction.hpp"

namespace rill::ops {
namespace {

// A table, like any footprint, so it is made where those are read: on the host.
std::vector<uint8_t> neighbour_footprint(int rank, int connectivity) {
  constexpr int kMostAxes = 12;
  if (rank < 0 || rank > kMostAxes) {
    fail(RILL_ERROR_SHAPE, "a structure of neighbours has 0 to ", kMostAxes,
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

Structure binary_structure(const FilterAxes& along, Numbers<int64_t> sizes,
                           Numbers<uint8_t> footprint) {
  if (sizes || footprint) return {along, sizes, footprint};
  return {along, {3}, neighbour_footprint(along.count(), 1)};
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

Array repeated_extreme(int kind, const Array& x, Structure structure, int64_t iterations,
                       const Array& mask, const Request& request) {
  if (mask && mask.shape() != x.shape()) {
    fail(RILL_ERROR_SHAPE, "mask has shape ", mask.shape(), ", and x has shape ", x.shape());
  }
  if (kind == RILL_WINDOW_MAX) structure.reverse();
  structure.along.sort_as_in_scipy();
  const Picker pick(kind, structure);
  const auto step = [&](const Array& image, const Request& asked) {
    return mask ? where(mask, pick(image), image) : pick(image, asked);
  };
  Array image = convert(x, RILL_BOOL);
  if (iterations < 1 || (iterations > kMostBlindSteps && context().stream->capture() == nullptr)) {
    return settled(std::move(image), step, iterations, !structure.has_own_place());
  }
  for (int64_t done = 1; done < iterations; ++done) image = step(image, Request());
  return step(image, request);
}

}  // namespace

Array grey_erosion(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint,
                   const AxisList& axes, Numbers<int64_t> origins, Numbers<rill_border> borders,
                   const Array& cval, rill_dtype output, const Request& request) {
  return ndimage_minimum_filter(x, sizes, footprint, axes, origins, borders, cval, output, request);
}

Array grey_dilation(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint,
                    const AxisList& axes, Numbers<int64_t> origins, Numbers<rill_border> borders,
                    const Array& cval, rill_dtype output, const Request& request) {
  Structure structure(FilterAxes::as_in_scipy(x, axes, origins, borders, cval), sizes, footprint);
  structure.reverse();
  return scipy_extreme(RILL_WINDOW_MAX, x, structure, output, request);
}

Array binary_erosion(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint,
                     int64_t iterations, const Array& mask, bool border_value, const AxisList& axes,
                     Numbers<int64_t> origins, const Request& request) {
  const auto along = FilterAxes::strict(x, axes, origins, RILL_BORDER_CONSTANT, weak(border_value));
  return repeated_extreme(RILL_WINDOW_MIN, x, binary_structure(along, sizes, footprint), iterations,
                          mask, request);
}

Array binary_dilation(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint,
                      int64_t iterations, const Array& mask, bool border_value,
                      const AxisList& axes, Numbers<int64_t> origins, const Request& request) {
  const auto along = FilterAxes::strict(x, axes, origins, RILL_BORDER_CONSTANT, weak(border_value));
  return repeated_extreme(RILL_WINDOW_MAX, x, binary_structure(along, sizes, footprint), iterations,
                          mask, request);
}

Array generate_binary_structure(int32_t rank, int32_t connectivity) {
  const std::vector<uint8_t> places = neighbour_footprint(rank, connectivity);
  return upload_values(context(), places.data(), RILL_BOOL, Dims(rank, 3));
}

}  // namespace rill::ops
