// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/array.h>
#include <rill/creation.h>
#include <rill/manipulation.h>

#include "ops/common.hpp"

namespace rill::ops {

// A row-major copy.
Array copy(const Array& x, const Request& request = {});

// `x` itself if it is row-major already, else a copy.
Array ascontiguousarray(const Array& x, const Request& request = {});

// A copy in another type. Floats truncate to integers and then wrap as those do, and NaN gives
// 0. A complex array converts only to a complex type or to bool.
Array astype(const Array& x, rill_dtype dtype);

// A copy with the bytes of each number, or of each part of a complex one, in the opposite order.
Array byteswap(const Array& x);

// `destination[...] = source`. The two may overlap.
void assign(const Array& destination, const Array& source);

// `assign` for one value.
void fill(const Array& destination, const Array& value);

// An array of zeros.
Array zeros(rill_dtype dtype, const Dims& shape);

// An array of ones.
Array ones(rill_dtype dtype, const Dims& shape);

// An array whose memory is allocated at once, and whose values are not set.
Array empty(rill_dtype dtype, const Dims& shape);

// An array that is filled with a value.
Array full(const Array& value, rill_dtype dtype, const Dims& shape);

// Zeros in the shape of `x`, on its device.
Array zeros_like(const Array& x, rill_dtype dtype = RILL_DTYPE_DEFAULT);

// Ones in the shape of `x`, on its device.
Array ones_like(const Array& x, rill_dtype dtype = RILL_DTYPE_DEFAULT);

// An array in the shape of `x`, on its device, whose values are not set.
Array empty_like(const Array& x, rill_dtype dtype = RILL_DTYPE_DEFAULT);

// A value in the shape of `x`, on its device.
Array full_like(const Array& x, const Array& value, rill_dtype dtype = RILL_DTYPE_DEFAULT);

// `start`, `start + step` and so on, short of `stop`. If all three are integers, the values are
// exact. Floats in an integer type go on as the first two values do, once truncated.
Array arange(const Array& start, const Array& stop, const Array& step = weak(1),
    rill_dtype dtype = RILL_DTYPE_DEFAULT);

// Evenly spaced values. An integer type takes the floor of each. Ends that are arrays broadcast
// together, and their axes follow the one that counts the values.
Array linspace(const Array& start, const Array& stop, int64_t count, bool endpoint = true,
    rill_dtype dtype = RILL_DTYPE_DEFAULT);

// `base` to the powers that `linspace` gives.
Array logspace(const Array& start, const Array& stop, int64_t count, bool endpoint = true,
    const Array& base = weak(10.0), rill_dtype dtype = RILL_DTYPE_DEFAULT);

// Values that are each the same multiple of the one before, with exact ends. No end may be zero,
// and real ends must have one sign unless the type is complex.
Array geomspace(const Array& start, const Array& stop, int64_t count, bool endpoint = true,
    rill_dtype dtype = RILL_DTYPE_DEFAULT);

// A matrix with ones on a diagonal, and zeros elsewhere.
Array eye(int64_t rows, int64_t columns, int64_t k = 0, rill_dtype dtype = RILL_DTYPE_DEFAULT);

// A matrix with ones on and below a diagonal, and zeros above it.
Array tri(int64_t rows, int64_t columns, int64_t k = 0, rill_dtype dtype = RILL_DTYPE_DEFAULT);

// The identity matrix.
Array identity(int64_t n, rill_dtype dtype = RILL_DTYPE_DEFAULT);

// The coordinates of each position in a shape. The result has one more axis in front, which
// counts the axes.
Array indices(const Dims& shape, rill_dtype dtype = RILL_DTYPE_DEFAULT);

// The coordinates along each axis of a shape, as one array for each axis. They broadcast to that
// shape.
std::vector<Array> sparse_indices(const Dims& shape, rill_dtype dtype = RILL_DTYPE_DEFAULT);

// The Hann window, as float64.
Array hanning(int64_t length);

// The Hamming window, as float64.
Array hamming(int64_t length);

// The Blackman window, as float64.
Array blackman(int64_t length);

// The triangular window, as float64.
Array bartlett(int64_t length);

// The arrays joined along an axis that they have. They promote to one type, unless the option
// `dtype` gives it, which may not be of a lower kind.
Array concat(std::span<const Array> arrays, int32_t axis = 0, const Request& request = {});

// The arrays joined along a new axis, in the type that `concat` would give.
Array stack(std::span<const Array> arrays, int32_t axis = 0, const Request& request = {});

// The arrays joined along their second axis, or along their only one.
Array hstack(std::span<const Array> arrays, const Request& request = {});

// The arrays joined along their first axis, with vectors as rows.
Array vstack(std::span<const Array> arrays, const Request& request = {});

// The arrays joined along their third axis, in the shapes that `atleast_3d` gives them.
Array dstack(std::span<const Array> arrays, const Request& request = {});

// The arrays joined along their second axis, with vectors as columns.
Array column_stack(std::span<const Array> arrays, const Request& request = {});

// One grid of coordinates for each vector.
std::vector<Array> meshgrid(std::span<const Array> arrays,
    rill_grid_indexing indexing = RILL_GRID_XY);

// The whole of `x`, several times along each axis.
Array tile(const Array& x, Numbers<int64_t> repetitions);

// `x` with its elements moved forward along some axes, and around the end.
Array roll(const Array& x, Numbers<int64_t> shifts, const AxisList& axes = {});

// `x` with a border.
Array pad(const Array& x, Numbers<int64_t> widths, rill_pad_mode mode = RILL_PAD_CONSTANT,
    const Array& value = {});

// `x` with a constant border that has a value for each side. In the corners, those of later axes
// win.
Array pad_with_values(const Array& x, Numbers<int64_t> widths, const Array& values);

// `x` with a border that goes in even steps from each edge to a value.
Array pad_with_ramps(const Array& x, Numbers<int64_t> widths, const Array& values);

// `x` with a border that is twice the edge less a reflection, so that a slope goes on.
Array pad_with_odd_reflection(const Array& x, Numbers<int64_t> widths, bool repeats_edge = false);

// `x` with zeros above a diagonal of its last two axes.
Array tril(const Array& x, int64_t k = 0);

// `x` with zeros below a diagonal of its last two axes.
Array triu(const Array& x, int64_t k = 0);

// A read-only view of a matrix's diagonal, or a new matrix with a vector on that diagonal.
Array diag(const Array& x, int64_t k = 0);

// A new matrix with the elements of `x` on a diagonal, in row-major order.
Array diagflat(const Array& x, int64_t k = 0);

// An array of any shape, with the elements of `x` in row-major order as often as they fit. If it
// has none, they are zeros.
Array resize(const Array& x, const Dims& shape);

// Sets the elements whose indices are all equal.
void fill_diagonal(const Array& x, const Array& values);

// The n-th difference along an axis or, for bool, whether neighbours differ. `prepend` and
// `append` are first joined to `x`, each as one slice if it has no axes. A scalar among them is
// not weak.
Array diff(const Array& x, int32_t axis = -1, int64_t n = 1, const Array& prepend = {},
    const Array& append = {});

}  // namespace rill::ops
