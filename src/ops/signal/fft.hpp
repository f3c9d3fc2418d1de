// Fourier transforms, for composing other operations.
#pragma once

#include "ops/common.hpp"

namespace rill::ops {

// `kind` is a RILL_FFT_*, and there is a length for each axis. Inverses are divided by the lengths.
Array fourier_transform(const Array& x, int kind, const Axes& axes, const Dims& lengths);

}  // namespace rill::ops
