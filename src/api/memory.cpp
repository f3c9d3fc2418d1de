#include <rill/memory.h>
#include "api/call.hpp"
#include "core/runtime/pool.hpp"
#include "core/runtime/user_memory.hpp"
#include "core/schedule/host_memory.hpp"
#include "core/schedule/orphans.hpp"

using namespace rill::api;  // NOLINT(google-build-using-namespace)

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

rill_status rill_set_pool_limit(int64_t bytes, rill_device device) {
  return run(__func__, [&](Call& /*call*/) {
    non_negative(bytes, "bytes");
    Call::open_device(device).pool().set_limit(bytes);
  });
}

rill_status rill_trim_pool(rill_device device) {
  return run(__func__, [&](Call& /*call*/) {
    Device& found = Call::open_device(device);
    free_orphans(found);
    found.pool().trim();
    trim_host_memory(found);
  });
}

rill_status rill_clear_plans(rill_device device) {
  return run(__func__, [&](Call& /*call*/) { Call::open_device(device).clear_plans(); });
}
