// Typed views of the primitives SPLINE and DISTANCE, as the parameters that their kernels take on
// every backend. They can wait in a queue as they are.
#pragma once

#include <rill/primitives/distance.h>
#include <rill/primitives/spline.h>

#include "common/primitives.hpp"

namespace rill::backend::image {

using u8 = uint8_t;
using u16 = uint16_t;
using u32 = uint32_t;
using i32 = int32_t;
using i64 = int64_t;
using f32 = float;
using Wide = double;

#include "common/gpu/kernels/distance_parameters.inc"
#include "common/gpu/kernels/spline_parameters.inc"

struct SplineWork : rill_spline_attributes {
  explicit SplineWork(const rill_primitive& primitive);
  int64_t points() const;

  void *input, *result, *places = nullptr;
  SplineLines lines{};      // for FILTER
  SplineSamples samples{};  // for SAMPLE
};

struct DistanceWork : rill_distance_attributes {
  explicit DistanceWork(const rill_primitive& primitive);
  bool takes_steps() const { return kind >= RILL_DISTANCE_CHAMFER; }
  int64_t points() const { return takes_steps() ? image.size : lines.lines * lines.length; }
  // Of int32, for REGIONS and FLOOD.
  int64_t step_workspace_words() const;
  // The least power of 4, from 4, that has at most so many multiples in a line.
  int32_t step_for(int64_t multiples) const;

  void* buffers[4] = {};  // of the operands
  DistanceLines lines{};
  Neighbourhood image{};
};

}  // namespace rill::backend::image
