#pragma once

#include <utility>

#include "common/backend.hpp"

namespace rill::backend::gpu {

// For work that goes past what its stream holds back. Another thread may have just let go of the
// memory that it gets, after work that is still held, so each allocation is followed by a flush.
template <class Flush>
class FlushingWorkspace {
 public:
  FlushingWorkspace(const Workspace& source, Flush flush)
      : source_(source.call()), flush_(std::move(flush)), call_{source_.stream, this, allocate} {}
  FlushingWorkspace(const FlushingWorkspace&) = delete;
  FlushingWorkspace& operator=(const FlushingWorkspace&) = delete;

  Workspace get() const { return Workspace(call_); }

 private:
  static rill_status allocate(void* context, int64_t bytes, void** buffer) {
    auto& self = *static_cast<FlushingWorkspace*>(context);
    const rill_status status = self.source_.allocate(self.source_.context, bytes, buffer);
    if (status == RILL_OK) self.flush_();
    return status;
  }

  const rill_plugin_call& source_;
  Flush flush_;
  rill_plugin_call call_;
};

}  // namespace rill::backend::gpu
