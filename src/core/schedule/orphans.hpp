// Orphans are arrays that the user has released and pending steps keep alive. Running those steps
// frees them. When that happens depends on the program's calls and sizes alone.
#pragma once

#include "core/graph/storage.hpp"

namespace rill::core {

// For the start of a call: runs the steps that keep too much released memory alive.
void limit_orphans(Device& device);

// Memory for a submission. Orphans go first if that is cheap or memory is short, and before a
// refusal.
Memory take_memory(Allocator& allocator, int64_t bytes, Stream& stream);
// Runs whatever frees as much as it takes, and says whether anything ran.
bool free_orphans(Device& device);

// The thread may hold claims meanwhile, so the steps that it runs must not wait for any.
void refuse_wait_while_freeing_orphans();

}  // namespace rill::core
