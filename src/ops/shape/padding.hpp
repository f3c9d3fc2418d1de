// What lies beyond the ends of an array, for composing other operations.
#pragma once

#include <rill/manipulation.h>

#include <functional>

#include "ops/common.hpp"

namespace rill::ops {

// int64 positions, as those of the same elements within an axis that is not empty. The mode is not
// the constant one.
Array folded(const Array& positions, int64_t length, rill_pad_mode mode);
// x after `before` elements of each axis of `shape`. `value`, of x's type, is for the constant
// mode.
Array pad(const Array& x, const Dims& before, const Dims& shape, rill_pad_mode mode,
          const Array& value);

// One side of one axis, which is turned so that the border comes after the elements.
struct PaddedSide {
  Array elements;  // with the borders of the axes before
  int axis;
  int side;  // 0 before, and 1 after
  int64_t width;

  // The elements, for a border that needs some.
  Array inside() const;
};
// `pad`, with values for each border in turn that broadcast to it.
Array pad_by_side(const Array& x, Numbers<int64_t> widths,
                  const std::function<Array(const PaddedSide&)>& values_of);

}  // namespace rill::ops
