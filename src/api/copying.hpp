#pragma once

#include "core/array.hpp"

namespace rill::api {

// A host array on the device, with any nonzero bool byte made 1.
core::Array from_host(const core::Context& context, const void* host, rill_dtype dtype,
                      const core::Dims& shape);
// destination[...] = source, converted and broadcast.
void assign_converted(const core::Context& context, const core::Array& destination,
                      const core::Array& source);

}  // namespace rill::api
