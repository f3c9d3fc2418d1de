// Streams and events.
#pragma once

#include <rill/stream.h>
#include <rill/cpp/device.hpp>
#include <rill/cpp/handle.hpp>

namespace rill {
inline namespace v1 {

class Event : public Handle {
 public:
  using Handle::Handle;

  void synchronize() const { check(rill_event_synchronize(handle())); }
  bool done() const { return detail::query(rill_event_query, handle()); }
};

inline double elapsed_milliseconds(const Event& start, const Event& end) {
  return detail::query(rill_event_elapsed, start.handle(), end.handle());
}

// A default Stream stands for the current one.
class Stream : public Handle {
 public:
  using Handle::Handle;

  static Stream create(Device device = {}) {
    return {kAdopt, detail::query(rill_stream_create, device.handle())};
  }
  // The user's cudaStream_t or cl_command_queue, which must outlive every copy of the result.
  static Stream wrap(void* native, Device device = {}) {
    return {kAdopt, detail::query(rill_stream_wrap, device.handle(), native)};
  }

  Device device() const { return Device(detail::query(rill_stream_device, handle())); }
  void synchronize() const { check(rill_stream_synchronize(handle())); }
  bool done() const { return detail::query(rill_stream_query, handle()); }
  void* native() const { return detail::query(rill_stream_native, handle()); }
  Event record() const { return {kAdopt, detail::query(rill_event_record, handle())}; }
  void wait(const Event& event) const { check(rill_stream_wait_event(handle(), event.handle())); }
};

inline Stream current_stream(Device device = {}) {
  return {kAdopt, detail::query(rill_current_stream, device.handle())};
}
inline void set_current_stream(const Stream& stream, Device device = {}) {
  check(rill_set_current_stream(stream.handle(), device.handle()));
}

// Makes a stream this thread's current one on its device for as long as it lives.
class StreamScope {
 public:
  explicit StreamScope(Stream stream)
      : stream_(stream.has_handle() ? std::move(stream) : current_stream()),
        previous_(current_stream(stream_.device())) {
    set_current_stream(stream_);
  }
  StreamScope(const StreamScope&) = delete;
  StreamScope& operator=(const StreamScope&) = delete;
  ~StreamScope() { rill_set_current_stream(previous_.handle(), 0); }

 private:
  Stream stream_;  // a wrapped stream is the user's again once it has no handle
  Stream previous_;
};

}  // namespace v1
}  // namespace rill
