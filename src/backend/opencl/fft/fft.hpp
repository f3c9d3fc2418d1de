#pragma once

#include "opencl/stream.hpp"

namespace rill::backend::opencl {

void transform(ClStream& stream, const FftWork& fft, const Workspace& workspace);

}  // namespace rill::backend::opencl
