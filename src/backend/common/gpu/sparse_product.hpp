#pragma once

#include "common/backend.hpp"
#include "common/gpu/launcher.hpp"
#include "common/sparse_product.hpp"

namespace rill::backend::gpu {

// At most three launches, and no other work on the stream.
void sparse_product(Launcher& launcher, const SparseProductWork& work, const Workspace& workspace);

}  // namespace rill::backend::gpu
