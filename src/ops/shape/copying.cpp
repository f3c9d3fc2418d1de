// Copies, conversions, assignment, and moves between devices.
#include "ops/shape/copying.hpp"
#include <rill/array.h>
#include "core/schedule/capture.hpp"

#include "api/call.hpp"
#include "core/runtime/selection.hpp"

namespace rill::ops {
namespace {

Array converted_copy(const Array& x, rill_dtype dtype) {
  const Array converted = convert(x, dtype);
  return converted.storage == x.storage ? copy_step(converted) : converted;
}

Array move_through_host(const Array& x) {
  const Context source{&current_stream(x.storage->device()), x.storage->allocator};
  for (const Context* end : {&source, &context()})
    refuse_capture(*end->stream, "a move between devices");
  const auto staging = std::make_unique_for_overwrite<std::byte[]>(x.size() * size_of(x.dtype));
  download(source, x, staging.get());
  return upload(staging.get(), x.dtype, x.shape());
}

}  // namespace

Array moved(const Array& x, rill_dtype dtype) {
  const bool is_elsewhere = x.storage && &x.storage->device() != &context().device();
  return is_elsewhere ? convert(move_through_host(x), dtype) : converted_copy(x, dtype);
}

void assign_converted(const Array& destination, const Array& source) {
  // As in NumPy, the source may have extra leading axes of length 1.
  int extra = 0;
  while (source.rank() - extra > destination.rank() && source.shape()[extra] == 1) ++extra;
  Array value = source.with(source.layout.axes(extra, source.rank()));
  if (!broadcasts_to(value.shape(), destination.shape())) {
    fail(RILL_ERROR_SHAPE, "shape ", source.shape(), " does not broadcast to the destination's, ",
         destination.shape());
  }
  value = convert(value, destination.dtype);
  store(destination, std::move(value));
}

}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_copy(rill_array* result, rill_array x, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& array = call.array(x, "x");
    call.begin(result, options, kAllOptions);
    call.finish(converted_copy(array, dtype_or(call.dtype(), array.dtype)));
  });
}

rill_status rill_ascontiguousarray(rill_array* result, rill_array x, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& array = call.array(x, "x");
    call.begin(result, options, kPlacement | kDtype);
    const Array converted = convert(array, dtype_or(call.dtype(), array.dtype));
    const bool is_plain = converted.layout.is_row_major() && !converted.conjugated;
    call.finish(is_plain ? converted : copy_step(converted));
  });
}

rill_status rill_astype(rill_array* result, rill_array x, rill_dtype dtype,
                        const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& array = call.array(x, "x");
    call.begin(result, options, kAllButDtype);
    call.finish(converted_copy(array, checked_dtype(dtype, "dtype")));
  });
}

rill_status rill_assign(rill_array destination, rill_array source, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& target = writable(call.array(destination, "destination"), "destination");
    const Array& value = call.array(source, "source");
    call.begin(options, kPlacement);
    assign_converted(target, value);
  });
}

rill_status rill_fill(rill_array destination, rill_array value, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& target = writable(call.array(destination, "destination"), "destination");
    const Array& filler = call.array(value, "value");
    if (filler.rank() != 0) {
      fail(RILL_ERROR_SHAPE, "value has shape ", filler.shape(), "; rill_assign takes arrays");
    }
    call.begin(options, kPlacement);
    assign_converted(target, filler);
  });
}
