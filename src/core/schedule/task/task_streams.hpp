#pragma once

#include <span>

#include "core/schedule/task/task.hpp"

namespace rill::core {

// One of a device's streams for tasks, on which a task with these arguments waits for nothing but
// its dependencies. No other task is given it while this lives, unless all are taken.
class PooledStream {
 public:
  PooledStream(Device& device, std::span<const TaskArgument> arguments);
  PooledStream(const PooledStream&) = delete;
  PooledStream& operator=(const PooledStream&) = delete;
  ~PooledStream() { --member_->takers; }

  const Ref<Stream>& stream() const { return member_->stream; }

  struct Member {
    Ref<Stream> stream;
    int takers = 0;
    int64_t last_taken = 0;
  };

 private:
  Member* member_;
};

}  // namespace rill::core
