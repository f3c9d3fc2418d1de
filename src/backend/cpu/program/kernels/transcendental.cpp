#include "cpu/program/kernels/kernels.hpp"

namespace rill::backend::cpu {

Kernel transcendental_kernel(int /*operation*/, rill_dtype /*dtype*/) { return nullptr; }

}  // namespace rill::backend::cpu
