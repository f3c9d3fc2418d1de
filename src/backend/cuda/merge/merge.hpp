// The merge primitive, on Thrust. The device's context must be current.
#pragma once

#include <cuda.h>
#include <rill/primitives/merge.h>

#include <functional>

namespace rill::backend::cuda {

// Gives workspace for the call, or throws.
using Allocate = std::function<void*(int64_t bytes)>;

void merge_sets(CUstream stream, const rill_primitive& primitive, int kind,
                const Allocate& allocate);
void merge_sort(CUstream stream, const rill_primitive& primitive, bool descending,
                const Allocate& allocate);

}  // namespace rill::backend::cuda
