// Scopes, which release the array handles that a thread gets while they are open.
#pragma once

#include "api/handles.hpp"

namespace rill::api {

// Of all threads. Every new handle looks at it.
inline constinit int open_scope_count = 0;

// A handle that belongs to this thread's latest scope, if it has one.
rill_array scoped_handle(core::Object& array);

}  // namespace rill::api
