// Memory that is shared with code outside Rill. It is marked as escaped, and tied to the context's
// stream and, unless the user has named that, to the device's default one.
#pragma once

#include <rill/memory.h>

#include "core/graph/array.hpp"

namespace rill::core {

using Peers = SmallVector<Ref<Timeline>, 2>;

// Makes x's memory hold its values for work queued on those streams, and returns them.
Peers lend(const Context& context, bool is_named, const Array& x);
// Gives new storage the user's buffer, with its deleter.
void adopt_outside_memory(const Context& context, bool is_named, Storage& storage,
                          const rill_buffer& given);

}  // namespace rill::core
