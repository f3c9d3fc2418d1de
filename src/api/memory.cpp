#include "api/arguments.hpp"
#include "api/call.hpp"
#include "core/pool.hpp"
#include "core/user_memory.hpp"
#include "core/write.hpp"

using namespace rill::api;  // NOLINT(google-build-using-namespace)

namespace {

// The elements that a storage needs for a layout, which must not reach below the buffer's start.
int64_t elements_reached(const Layout& layout, int element_bytes) {
  const int64_t limit = INT64_MAX / 2 / element_bytes;
  __int128 low = layout.offset;
  __int128 high = layout.offset;
  for (int axis = 0; axis < layout.rank(); ++axis) {
    const int64_t stride = layout.strides[axis];
    if (stride < -limit || stride > limit) high = limit;
    (stride < 0 ? low : high) += __int128{stride} * std::max<int64_t>(layout.shape[axis] - 1, 0);
  }
  if (low < 0 || high >= limit) {
    fail(RILL_ERROR_ARGUMENT, "offset ", layout.offset, ", shape ", layout.shape, " and strides ",
         layout.strides, " reach outside any buffer");
  }
  return layout.size() == 0 ? 0 : static_cast<int64_t>(high) + 1;
}

}  // namespace

rill_status rill_allocator_create(rill_allocator* allocator, rill_device device,
                                  const rill_allocator_callbacks* callbacks) {
  return run(__func__, [&](Call& /*call*/) {
    rill_allocator& result = required(allocator, "allocator");
    const rill_allocator_callbacks given = read_sized(callbacks, "callbacks");
    required(given.allocate, "callbacks->allocate");
    required(given.deallocate, "callbacks->deallocate");
    result = new_handle(HandleKind::kAllocator,
                        *make_callback_allocator(Call::open_device(device), given));
  });
}

rill_status rill_set_allocator(rill_allocator allocator, rill_device device) {
  return run(__func__, [&](Call& call) {
    Allocator& chosen =
        allocator == 0 ? Call::open_device(device).pool() : call.allocator(allocator, "allocator");
    call.place_on(chosen.device(), "allocator");
    if (device != 0) call.place_on(Call::device(device), "device");
    chosen.device().allocator = &chosen;
  });
}

rill_status rill_pool_allocator(rill_allocator* allocator, rill_device device) {
  return run(__func__, [&](Call& /*call*/) {
    rill_allocator& result = required(allocator, "allocator");
    result = new_handle(HandleKind::kAllocator, Call::open_device(device).pool());
  });
}

rill_status rill_pool_set_limit(rill_device device, int64_t bytes) {
  return run(__func__, [&](Call& /*call*/) {
    if (bytes < 0) fail(RILL_ERROR_ARGUMENT, "bytes is ", bytes, ", which is negative");
    Call::open_device(device).pool().set_limit(bytes);
  });
}

rill_status rill_pool_trim(rill_device device) {
  return run(__func__, [&](Call& /*call*/) { Call::open_device(device).pool().trim(); });
}

rill_status rill_clear_plans(rill_device device) {
  return run(__func__, [&](Call& /*call*/) { Call::open_device(device).clear_plans(); });
}

rill_status rill_array_buffer(void** buffer, int64_t* offset, rill_array x,
                              const rill_options* options) {
  return run(__func__, [&](Call& call) {
    required(buffer, "buffer");
    required(offset, "offset");
    const Array& array = call.array(x, "x");
    if (!array.storage) fail(RILL_ERROR_ARGUMENT, "x is a weak scalar, which has no memory");
    if (array.conjugated) {
      fail(RILL_ERROR_ARGUMENT, "x is a conjugated view, so its memory has other values; copy it");
    }
    escape(call.begin(options, kStream), array);
    *buffer = array.storage->memory.buffer();
    *offset = array.layout.offset;
  });
}

rill_status rill_from_buffer(rill_array* result, const rill_buffer* buffer,
                             const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const rill_buffer given = read_sized(buffer, "buffer");
    if (given.device != 0) call.place_on(Call::device(given.device), "buffer->device");
    const Context& context = call.begin(result, options, kPlacement);
    Array array = new_array(context.live(), checked_dtype(given.dtype, "buffer->dtype"),
                            shape_argument(given.rank, given.shape));
    if (given.strides != nullptr)
      array.layout.strides = {given.strides, given.strides + given.rank};
    array.layout.offset = given.offset;
    array.read_only = given.read_only != 0;
    Storage& storage = *array.storage;
    storage.bytes = elements_reached(array.layout, size_of(array.dtype)) * size_of(array.dtype);
    if (storage.bytes > 0) required(static_cast<char*>(given.buffer), "buffer->buffer");
    const bool is_host = context.device().has(RILL_DEVICE_HOST_MEMORY);
    const int alignment = size_of(is_host ? real_type(array.dtype) : array.dtype);
    if (reinterpret_cast<uintptr_t>(given.buffer) % alignment != 0) {
      fail(RILL_ERROR_ARGUMENT, "buffer->buffer is not aligned to ", alignment, " bytes");
    }
    storage.escaped = true;
    storage.memory = adopt_buffer(context.device(), given.buffer, given.deleter, given.context);
    Timeline& timeline = context.stream->timeline();
    storage.memory.hazards().note_write(timeline, timeline.advance());
    call.finish(std::move(array));
  });
}
