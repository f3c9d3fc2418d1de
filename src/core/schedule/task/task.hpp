#pragma once

#include <rill/task.h>

#include <span>

#include "core/graph/array.hpp"

namespace rill::core {

struct TaskArgument {
  Array array;  // has storage
  bool reads;
  bool writes;
};

// With `uses_pool`, a stream of the pool takes the place of the context's.
void submit_task(Context context, bool uses_pool, const rill_task& task,
                 std::span<const TaskArgument> arguments);

}  // namespace rill::core
