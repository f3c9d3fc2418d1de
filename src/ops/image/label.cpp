#include <rill/label.h>
#include "api/call.hpp"
#include "ops/common/primitive.hpp"
#include "ops/index/indexing.hpp"
#include "ops/shape/creation.hpp"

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

rill_dtype label_type(const Call& call, int64_t size) {
  const rill_dtype least = counter_type(size);
  const auto checked = [&](rill_dtype dtype, const char* name) {
    if (dtype != least && dtype != RILL_INT64) {
      fail(RILL_ERROR_TYPE, name, " is ", name_of(dtype), ", and the labels of ", size,
           " elements are ", least == RILL_INT32 ? "int32 or int64" : "int64");
    }
    return dtype;
  };
  const rill_dtype dtype =
      call.out() != nullptr ? checked(call.out()->dtype, "options->out") : least;
  return call.dtype() != RILL_DTYPE_DEFAULT ? checked(call.dtype(), "options->dtype") : dtype;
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
}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_label(rill_array* labels, rill_array* count, rill_array mask, int32_t connectivity,
                       const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& input = call.array(mask, "mask");
    call.begin(options, kAllOptions);
    check_label_arguments(input, connectivity);
    const Array numbered = call.destination(label_type(call, input.size()), input.shape());
    const Array regions = run_label(input, connectivity, numbered);
    call.finish_all({{labels, &numbered}, {count, &regions}});
  });
}
