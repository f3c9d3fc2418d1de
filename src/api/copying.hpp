#pragma once

#include "core/array.hpp"

namespace rill::api {

// A host array on the device, with any nonzero bool byte made 1.
core::Array from_host(const core::Context& context, const void* host, rill_dtype dtype,
                      const core::Dims& shape);
// x in that type, or its own by default, if the host memory has room for it.
core::Array for_host(const core::Context& context, const core::Array& x, rill_dtype dtype,
                     void* host, int64_t capacity);
// destination[...] = source, converted and broadcast.
void assign_converted(const core::Context& context, const core::Array& destination,
                      const core::Array& source);

}  // namespace rill::api
