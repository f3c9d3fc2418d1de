// A weighted filter as passes of windows over an image, one after another.
#pragma once

#include "ops/signal/weighted_sum.hpp"

namespace rill::ops {

struct WindowPass {
  Window window;
  Array weights;
  // The one axis of a window whose weights are equal and add up to 1. Otherwise negative.
  int mean_axis = -1;  // as `slide` takes them
};

struct SumTypes {
  rill_dtype sums;
  rill_dtype output;  // which inexact sums take after each pass, if it is another type
};

// As SciPy does, unless the request and the optional weights both ask for less.
bool sums_in_double(const Request& request, rill_dtype sums, const Array& weights = {});

// A large image that is not in the summing type goes through in slabs, so that it is never held
// whole in that type.
Array run_passes(Array x, std::vector<WindowPass> passes, SumTypes types,
                 rill_convolution_method method, const Request& request);

}  // namespace rill::ops
