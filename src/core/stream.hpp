#pragma once

#include "core/list.hpp"
#include "core/timeline.hpp"

namespace rill::core {

class Storage;

class Stream : public Object {
 public:
  // Takes over `native`.
  Stream(Device& device, rill_plugin_stream* native);
  ~Stream() override;
  static Ref<Stream> create(Device& device);

  Device& device() const { return device_; }
  rill_plugin_stream* native() const { return native_; }
  // The cudaStream_t or its like; NULL if the backend has none.
  void* driver_handle() const;
  Timeline& timeline() const { return *timeline_; }
  // Waits for what has been queued, which leaves out what is still pending.
  void wait_on_host();

  // Storage whose expression was built on this stream and has not run.
  List<Storage> pending;

 private:
  Device& device_;
  rill_plugin_stream* native_;
  Ref<Timeline> timeline_;
  Link<Stream> in_device_;
};

}  // namespace rill::core
