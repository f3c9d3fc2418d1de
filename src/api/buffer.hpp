// Memory shared with code outside Rill.
#pragma once

#include <rill/memory.h>

#include "core/array.hpp"

namespace rill::api {

// Makes x's memory hold its values for work queued on the context's stream, and marks it escaped.
void lend(const core::Context& context, const core::Array& x);
// An array over outside memory on the context's device. `name` is the buffer's, for messages.
core::Array wrap_buffer(const core::Context& context, const rill_buffer& given, const char* name);

}  // namespace rill::api
