#pragma once

#include "support/function_ref.hpp"

namespace rill::test {

// Runs `body` in a fresh copy of this program, which must exit with 0 and print `output`.
void expect_clean_exit(FunctionRef<bool()> body, const char* output = "");

}  // namespace rill::test
