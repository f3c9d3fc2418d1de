#pragma once

#include "ops/common.hpp"

namespace rill::ops {

// A host array on the device, with any nonzero bool byte made 1.
Array from_host(const void* host, rill_dtype dtype, const Dims& shape);
// x in that type, or its own by default, if the host memory has room for it.
Array for_host(const Array& x, rill_dtype dtype, void* host, int64_t capacity);
// destination[...] = source, converted and broadcast.
void assign_converted(const Array& destination, const Array& source);

}  // namespace rill::ops
