#pragma once

#include <rill/plugin.h>

namespace rill::backend::cpu {

int64_t workspace_bytes(const rill_plugin_sort& sort);
void run_sort(const rill_plugin_sort& sort, void* workspace);

}  // namespace rill::backend::cpu
