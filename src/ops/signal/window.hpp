// Sliding windows over arrays of any rank: their arguments, and the plugin's primitive.
#pragma once

#include <rill/filter.h>
#include <rill/manipulation.h>

#include "ops/common.hpp"

namespace rill::ops {

struct Border {
  int beyond = RILL_BEYOND_NOTHING;
  Array fill = weak(false);  // which widens no type

  rill_pad_mode pad_mode() const;
};
// `fill` is optional.
Border checked_border(rill_border border, const Array& fill);

// The result at p combines x at p + starts + w, over each w below `sizes`.
struct Window {
  // One that only copies.
  Window(const Dims& input_shape, Border beyond);
  // The window along an axis, placed as scipy.ndimage does. Checks both numbers.
  void centre(int axis, int64_t size, int64_t origin);
  bool slides_along(const Array& x, int axis) const;
  // Fails if they are more than the primitive takes.
  Axes sliding_axes(const Array& x) const;

  Dims sizes, starts, result_shape;
  Border border;
  int kind = RILL_WINDOW_CORRELATE;
  bool skips_zeros = false;
  bool sums_in_double = false;  // and rounds each sum once, for results of single precision
  int64_t count = 1, rank = 0;  // for RILL_WINDOW_RANK
};

// An array with an axis for each of `axes`, as one with `rank` axes.
Array spread_over(const Array& x, const Axes& axes, int rank);

// The optional `weights`, or footprint, has the window's sizes, but may have x's length along an
// axis where the window does not slide. `wanted` is optional, and as the primitive takes it. The
// result goes to the request's `out` if it can.
Array slide(const Array& x, const Window& window, const Array& weights, const Request& request = {},
            const Array& wanted = {});

}  // namespace rill::ops
