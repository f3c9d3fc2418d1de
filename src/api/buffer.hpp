// Memory shared with code outside Rill.
#pragma once

#include <rill/memory.h>

#include "core/graph/array.hpp"

namespace rill::api {

// An array over outside memory on the context's device. `name` is the buffer's, for messages.
core::Array wrap_buffer(const rill_options* options, const rill_buffer& given, const char* name);

}  // namespace rill::api
