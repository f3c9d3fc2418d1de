// Views, for composing other operations. Axes count from 0 and are in range.
#pragma once

#include "core/array.hpp"

namespace rill::api {

// Bounds are as rill_slice takes them.
core::Array slice(const core::Array& x, int axis, int64_t start, int64_t stop, int64_t step = 1);
// The index counts from 0 and is in range.
core::Array select(const core::Array& x, int axis, int64_t index);
core::Array flip(const core::Array& x, int axis);
core::Array expand_dims(const core::Array& x, int axis);
core::Array move_axis(const core::Array& x, int source, int destination);
// The other axes keep their order, and `axes` come last in the order given.
core::Array move_to_end(const core::Array& x, const core::Axes& axes);
core::Array swap_axes(const core::Array& x, int first, int second);
core::Array diagonal(const core::Array& x, int64_t offset, int axis1, int axis2);
// Of a complex array with storage.
core::Array real_view(const core::Array& x);
core::Array imag_view(const core::Array& x);
core::Array conj_view(core::Array x);

// A view if it can be, else a pending copy. The size must match.
core::Array reshape(const core::Context& context, const core::Array& x, const core::Dims& shape);

}  // namespace rill::api
