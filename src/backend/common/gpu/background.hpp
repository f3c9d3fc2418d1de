// Threads for compilations that nobody waits for yet.
#pragma once

#include <functional>

namespace rill::backend::gpu {

// The job does not throw. It may never run, so whoever needs its result must be able to do it too.
// The process waits at exit for those that have begun.
void run_in_background(std::function<void()> job);

}  // namespace rill::backend::gpu
