// Stable sorts of any type, for composing other operations. The axis counts from 0 and is in range.
// Each result has storage of its own, but is row-major only if the axis is the last.
#pragma once

#include "core/array.hpp"

namespace rill::api {

core::Array sort(const core::Context& context, const core::Array& x, int axis,
                 bool descending = false);
core::Array argsort(const core::Context& context, const core::Array& x, int axis,
                    bool descending = false);

struct Sorted {
  core::Array values;
  core::Array indices;
};
// Both, from one sort.
Sorted sort_with_indices(const core::Context& context, const core::Array& x, int axis,
                         bool descending = false);

}  // namespace rill::api
