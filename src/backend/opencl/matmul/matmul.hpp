#pragma once

#include "opencl/stream.hpp"

namespace rill::backend::opencl {

void multiply_matrices(ClStream& stream, const rill_plugin_matmul& product,
                       const Workspace& workspace);

}  // namespace rill::backend::opencl
