#pragma once

#include <pthread.h>

#include "core/base/list.hpp"
#include "core/runtime/timeline.hpp"

namespace rill::core {

class Capture;
class Storage;

class Stream : public Object {
 public:
  // Takes over `native`.
  Stream(Device& device, rill_plugin_stream* native);
  ~Stream() override;
  static Ref<Stream> create(Device& device);
  // The user's own stream, which may turn out to be on another device of that backend.
  static Ref<Stream> wrap(Device& device, void* driver_handle);

  // Held while a thread works with the native stream unlocked.
  class InUse {
   public:
    explicit InUse(Stream& stream) : stream_(stream.is_wrapped_ ? &stream : nullptr) {
      if (stream_ != nullptr) stream_->users_.push_back(pthread_self());
    }
    InUse(const InUse&) = delete;
    InUse& operator=(const InUse&) = delete;
    ~InUse() {
      if (stream_ != nullptr) stream_->end_use();
    }

   private:
    Stream* stream_;
  };

  Device& device() const { return device_; }
  rill_plugin_stream* native() const { return native_; }
  // The cudaStream_t or its like; NULL if the backend has none.
  void* driver_handle() const;
  Timeline& timeline() const { return *timeline_; }
  // Waits for what has been queued, which leaves out what is still pending.
  void wait_on_host();
  bool is_wrapped() const { return is_wrapped_; }
  // Whether the user, or another library, is capturing a wrapped stream into a graph.
  bool is_captured_by_owner() const;
  // Gives a wrapped stream back to the user. Whatever else refers to this goes on, in order, on a
  // stream of Rill's own. The caller has one reference, and lets go of it next.
  void unwrap();

  // NULL unless this stands in for a stream that is being captured, and only records its work.
  Capture* capture() const { return capture_; }
  // The stream that it then stands in for; else itself.
  Stream& live() { return live_ ? *live_ : *this; }

  // Storage whose expression was built on this stream and has not run.
  List<Storage> pending;
  int handles = 0;

 protected:
  Stream(Stream& live, rill_plugin_stream* recorder, Capture& capture);

 private:
  void end_use();
  void retire(rill_plugin_stream* native);

  Device& device_;
  rill_plugin_stream* native_;
  Ref<Timeline> timeline_;
  Link<Stream> in_device_;
  bool is_wrapped_ = false;
  std::vector<pthread_t> users_;
  Capture* capture_ = nullptr;
  Ref<Stream> live_;
};

}  // namespace rill::core
