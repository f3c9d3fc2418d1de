// Fourier transforms, for composing other operations.
#pragma once

#include "ops/common.hpp"

namespace rill::ops {

// The axes given; or else the last ones, as many as there are lengths; or else all.
Axes transform_axes(const AxisList& axes, Numbers<int64_t> lengths, int rank);

// `kind` is a RILL_FFT_*, and there is a length for each axis. Inverses are divided by the lengths.
Array fourier_transform(const Array& x, int kind, const Axes& axes, const Dims& lengths);

}  // namespace rill::ops
