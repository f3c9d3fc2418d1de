// CLBlast, loaded on first use. Its kernels index in 32 bits; matmul.cpp keeps products that small.
#pragma once

#include "common/primitives.hpp"
#include "opencl/hardware.hpp"

namespace rill::backend::opencl::clblast {

// Whether the product is large enough for the kernel that works on padded copies, and so takes one
// matrix at a time. The other kernel takes a batch and needs no scratch memory.
bool uses_padded_kernel(const Hardware& hardware, cl_command_queue queue,
                        const MatmulWork& product);

// For the padded kernel.
int64_t scratch_bytes(const Hardware& hardware, cl_command_queue queue, const MatmulWork& product);
void multiply_padded(const Hardware& hardware, cl_command_queue queue, const MatmulWork& product,
                     cl_mem scratch);

void multiply_batch(const Hardware& hardware, cl_command_queue queue, const MatmulWork& product);

}  // namespace rill::backend::opencl::clblast
