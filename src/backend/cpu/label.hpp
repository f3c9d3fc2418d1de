#pragma once

#include "common/primitives.hpp"

namespace rill::backend::cpu {

int64_t workspace_bytes(const LabelWork& label);
void run_label(const LabelWork& label, void* workspace);

}  // namespace rill::backend::cpu
