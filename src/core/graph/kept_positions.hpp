// A program picks by one mask again and again, as in `z[m] = z[m] + c[m]`. The positions of the
// latest mask are kept until it changes or goes, so that only its first use waits for their count.
#pragma once

#include <functional>

#include "core/graph/array.hpp"

namespace rill::core {

// The mask is all of its storage, in row-major order, and no other code can write it. `find` gives
// its positions, which are kept unless they are false.
Array kept_positions(const Array& mask, const std::function<Array()>& find);

}  // namespace rill::core
