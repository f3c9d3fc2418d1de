// The order between Rill's work on shared memory and the work that other code queues on it.
#pragma once

#include <vector>

#include "core/runtime/memory.hpp"

namespace rill::core {

// The streams on which code outside Rill uses one storage. Rill cannot see that work, so all that
// such a stream holds counts as a write.
class Ties {
 public:
  // With `is_lent`, the memory must also outlast the stream's work.
  void add(Stream& stream, bool is_lent);
  // Undoes one `add`. The memory's next user comes after what the stream holds now.
  void remove(Timeline& timeline, Memory& memory);

  // Adds what the streams hold now to the memory's hazards, for work that `user` is about to queue.
  void note_outside_work(Timeline& user, Memory& memory);
  // Puts the streams' later work after all that `user` holds. False if one is being captured and so
  // cannot wait: the host must do that in its place.
  [[nodiscard]] bool lead(Timeline& user);

  // Frees memory that no array refers to any longer, after the work of those it was lent to.
  void free_after_borrowers(Device& device, Memory memory);

 private:
  struct Tie {
    Ref<Timeline> timeline;
    int exchanges = 0;  // 0 once a loan has ended during a capture, which hides the stream's work
    bool is_lent = false;
    bool was_wrapped = false;

    // Its owner may have destroyed the native stream.
    bool is_gone() const;
  };

  std::vector<Tie> ties_;
};

// The stream that other code uses when it names none, such as CUDA's legacy one; NULL if the device
// has no such stream. The first call may drop the lock.
Stream* default_stream(Device& device);

}  // namespace rill::core
