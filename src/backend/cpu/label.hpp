#pragma once

#include <rill/plugin.h>

namespace rill::backend::cpu {

int64_t workspace_bytes(const rill_plugin_label& label);
void run_label(const rill_plugin_label& label, void* workspace);

}  // namespace rill::backend::cpu
