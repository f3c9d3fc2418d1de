// Connected components.
#include "ops/common/primitive.hpp"
#include "ops/image.hpp"
#include "ops/image/neighbours.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/reduce/scan.hpp"
#include "ops/shape.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

constexpr int kMostLabelAxes = 3;

void check_label_arguments(const Array& mask, int32_t connectivity) {
  if (mask.rank() > kMostLabelAxes) {
    fail(RILL_ERROR_SHAPE, "mask has shape ", mask.shape(), ", with more than 3 axes");
  }
  const int most = std::max(mask.rank(), 1);
  if (connectivity < 1 || connectivity > most) {
    fail(RILL_ERROR_ARGUMENT, "connectivity is ", connectivity, ", and a mask of shape ",
         mask.shape(), " takes 1 to ", most,
         ": the number of axes along which neighbours may differ");
  }
}

rill_dtype label_type(const Request& request, int64_t size) {
  const rill_dtype least = counter_type(size);
  const auto checked = [&](rill_dtype dtype, const char* name) {
    if (dtype != least && dtype != RILL_INT64) {
      fail(RILL_ERROR_TYPE, name, " is ", name_of(dtype), ", and the labels of ", size,
           " elements are ", least == RILL_INT32 ? "int32 or int64" : "int64");
    }
    return dtype;
  };
  const rill_dtype dtype =
      request.out != nullptr ? checked(request.out->dtype, "options->out") : least;
  return request.dtype != RILL_DTYPE_DEFAULT ? checked(request.dtype, "options->dtype") : dtype;
}

// Returns the count.
Array run_label(const Array& mask, int32_t connectivity, const Array& labels) {
  if (mask.size() == 0) return full(weak(0), RILL_INT64, {});
  const Array bytes = byte_mask(mask);
  Array count = new_array(RILL_INT64, {});
  Dims shape(kMostLabelAxes, 1);
  for (int axis = mask.rank() - 1, kept = kMostLabelAxes; axis >= 0; --axis) {
    if (mask.shape()[axis] > 1) shape[--kept] = mask.shape()[axis];
  }
  call_primitive(RILL_PRIMITIVE_LABEL, shape, {reading(bytes), writing(labels), writing(count)},
                 rill_label_attributes{connectivity});
  return count;
}

}  // namespace

Labels label(const Array& mask, int32_t connectivity, const Request& request) {
  check_label_arguments(mask, connectivity);
  const Array labels = request.destination(label_type(request, mask.size()), mask.shape());
  return {labels, run_label(mask, connectivity, labels)};
}

Labels label_regions(const Array& mask, const Neighbours& neighbours) {
  if (mask.size() == 0) return {zeros(RILL_INT32, mask.shape()), zeros(RILL_INT64, {})};
  const int rank = mask.rank();
  for (int connectivity = 1; rank <= kMostLabelAxes && connectivity <= std::max(rank, 1);
       ++connectivity) {
    std::vector<uint8_t> usual = neighbour_footprint(rank, connectivity);
    usual[usual.size() / 2] = neighbours.places[neighbours.places.size() / 2];
    if (neighbours.places == usual) return label(mask, connectivity);
  }
  const Array roots = new_array(RILL_INT32, {mask.size()});
  neighbours.walk({.kind = RILL_DISTANCE_REGIONS}, reading(byte_mask(mask)), writing(roots));
  const Array is_root = convert(roots == iota(mask.size()), RILL_INT32);
  const Array numbers = inclusive_scan(is_root, RILL_COMBINE_SUM, 0);
  const Array labels =
      gather_step(numbers(0).broadcast_to(roots.shape()), convert(roots, RILL_INT64), roots >= 0);
  return {reshape(labels, mask.shape()), convert(numbers(-1), RILL_INT64)};
}

NumberedRegions ndimage_label(const Array& x, Numbers<uint8_t> footprint, rill_dtype output) {
  const Neighbours neighbours = Neighbours::of(checked_real(x, "x"), footprint);
  if (!neighbours.is_symmetric()) {
    fail(RILL_ERROR_ARGUMENT, "footprint is not symmetric about its centre");
  }
  const auto [labels, count] = label_regions(x, neighbours);
  const rill_dtype dtype = dtype_or(output, labels.dtype);
  if (is_complex(dtype))
    fail(RILL_ERROR_TYPE, "output is ", name_of(dtype), ", and labels are real");
  const Array converted = convert(labels, dtype);
  const bool is_wide = is_integer(dtype) && size_of(dtype) >= size_of(labels.dtype);
  if (!is_wide && read_any(convert(converted, labels.dtype) != labels)) {
    fail(RILL_ERROR_OVERFLOW, "output is ", name_of(dtype), ", which cannot number ",
         read_integer(count), " regions");
  }
  return {converted, count};
}

}  // namespace rill::ops
