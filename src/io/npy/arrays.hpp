// Arrays to and from .npy. A large one passes through the host's memory in pieces, so that it is
// never there twice. `name` is for errors, and may be NULL.
#pragma once

#include "core/graph/array.hpp"
#include "io/bytes.hpp"

namespace rill::io::npy {

Array read_array(const Context& context, const Source& source, const char* name);
Array load(const Context& context, const char* path);

void write_array(const Context& context, const Array& x, const Sink& sink, const char* name);
// Replaces the file only once the new one is whole.
void save(const Context& context, const Array& x, const char* path);

}  // namespace rill::io::npy
