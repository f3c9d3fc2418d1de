#pragma once

#include <rill/program.h>

namespace rill::testing {

// Runs a program whose buffers are host memory, one point at a time, with sums and products held in
// long double. It knows a handful of operations, and throws std::invalid_argument for the others.
void interpret(const rill_program& program);
// Throws what interpret would, and runs nothing.
void require_known_operations(const rill_program& program);

}  // namespace rill::testing
