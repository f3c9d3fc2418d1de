#pragma once

#include "cpu/program/kernels/kernels.hpp"

namespace rill::backend::cpu {

// The table's philox, for this processor's vector instructions; nullptr if it has none.
Kernel philox_kernel();

}  // namespace rill::backend::cpu
