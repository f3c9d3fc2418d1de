// An array's text, as NumPy's `print` gives it by default.
#pragma once

#include <string>

#include "core/graph/array.hpp"

namespace rill::io::text {

// It copies only the elements that it shows.
std::string format(const core::Context& context, const core::Array& x);

}  // namespace rill::io::text
