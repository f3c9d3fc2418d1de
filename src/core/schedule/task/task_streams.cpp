#include "core/schedule/task/task_streams.hpp"

#include <deque>

namespace rill::core {

class TaskStreams {
 public:
  using Member = PooledStream::Member;

  Member& take(Device& device, std::span<const TaskArgument> arguments) {
    Member* member = ending_in_dependency(arguments, false);
    if (member == nullptr) member = ending_in_dependency(arguments, true);
    if (member == nullptr) member = idle();
    if (member == nullptr) member = members_.size() < kMaxStreams ? &add(device) : &longest_left();
    ++member->takers;
    member->last_taken = ++takings_;
    return *member;
  }

 private:
  // No GPU has more hardware queues.
  static constexpr size_t kMaxStreams = 32;

  // A stream that has gone on to other work is of no use, even if it holds the producer.
  Member* ending_in_dependency(std::span<const TaskArgument> arguments, bool counts_readers) {
    for (const TaskArgument& argument : arguments) {
      const Hazards& hazards = argument.array.storage->memory.hazards();
      for (Member& member : members_) {
        if (member.takers == 0 &&
            hazards.ends(member.stream->timeline(), counts_readers && argument.writes)) {
          return &member;
        }
      }
    }
    return nullptr;
  }

  Member* idle() {
    for (Member& member : members_) {
      Timeline& timeline = member.stream->timeline();
      if (member.takers == 0 && timeline.has_completed(timeline.submitted())) return &member;
    }
    return nullptr;
  }

  Member& add(Device& device) {
    Ref<Stream> stream = Stream::create(device);
    members_.push_back({std::move(stream)});
    return members_.back();
  }

  Member& longest_left() {
    return *std::min_element(members_.begin(), members_.end(), [](const auto& a, const auto& b) {
      return a.last_taken < b.last_taken;
    });
  }

  std::deque<Member> members_;
  int64_t takings_ = 0;
};

PooledStream::PooledStream(Device& device, std::span<const TaskArgument> arguments) {
  if (device.task_streams == nullptr) device.task_streams = new TaskStreams;
  member_ = &device.task_streams->take(device, arguments);
}

}  // namespace rill::core
