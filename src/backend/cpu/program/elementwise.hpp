// Finds the loop of an APPLY or a CAST, for a tile or for one value.
#pragma once

#include "cpu/program/kernels/kernels.hpp"

namespace rill::backend::cpu {

struct ElementwiseKernel {
  Kernel kernel = nullptr;  // stays so where the operation is not defined
  bool can_prefetch = false;
};
// `input_type` is that of the last argument.
ElementwiseKernel elementwise_kernel(const rill_instruction& instruction, rill_dtype input_type);
// True for a cast that needs no loop.
bool keeps_bits(rill_dtype to, rill_dtype from);

// The `compute` of plugin.h.
void compute_value(const rill_instruction& instruction, rill_dtype input_type,
                   const rill_scalar_bits* arguments, rill_scalar_bits& result);

}  // namespace rill::backend::cpu
