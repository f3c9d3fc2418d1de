// Fourier transforms, for composing other operations.
#pragma once

#include "core/array.hpp"

namespace rill::api {

// `kind` is a RILL_FFT_*, and there is a length for each axis. Inverses are divided by the lengths.
core::Array fourier_transform(const core::Context& context, const core::Array& x, int kind,
                              const core::Axes& axes, const core::Dims& lengths);

}  // namespace rill::api
