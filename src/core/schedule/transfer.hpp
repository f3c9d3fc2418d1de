// Copies between the host and a device.
#pragma once

#include "core/graph/array.hpp"

namespace rill::core {

// Host memory is row-major. Each returns when it is done with that memory.
Array upload(const Context& context, const void* host, rill_dtype dtype, const Dims& shape);
// The same for the user's values. Any bool byte but 0 is true, and integers keep their extremes.
Array upload_values(const Context& context, const void* host, rill_dtype dtype, const Dims& shape);
// The values of arrays with no axes as a vector, if the host has them all and nothing must wait.
std::optional<Array> try_list_values(const Context& context, std::span<const Array> arrays,
                                     rill_dtype dtype);
void download(const Context& context, const Array& x, void* host);
void read_bytes(const Context& context, Storage& storage, int64_t offset, int64_t bytes,
                void* host);

// x itself if it is row-major, unconjugated and has no loose bools, else a pending copy.
Array row_major(const Context& context, const Array& x);

}  // namespace rill::core
