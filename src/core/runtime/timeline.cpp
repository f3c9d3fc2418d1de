#include "core/runtime/timeline.hpp"

#include "core/base/error.hpp"
#include "core/runtime/device.hpp"
#include "core/runtime/lock.hpp"

namespace rill::core {
namespace {
// With this many, those that have been passed are looked for.
constexpr size_t kManyCheckpoints = 16;
constexpr size_t kMaxFollowed = 64;
}  // namespace

Event::Event(Device& device, rill_plugin_stream* stream, bool timed) : device_(device) {
  device.check(device.plugin().event_record(stream, timed, &native_));
}

Ref<Event> Event::try_record(Device& device, rill_plugin_stream* stream) {
  rill_plugin_event* native = nullptr;
  const rill_status status = device.plugin().event_record(stream, false, &native);
  if (status == RILL_ERROR_CAPTURE) return {};
  device.check(status);
  return new Event(device, native);
}

Event::~Event() { device_.report(device_.plugin().event_destroy(native_)); }

bool Event::done() const {
  bool done = false;
  device_.check(device_.plugin().event_query(native_, &done));
  return done;
}

void Event::synchronize() const {
  refuse_inside_callback();
  const Unlocked unlocked;
  device_.check(device_.plugin().event_synchronize(native_));
}

Timeline::Timeline(Device& device, rill_plugin_stream* native, Stream* stream)
    : device_(device), native_(native), stream_(stream) {}

void Timeline::close() {
  stream_ = nullptr;
  // The last checkpoint answers every later question, so the native stream may go.
  checkpoint_covering(advance());
}

void Timeline::move_to(rill_plugin_stream* native) {
  const Checkpoint last = checkpoint_covering(advance());
  device_.check(device_.plugin().stream_wait_event(native, last.event->native()));
  native_ = native;
}

void Timeline::mark() {
  if (!known_completed(submitted_)) checkpoint_covering(submitted_);
}

bool Timeline::try_mark_outside_work() {
  Ref<Event> event = Event::try_record(device_, native_);
  if (!event) return false;
  drop_passed_checkpoints();
  checkpoints_.push_back({advance(), std::move(event)});
  return true;
}

void Timeline::mark_completed(int64_t count) {
  completed_ = std::max(completed_, count);
  while (!checkpoints_.empty() && checkpoints_[0].count <= completed_) checkpoints_.pop_front();
}

bool Timeline::is_idle_after(int64_t count) {
  if (known_completed(count)) return true;
  if (stream_ == nullptr || !device_.plugin().stream_is_idle(native_)) return false;
  mark_completed(submitted_);
  return true;
}

bool Timeline::has_completed(int64_t count) {
  if (known_completed(count)) return true;
  const Checkpoint checkpoint = checkpoint_covering(count);
  if (!checkpoint.event->done()) return false;
  mark_completed(checkpoint.count);
  return true;
}

void Timeline::wait_on_host(int64_t count) {
  if (known_completed(count)) return;
  const Checkpoint checkpoint = checkpoint_covering(count);
  checkpoint.event->synchronize();
  mark_completed(checkpoint.count);
}

bool Timeline::follows(const Timeline& other, int64_t count) const {
  if (&other == this || other.known_completed(count)) return true;
  return std::any_of(followed_.begin(), followed_.end(), [&](const Followed& followed) {
    return followed.identity == other.identity_ && followed.count >= count;
  });
}

void Timeline::order_after(Timeline& other, int64_t count) {
  if (follows(other, count) || try_order_after(other, count)) return;
  fail(RILL_ERROR_CAPTURE, "other code is capturing the stream, so it cannot wait for another");
}

bool Timeline::try_order_after(Timeline& other, int64_t count) {
  if (follows(other, count)) return true;
  const Checkpoint checkpoint = other.checkpoint_covering(count);
  const rill_status status =
      device_.plugin().stream_wait_event(native_, checkpoint.event->native());
  if (status == RILL_ERROR_CAPTURE) return false;
  device_.check(status);
  last_lengthy_ = submitted_ + 1;
  std::erase_if(followed_, [&](const Followed& followed) {
    return followed.identity == other.identity_ || followed.identity->references == 1;
  });
  if (followed_.size() == kMaxFollowed) followed_.erase(followed_.begin());
  followed_.push_back({other.identity_, checkpoint.count});
  return true;
}

Timeline::Checkpoint Timeline::checkpoint_covering(int64_t count) {
  const auto covering =
      std::partition_point(checkpoints_.begin(), checkpoints_.end(),
                           [&](const Checkpoint& checkpoint) { return checkpoint.count < count; });
  if (covering != checkpoints_.end()) return *covering;
  drop_passed_checkpoints();
  Ref<Event> event = Event::try_record(device_, native_);
  // Only a wrapped stream can be captured, and each piece of Rill's work there has been marked.
  if (!event && !checkpoints_.empty()) event = checkpoints_.back().event;
  if (!event) event = make_ref<Event>(device_, device_.own_stream().native(), false);
  checkpoints_.push_back({submitted_, std::move(event)});
  return checkpoints_.back();
}

void Timeline::drop_passed_checkpoints() {
  while (checkpoints_.size() >= kManyCheckpoints && checkpoints_[0].event->done()) {
    mark_completed(checkpoints_[0].count);
  }
}

void Hazards::order_read(Timeline& timeline) const {
  for (const Use& use : uses_) {
    if (use.is_write) timeline.order_after(*use.timeline, use.count);
  }
}

void Hazards::order_write(Timeline& timeline) const {
  for (const Use& use : uses_) timeline.order_after(*use.timeline, use.count);
}

void Hazards::note_read(Timeline& timeline, int64_t count) {
  for (int i = uses_.size() - 1; i >= 0; --i) {
    const Use& use = uses_[i];
    const bool is_replaced = !use.is_write && timeline.follows(*use.timeline, use.count);
    if (is_replaced || use.timeline->known_completed(use.count)) uses_.erase(i);
  }
  uses_.push_back({&timeline, count, false});
}

void Hazards::note_write(Timeline& timeline, int64_t count) {
  uses_.clear();
  uses_.push_back({&timeline, count, true});
}

void Hazards::note_outside_write(Timeline& timeline, int64_t count) {
  for (int i = uses_.size() - 1; i >= 0; --i) {
    const Use& use = uses_[i];
    if (use.timeline.get() == &timeline || use.timeline->known_completed(use.count)) uses_.erase(i);
  }
  uses_.push_back({&timeline, count, true});
}

bool Hazards::is_behind(const Timeline& timeline) const {
  return std::all_of(uses_.begin(), uses_.end(),
                     [&](const Use& use) { return timeline.follows(*use.timeline, use.count); });
}

bool Hazards::ends(const Timeline& timeline, bool for_write) const {
  return std::any_of(uses_.begin(), uses_.end(), [&](const Use& use) {
    return (for_write || use.is_write) && use.timeline.get() == &timeline &&
           use.count == timeline.submitted();
  });
}

bool Hazards::has_completed() const {
  return std::all_of(uses_.begin(), uses_.end(),
                     [](const Use& use) { return use.timeline->has_completed(use.count); });
}

[[gnu::noinline]] bool Hazards::are_uses_over(bool for_write) const {
  return std::all_of(uses_.begin(), uses_.end(), [&](const Use& use) {
    return !(for_write || use.is_write) || use.timeline->is_idle_after(use.count);
  });
}

void Hazards::wait_on_host() const {
  // A copy, since the lock is dropped while waiting.
  for (const Use& use : SmallVector<Use, 2>(uses_)) use.timeline->wait_on_host(use.count);
}

}  // namespace rill::core
