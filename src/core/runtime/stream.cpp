#include "core/runtime/stream.hpp"

#include "core/base/log.hpp"
#include "core/runtime/backend.hpp"
#include "core/runtime/device.hpp"
#include "core/runtime/lock.hpp"

namespace rill::core {
namespace {

rill_plugin_stream* create_native_stream(Device& device) {
  rill_plugin_stream* native = nullptr;
  const Unlocked unlocked;
  device.check(device.plugin().stream_create(device.native(), false, &native));
  return native;
}

Device& device_of_stream(Device& preferred, void* driver_handle) {
  const rill_plugin& plugin = preferred.plugin();
  if (plugin.stream_find_device == nullptr) return preferred;
  int32_t index = 0;
  preferred.check(plugin.stream_find_device(driver_handle, preferred.index(), &index));
  return find_backend(preferred.backend_name()).found_device(index);
}

}  // namespace

Stream::Stream(Device& device, rill_plugin_stream* native)
    : device_(device), native_(native), timeline_(make_ref<Timeline>(device, native, this)) {
  device.streams.push_back(in_device_, *this);
}

Stream::Stream(Stream& live, rill_plugin_stream* recorder, Capture& capture)
    : device_(live.device_),
      native_(recorder),
      timeline_(live.timeline_),
      capture_(&capture),
      live_(&live) {}

Stream::~Stream() {
  if (capture_ != nullptr) return;
  try {
    timeline_->close();
    retire(native_);
  } catch (const std::exception& error) {
    log(RILL_LOG_ERROR, "while closing a stream: ", error.what());
  }
}

Ref<Stream> Stream::create(Device& device) {
  device.open();
  device.collect_completed();
  return make_ref<Stream>(device, create_native_stream(device));
}

Ref<Stream> Stream::wrap(Device& device, void* driver_handle) {
  if (device.plugin().stream_wrap == nullptr) {
    fail(RILL_ERROR_UNSUPPORTED, device.label(), " has no native streams to wrap");
  }
  Device& owner = device_of_stream(device, driver_handle);
  owner.open();
  owner.collect_completed();
  rill_plugin_stream* native = nullptr;
  {
    const Unlocked unlocked;
    owner.check(owner.plugin().stream_wrap(owner.native(), driver_handle, &native));
  }
  Ref<Stream> stream = make_ref<Stream>(owner, native);
  stream->is_wrapped_ = true;
  stream->timeline_->try_mark_outside_work();  // the plugin may have queued some set-up
  return stream;
}

void Stream::unwrap() {
  if (references == 1) return;
  rill_plugin_stream* own = create_native_stream(device_);
  const auto is_other_thread = [](pthread_t user) { return user != pthread_self(); };
  while (std::any_of(users_.begin(), users_.end(), is_other_thread)) wait_for_claims();
  try {
    timeline_->move_to(own);
  } catch (...) {
    device_.report(device_.plugin().stream_destroy(own));
    throw;
  }
  is_wrapped_ = false;
  retire(std::exchange(native_, own));
}

void Stream::end_use() {
  users_.erase(std::find(users_.begin(), users_.end(), pthread_self()));
  notify_claims_released();
}

void Stream::retire(rill_plugin_stream* native) {
  Hazards last_work;
  last_work.note_write(*timeline_, timeline_->submitted());
  device_.when_completed(std::move(last_work), [&device = device_, native] {
    const Unlocked unlocked;
    device.report(device.plugin().stream_destroy(native));
  });
}

bool Stream::is_captured_by_owner() const {
  return is_wrapped_ && !Event::try_record(device_, native_);
}

void* Stream::driver_handle() const {
  void* handle = nullptr;
  device_.check(device_.plugin().stream_native(native_, &handle));
  return handle;
}

void Stream::wait_on_host() {
  refuse_inside_callback();
  const int64_t count = timeline_->submitted();
  if (is_wrapped_) {
    // Another thread may give the stream back during the wait.
    if (const Ref<Event> event = Event::try_record(device_, native_)) {
      event->synchronize();
    } else {
      timeline_->wait_on_host(count);  // what came before its owner's capture
    }
  } else {
    const Unlocked unlocked;
    device_.check(device_.plugin().stream_synchronize(native_));
  }
  timeline_->mark_completed(count);
  device_.collect_completed();
}

}  // namespace rill::core
