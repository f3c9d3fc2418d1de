#pragma once

#include <rill/plugin.h>

namespace rill::backend::cpu {

int64_t workspace_bytes(const rill_plugin_filter& filter);
void run_filter(const rill_plugin_filter& filter, void* workspace);

}  // namespace rill::backend::cpu
