#pragma once

#include "cpu/program/kernels/kernels.hpp"

namespace rill::backend::cpu {

// nullptr unless the operation is a special function and the type is float64 or complex128.
Kernel special_kernel(int operation, int result, rill_dtype dtype);

}  // namespace rill::backend::cpu
