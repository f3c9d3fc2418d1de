// Connected components.
#include "ops/common/primitive.hpp"
#include "ops/image.hpp"
#include "ops/shape.hpp"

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

// Row-major bytes that are zero where the mask is.
Array byte_mask(const Array& mask) {
  const Array bytes = size_of(mask.dtype) == 1 ? mask : convert(mask, RILL_BOOL);
  return row_major(stored(bytes));
}

// Returns the count.
Array run_label(const Array& mask, int32_t connectivity, const Array& labels) {
  if (mask.size() == 0) return full(weak(0), RILL_INT64, {});
  const Array bytes = byte_mask(strong(mask));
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

}  // namespace rill::ops
