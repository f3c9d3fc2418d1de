// Progress along streams, and the ordering of streams that touch the same memory.
#pragma once

#include <rill/plugin.h>

#include <deque>
#include <vector>

#include "core/base/ref.hpp"
#include "core/base/small_vector.hpp"

namespace rill::core {

class Device;
class Stream;

class Event : public Object {
 public:
  Event(Device& device, rill_plugin_stream* stream, bool timed);
  ~Event() override;
  // Empty while other code captures the stream, which is then left alone.
  static Ref<Event> try_record(Device& device, rill_plugin_stream* stream);

  Device& device() const { return device_; }
  rill_plugin_event* native() const { return native_; }
  bool done() const;
  void synchronize() const;

 private:
  Event(Device& device, rill_plugin_event* native) : device_(device), native_(native) {}

  Device& device_;
  rill_plugin_event* native_ = nullptr;
};

// Counts the work queued on one stream. Events are recorded only when someone else must wait for
// that work. It outlives its stream for as long as memory remembers being used there.
class Timeline : public Object {
 public:
  Timeline(Device& device, rill_plugin_stream* native, Stream* stream);

  Device& device() const { return device_; }
  // NULL once the stream is gone.
  Stream* stream() const { return stream_; }
  void close();
  // Later work goes to another native stream, after all that is queued on this one.
  void move_to(rill_plugin_stream* native);
  // Records an event now, so that to wait for the work so far is not to wait for later work too.
  void mark();
  // Counts all that other code has queued so far as one more piece of work, and marks it. False
  // while that code captures the stream into a graph.
  bool try_mark_outside_work();

  int64_t submitted() const { return submitted_; }
  int64_t advance() { return last_lengthy_ = ++submitted_; }
  // For work that takes the device some microseconds.
  int64_t advance_briefly() { return ++submitted_; }
  bool has_only_brief_work() const { return known_completed(last_lengthy_); }
  void mark_completed(int64_t count);
  bool known_completed(int64_t count) const { return count <= completed_; }
  // Asks the device.
  bool has_completed(int64_t count);
  // The same with no event, and so false if later work is under way.
  bool is_idle_after(int64_t count);
  void wait_on_host(int64_t count);
  // True if what is queued here from now on is already sure to come after that work of `other`.
  bool follows(const Timeline& other, int64_t count) const;
  void order_after(Timeline& other, int64_t count);
  // False while other code captures this stream, which then cannot wait.
  bool try_order_after(Timeline& other, int64_t count);

 private:
  struct Checkpoint {
    int64_t count;
    Ref<Event> event;
  };
  struct Followed {
    Ref<Object> identity;
    int64_t count;
  };

  Checkpoint checkpoint_covering(int64_t count);
  void drop_passed_checkpoints();

  Device& device_;
  rill_plugin_stream* native_;
  Stream* stream_;
  int64_t submitted_ = 0;
  int64_t completed_ = 0;
  int64_t last_lengthy_ = 0;
  std::deque<Checkpoint> checkpoints_;  // oldest first
  // Stands for this timeline in others' lists, where a reference to it could close a cycle.
  Ref<Object> identity_ = make_ref<Object>();
  std::vector<Followed> followed_;
};

// The work that last wrote some memory, and that has read it since.
class Hazards {
 public:
  void order_read(Timeline& timeline) const;
  void order_write(Timeline& timeline) const;
  void note_read(Timeline& timeline, int64_t count);
  void note_write(Timeline& timeline, int64_t count);
  // A write that need not come after the other uses.
  void note_outside_write(Timeline& timeline, int64_t count);

  // True if `timeline` could write at once with no new ordering.
  bool is_behind(const Timeline& timeline) const;
  // True if the latest work on `timeline` is among what a read, or a write, must come after.
  bool ends(const Timeline& timeline, bool for_write) const;
  bool has_completed() const;
  // Whether the host could read, or write, at once. For a device with RILL_DEVICE_HOST_VALUES.
  bool are_over(bool for_write) const { return uses_.empty() || are_uses_over(for_write); }
  // After a write that the host has finished.
  void clear() { uses_.clear(); }
  void wait_on_host() const;

 private:
  struct Use {
    Ref<Timeline> timeline;
    int64_t count;
    bool is_write;
  };

  bool are_uses_over(bool for_write) const;

  SmallVector<Use, 2> uses_;
};

}  // namespace rill::core
