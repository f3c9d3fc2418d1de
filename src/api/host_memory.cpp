#include "core/schedule/host_memory.hpp"
#include <rill/host_memory.h>

#include "api/arguments.hpp"
#include "api/call.hpp"
#include "core/graph/steps.hpp"
#include "core/schedule/capture.hpp"
#include "ops/common/convert.hpp"
#include "ops/shape/copying.hpp"

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_host_buffer_create(rill_host_buffer* buffer, rill_device device, int64_t bytes) {
  return run(__func__, [&](Call& /*call*/) {
    rill_host_buffer& result = required(buffer, "buffer");
    if (bytes < 0) fail(RILL_ERROR_ARGUMENT, "bytes is ", bytes, ", which is negative");
    result = new_handle(HandleKind::kHostBuffer,
                        *make_ref<HostBuffer>(Call::open_device(device), bytes));
  });
}

rill_status rill_host_buffer_data(void** data, int64_t* bytes, rill_host_buffer buffer) {
  return run(__func__, [&](Call& /*call*/) {
    const auto& found =
        static_cast<HostBuffer&>(find_object(buffer, HandleKind::kHostBuffer, "buffer"));
    if (data != nullptr) *data = found.data();
    if (bytes != nullptr) *bytes = found.bytes();
  });
}

rill_status rill_from_host_async(rill_array* result, const void* host, rill_dtype dtype,
                                 int32_t rank, const int64_t* shape, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    call.begin(result, options, kAllOptions);
    refuse_capture(*context().stream, "a copy that does not wait");
    const Dims dims = shape_argument(rank, shape);
    check_shape(dims, size_of(checked_dtype(dtype, "dtype")));
    if (element_count(dims) > 0) required(static_cast<const char*>(host), "host");
    const rill_dtype wanted = dtype_or(call.dtype(), dtype);
    // The bytes may not be there yet to be looked at, and any but 0 is true.
    const bool is_bool = dtype == RILL_BOOL;
    Array array = is_bool || wanted != dtype ? new_array(is_bool ? RILL_UINT8 : dtype, dims)
                                             : call.destination(dtype, dims);
    start_upload(context(), array, host);
    if (is_bool) array = cast_step(array, RILL_BOOL);
    call.finish(convert(array, wanted));
  });
}

rill_status rill_to_host_async(void* host, int64_t capacity, rill_array x,
                               const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& array = call.array(x, "x");
    call.begin(options, kPlacement | kDtype);
    refuse_capture(*context().stream, "a copy that does not wait");
    start_download(context(), for_host(array, call.dtype(), host, capacity), host);
  });
}
