#include "core/timeline.hpp"

#include "core/device.hpp"
#include "core/lock.hpp"

namespace rill::core {
namespace {
constexpr size_t kMaxCheckpoints = 16;
}

Event::Event(Device& device, rill_plugin_stream* stream, bool timed) : device_(device) {
  device.check(device.plugin().event_record(stream, timed, &native_));
}

Event::~Event() { device_.report(device_.plugin().event_destroy(native_)); }

bool Event::done() const {
  bool done = false;
  device_.check(device_.plugin().event_query(native_, &done));
  return done;
}

void Event::synchronize() const {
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

void Timeline::mark_completed(int64_t count) {
  completed_ = std::max(completed_, count);
  std::erase_if(checkpoints_, [&](const Checkpoint& point) { return point.count <= completed_; });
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
  if (follows(other, count)) return;
  const Checkpoint checkpoint = other.checkpoint_covering(count);
  device_.check(device_.plugin().stream_wait_event(native_, checkpoint.event->native()));
  std::erase_if(followed_, [&](const Followed& followed) {
    return followed.identity == other.identity_ || followed.identity->references == 1;
  });
  if (followed_.size() == kMaxCheckpoints) followed_.erase(followed_.begin());
  followed_.push_back({other.identity_, checkpoint.count});
}

Timeline::Checkpoint Timeline::checkpoint_covering(int64_t count) {
  for (const Checkpoint& checkpoint : checkpoints_) {
    if (checkpoint.count >= count) return checkpoint;
  }
  if (checkpoints_.size() == kMaxCheckpoints) checkpoints_.erase(checkpoints_.begin());
  checkpoints_.push_back({submitted_, make_ref<Event>(device_, native_, false)});
  return checkpoints_.back();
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

bool Hazards::is_behind(const Timeline& timeline) const {
  return std::all_of(uses_.begin(), uses_.end(),
                     [&](const Use& use) { return timeline.follows(*use.timeline, use.count); });
}

bool Hazards::has_completed() const {
  return std::all_of(uses_.begin(), uses_.end(),
                     [](const Use& use) { return use.timeline->has_completed(use.count); });
}

void Hazards::wait_on_host() const {
  // A copy, since the lock is dropped while waiting.
  for (const Use& use : SmallVector<Use, 2>(uses_)) use.timeline->wait_on_host(use.count);
}

}  // namespace rill::core
