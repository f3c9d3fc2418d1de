// A user's allocator for any backend, which counts its calls and fails on request.
#pragma once

#include <rill/rill.hpp>

#include <memory>

namespace rill::test {

// Fails the test if a buffer comes back twice, with another size, or not at all.
class CountingAllocator {
 public:
  struct Counts {
    int64_t requests = 0;  // those refused too
    int64_t refusals = 0;
    int64_t live_buffers = 0;
    int64_t live_bytes = 0;
    int64_t largest_request = 0;
    void* last_stream = nullptr;  // of the latest request
    int64_t destructions = 0;
  };

  explicit CountingAllocator(Device device = current_device());

  const Allocator& allocator() const { return allocator_; }
  Counts counts() const;
  // Grants this many more requests and refuses the rest.
  void fail_after(int64_t requests);
  void stop_failing() { fail_after(INT64_MAX); }
  // Releases the handle, while counts() goes on.
  void release() { allocator_.reset(); }

 private:
  struct State;
  std::shared_ptr<State> state_;
  Allocator allocator_;
};

}  // namespace rill::test
