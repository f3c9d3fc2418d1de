// The least or the greatest of a long window, at a cost that does not grow with the window.
#pragma once

#include "ops/signal/window.hpp"

namespace rill::ops {

// For a window that slides along this axis alone, which x does not have empty.
Array running_extremes(const Array& x, const Window& line, int axis);

}  // namespace rill::ops
