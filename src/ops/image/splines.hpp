// An image's B-spline, through the primitive that makes its coefficients and evaluates it.
#pragma once

#include <rill/filter.h>

#include <vector>

#include "ops/common.hpp"

namespace rill::ops {

// Fails unless the primitive takes that order, for an image of that shape.
void check_spline(const Dims& shape, int32_t order);

// How an axis of the input takes its coordinate from a position p of the result, with the rounding
// of (start + p @ weights) * scale + end.
struct AxisMap {
  std::vector<double> weights;
  double start = 0;
  double scale = 1;
  double end = 0;
};

struct Spline {
  // x at the places that `coordinates` lists along its first axis.
  Array at(const Array& x, const Array& coordinates, rill_dtype output) const;
  // The maps are for the last axes of x. Any before those hold a batch, and come before `shape`.
  Array mapped(const Array& x, std::span<const AxisMap> maps, const Dims& shape,
               rill_dtype output) const;

  int32_t order;
  rill_border border;
  bool grid;   // as ndimage.h takes it
  Array fill;  // a weak scalar; optional
  bool prefilter = true;
};

}  // namespace rill::ops
