// Memory shared with code outside Rill.
#pragma once

#include <rill/memory.h>

#include "core/graph/array.hpp"

namespace rill::api {

using Peers = core::SmallVector<core::Ref<core::Timeline>, 2>;

// Makes x's memory hold its values for work queued on the streams of the exchange, marks it escaped
// and ties it to them. `options` are those that gave the context.
Peers lend(const rill_options* options, const core::Array& x);
// An array over outside memory on the context's device. `name` is the buffer's, for messages.
core::Array wrap_buffer(const rill_options* options, const rill_buffer& given, const char* name);

}  // namespace rill::api
