// What the host knows of an array's integers without asking the device, so that indices and
// exponents can be checked at the call.
#pragma once

#include "core/graph/array.hpp"

namespace rill::core {

// Nothing unless x is a constant, or has kept the extremes that were noted for it.
std::optional<Extremes> known_extremes(const Context& context, const Array& x);

// The same, but a short vector that the host can read at once is looked at. Whether it can depends
// on timing, so its extremes do not count as reached, and a bad index is always reported alike.
std::optional<Extremes> find_extremes(const Context& context, const Array& x);

// Each of these is for an array that is all of its storage.
void note_extremes(const Array& x, Extremes extremes);
// For one with these elements, unless they are so many that to look would slow the upload.
void note_host_extremes(const Array& x, const void* host);

}  // namespace rill::core
