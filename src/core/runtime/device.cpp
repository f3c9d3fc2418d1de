#include "core/runtime/device.hpp"

#include "core/base/log.hpp"
#include "core/runtime/fork.hpp"
#include "core/runtime/lock.hpp"
#include "core/runtime/pool.hpp"
#include "core/runtime/trace/traced_plugin.hpp"

namespace rill::core {

Device::Device(const std::string& backend, int index, const rill_plugin& plugin,
               const rill_plugin_device_info& info)
    : backend_(backend),
      index_(index),
      label_(text_of(backend, ":", index)),
      plugin_(observed(plugin, info)),
      info_(info) {
  references = 1;
  if (!has(RILL_DEVICE_HOST_MEMORY)) disable_in_child_of_fork(plugin_);
}

void Device::throw_failure(rill_status status) const {
  fail(status, label_, ": ", plugin_.last_error());
}

void Device::report(rill_status status) const {
  if (status != RILL_OK) log(RILL_LOG_WARNING, label_, ": ", plugin_.last_error());
}

void Device::open_now() {
  refuse_if_lost_to_fork(*this);
  opening_.begin(label_);
  {
    const Unlocked unlocked;
    const std::lock_guard lock(open_mutex_);
    if (native_ == nullptr) {
      check(plugin_.device_open(index_, &native_));
      observe_device(plugin_, native_, label_);
    }
    if (own_native_ == nullptr) check(plugin_.stream_create(native_, true, &own_native_));
  }
  if (is_open()) return;
  log(RILL_LOG_INFO, "opened ", label_, ", ", info_.name);
  allocator = pool_ = new Pool(*this);
  own_stream_ = make_ref<Stream>(*this, own_native_);
}

Pool& Device::pool() const { return static_cast<Pool&>(*pool_); }

void Device::clear_plans() const {
  const Unlocked unlocked;
  check(plugin_.device_clear_plans(native_));
}

void Device::when_completed(Hazards work, std::function<void()> action) {
  if (work.has_completed()) {
    defer(std::move(action));
  } else {
    cleanups_.push_back({std::move(work), std::move(action)});
    if (cleanups_.size() > 2 * cleanups_left_ + 16) collect_completed();
  }
}

void Device::collect_completed() {
  for (std::function<bool()>& attempt : std::exchange(attempts_, {})) {
    if (!attempt()) retry(std::move(attempt));
  }
  for (size_t i = 0; i < cleanups_.size();) {
    if (cleanups_[i].work.has_completed()) {
      defer(std::move(cleanups_[i].action));
      std::swap(cleanups_[i], cleanups_.back());
      cleanups_.pop_back();
    } else {
      ++i;
    }
  }
  cleanups_left_ = cleanups_.size();
}

void Device::wait_for_cleanups() {
  std::vector<Hazards> awaited;
  for (const Cleanup& cleanup : cleanups_) awaited.push_back(cleanup.work);
  for (const Hazards& work : awaited) work.wait_on_host();
  collect_completed();
}

void Device::note_task_failure(const Error& failure) {
  const std::lock_guard lock(failure_mutex_);
  if (task_failure_) {
    log(RILL_LOG_WARNING, failure.what());
  } else {
    task_failure_ = failure;
    has_task_failure_ = true;
  }
}

void Device::take_task_failure() {
  const std::lock_guard lock(failure_mutex_);
  has_task_failure_ = false;
  if (task_failure_) throw Error(*std::exchange(task_failure_, {}));
}

}  // namespace rill::core
