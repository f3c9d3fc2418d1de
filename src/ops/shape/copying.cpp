// Copies, conversions, assignment, and moves to and from the host and between devices.
#include "ops/shape/copying.hpp"
#include <rill/array.h>
#include "core/schedule/capture.hpp"

#include "api/call.hpp"
#include "core/runtime/selection.hpp"
#include "core/schedule/extremes.hpp"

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

Array from_host(const void* host, rill_dtype dtype, const Dims& shape) {
  check_shape(shape, size_of(dtype));
  const int64_t size = element_count(shape);
  const auto* bytes = static_cast<const uint8_t*>(host);
  if (size > 0) required(bytes, "host");
  Array array = upload(host, dtype, shape);
  note_host_extremes(array, host);
  // Fortran's true, for one, is not 1.
  if (dtype == RILL_BOOL &&
      std::any_of(bytes, bytes + size, [](uint8_t byte) { return byte > 1; })) {
    array.dtype = RILL_UINT8;
    return cast_step(array, RILL_BOOL);
  }
  return array;
}

Array for_host(const Array& x, rill_dtype dtype, void* host, int64_t capacity) {
  Array converted = convert(x, dtype_or(dtype, x.dtype));
  const int64_t bytes = converted.size() * size_of(converted.dtype);
  if (capacity < bytes) {
    fail(RILL_ERROR_ARGUMENT, "capacity is ", capacity, " bytes, and x, of shape ", x.shape(),
         ", needs ", bytes, " as ", name_of(converted.dtype));
  }
  if (bytes > 0) required(static_cast<char*>(host), "host");
  return converted;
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

rill_status rill_from_host(rill_array* result, const void* host, rill_dtype dtype, int32_t rank,
                           const int64_t* shape, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    call.begin(result, options, kAllOptions);
    const Array array = from_host(host, checked_dtype(dtype, "dtype"), shape_argument(rank, shape));
    call.finish(convert(array, dtype_or(call.dtype(), dtype)));
  });
}

rill_status rill_to_host(void* host, int64_t capacity, rill_array x, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& array = call.array(x, "x");
    call.begin(options, kPlacement | kDtype);
    download(for_host(array, call.dtype(), host, capacity), host);
  });
}

rill_status rill_to_device(rill_array* result, rill_array x, rill_device device,
                           const rill_options* options) {
  return run(__func__, [&](Call& call) {
    Device& target = Call::device(device);
    call.place_on(target, "device");
    const Array& array = call.inspected(x, "x");
    const bool moves = array.storage && &array.storage->device() != &target;
    if (!moves) call.array(x, "x");
    call.begin(result, options, kAllOptions);
    const rill_dtype dtype = dtype_or(call.dtype(), array.dtype);
    call.finish(moves ? convert(move_through_host(array), dtype) : converted_copy(array, dtype));
  });
}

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
