// Combining the elements of a long window, at a cost that does not grow with the window.
#pragma once

#include "ops/signal/window.hpp"

namespace rill::ops {

// For a window that slides along this axis alone, and an x that has elements. It gives the least or
// the greatest, or for RILL_WINDOW_CORRELATE the mean, in x's type.
Array running_windows(const Array& x, const Window& line, int axis);

}  // namespace rill::ops
