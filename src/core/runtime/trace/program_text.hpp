#pragma once

#include <rill/program.h>

#include <string>

namespace rill::core {

// The operations that were fused into a program, in order: "multiply add sum".
std::string operations_of(const rill_program& program);

}  // namespace rill::core
