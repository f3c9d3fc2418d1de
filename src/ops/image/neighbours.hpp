// Which elements of an image are neighbours, for the primitive that walks between them.
#pragma once

#include <rill/primitives/distance.h>

#include <vector>

#include "ops/common/primitive.hpp"
#include "ops/image.hpp"

namespace rill::ops {

// A table, like any footprint, so it is made where those are read: on the host.
std::vector<uint8_t> neighbour_footprint(int rank, int connectivity);

// Row-major bytes that are zero where the mask is.
Array byte_mask(const Array& mask);

// Row-major positions within a shape, as a pending array of their type for each axis.
std::vector<Array> coordinates_of(Array positions, const Dims& shape);

struct Neighbours {
  // Along all the axes of x. Without a footprint they are those of that connectivity.
  static Neighbours of(const Array& x, Numbers<uint8_t> footprint, int connectivity = 1);
  static bool can_walk(const Dims& shape);

  bool is_symmetric() const;
  // Runs a kind of DISTANCE that takes steps, on an image of the first operand's shape.
  void walk(rill_distance_attributes attributes, const PrimitiveOperand& first,
            const PrimitiveOperand& second) const;

  Axes axes;                    // ascending
  std::vector<uint8_t> places;  // of a box of length 3 along each
};

// `label`, for symmetric neighbours.
Labels label_regions(const Array& mask, const Neighbours& neighbours);

}  // namespace rill::ops
