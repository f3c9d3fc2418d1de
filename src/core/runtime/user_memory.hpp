// Memory that comes from the user.
#pragma once

#include <rill/memory.h>

#include "core/runtime/memory.hpp"

namespace rill::core {

Ref<Allocator> make_callback_allocator(Device& device, const rill_allocator_callbacks& callbacks);

// Calls the optional `deleter` after the last use of the buffer has ended.
Memory adopt_buffer(Device& device, void* buffer, void (*deleter)(void*), void* context);

}  // namespace rill::core
