#pragma once

#include "opencl/stream.hpp"

namespace rill::backend::opencl {

void multiply_matrices(ClStream& stream, const MatmulWork& product, const Workspace& workspace);

}  // namespace rill::backend::opencl
