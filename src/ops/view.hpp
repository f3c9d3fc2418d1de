// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/manipulation.h>
#include <rill/views.h>

#include "ops/common.hpp"

namespace rill::ops {

// One view for each position along an axis, which the views lack.
std::vector<Array> unstack(const Array& x, int32_t axis = 0, const Request& request = {});

// A view of each array, with the shape that they all broadcast to. One that repeats elements is
// read-only.
std::vector<Array> broadcast_arrays(std::span<const Array> arrays);

// `x[start:stop:step]` along one axis. Bounds wrap and clamp as Python's do.
Array slice(const Array& x, int32_t axis, int64_t start, int64_t stop, int64_t step = 1);

// `x[index]` along one axis, which the result lacks.
Array slice_at(const Array& x, int32_t axis, int64_t index);

// A view with the axes in another order.
Array permute_dims(const Array& x, const AxisList& axes = {});

// A view with some axes moved, and the others in their old order.
Array moveaxis(const Array& x, const AxisList& source, const AxisList& destination);

// A view with the last two axes swapped.
Array matrix_transpose(const Array& x);

// A view of a shape that `x` broadcasts to. It is read-only if it repeats elements.
Array broadcast_to(const Array& x, const Dims& shape);

// A view that runs backward along some axes.
Array flip(const Array& x, const AxisList& axes = {});

// A view without axes of length 1.
Array squeeze(const Array& x, const AxisList& axes = {});

// A view with new axes of length 1.
Array expand_dims(const Array& x, const AxisList& axes);

// A view of a diagonal, which replaces both axes as the last one.
Array diagonal(const Array& x, int64_t offset = 0, int32_t axis1 = -2, int32_t axis2 = -1);

// The same elements, which cannot be written through the result or through views of it.
Array read_only_view(const Array& x);

// Any elements of the memory that `x` lies in. The view is read-only if it may repeat an
// element.
Array as_strided(const Array& x, const Dims& shape, Numbers<int64_t> strides, int64_t offset = 0);

// Every window of a shape. The axes that it slides along count its places, and its own axes come
// last. The view is read-only if the windows overlap.
Array sliding_window_view(const Array& x, Numbers<int64_t> window, const AxisList& axes = {});

// The same bytes as another type. If its size differs, so does the length of the last axis,
// whose elements must lie side by side. Any steps that `x` awaits are started.
Array view_as(const Array& x, rill_dtype dtype);

// A view of the real parts, which is all of an array that is not complex.
Array real(const Array& x);

// A view of the imaginary parts, or read-only zeros for an array that is not complex.
Array imag(const Array& x);

// A view that conjugates as it is read and written, where `conj` gives an array of its own.
Array conj_view(const Array& x);

// A view that conjugates, with the last two axes swapped.
Array adjoint(const Array& x);

// The same elements in another shape: a view if that can be. It takes no option if it never
// copies.
Array reshape(const Array& x, const Dims& shape, rill_copy_mode copy = RILL_COPY_IF_NEEDED,
    const Request& request = {});

// The elements along one axis: a view if they lie side by side in that order, else a copy.
Array ravel(const Array& x, rill_ravel_order order = RILL_RAVEL_C);

// A view with two axes swapped.
Array swapaxes(const Array& x, int32_t axis1, int32_t axis2);

// A view that runs backward along the first axis.
Array flipud(const Array& x);

// A view that runs backward along the second axis.
Array fliplr(const Array& x);

// A view that is turned by quarters, from the first of two axes toward the second.
Array rot90(const Array& x, int64_t k = 1, const AxisList& axes = {});

// A view with one axis or more.
Array atleast_1d(const Array& x);

// A view with two axes or more. A vector becomes a row.
Array atleast_2d(const Array& x);

// A view with three axes or more: (1, n, 1) for a vector, and (m, n, 1) for a matrix.
Array atleast_3d(const Array& x);

// Views of equal parts of `x`, whose number must divide the length of the axis.
std::vector<Array> split(const Array& x, int64_t sections, int32_t axis = 0,
    const Request& request = {});

// Views of parts of `x` whose lengths differ by at most 1. The longer ones come first.
std::vector<Array> array_split(const Array& x, int64_t sections, int32_t axis = 0,
    const Request& request = {});

// Views of the parts of `x` before, between and after some positions.
std::vector<Array> split_at(const Array& x, Numbers<int64_t> positions, int32_t axis = 0);

}  // namespace rill::ops
