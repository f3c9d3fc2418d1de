#include "core/stream.hpp"

#include "core/device.hpp"
#include "core/lock.hpp"
#include "core/log.hpp"

namespace rill::core {

Stream::Stream(Device& device, rill_plugin_stream* native)
    : device_(device), native_(native), timeline_(make_ref<Timeline>(device, native, this)) {
  device.streams.push_back(in_device_, *this);
}

Stream::~Stream() {
  try {
    timeline_->close();
    Hazards last_work;
    last_work.note_write(*timeline_, timeline_->submitted());
    device_.when_completed(std::move(last_work), [&device = device_, native = native_] {
      const Unlocked unlocked;
      device.report(device.plugin().stream_destroy(native));
    });
  } catch (const std::exception& error) {
    log(RILL_LOG_ERROR, "while closing a stream: ", error.what());
  }
}

Ref<Stream> Stream::create(Device& device) {
  device.open();
  device.collect_completed();
  rill_plugin_stream* native = nullptr;
  {
    const Unlocked unlocked;
    device.check(device.plugin().stream_create(device.native(), false, &native));
  }
  return make_ref<Stream>(device, native);
}

void* Stream::driver_handle() const {
  void* handle = nullptr;
  device_.check(device_.plugin().stream_native(native_, &handle));
  return handle;
}

void Stream::wait_on_host() {
  const int64_t count = timeline_->submitted();
  {
    const Unlocked unlocked;
    device_.check(device_.plugin().stream_synchronize(native_));
  }
  timeline_->mark_completed(count);
  device_.collect_completed();
}

}  // namespace rill::core
