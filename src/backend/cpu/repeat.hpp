#pragma once

#include "common/primitives.hpp"

namespace rill::backend::cpu {

int64_t workspace_bytes(const RepeatWork& repeat);
void run_repeat(const RepeatWork& repeat, void* workspace);

}  // namespace rill::backend::cpu
