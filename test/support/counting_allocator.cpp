#include "support/counting_allocator.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "support/native_memory.hpp"

namespace rill::test {

struct CountingAllocator::State {
  static void* allocate(void* context, int64_t bytes, void* stream) {
    State& state = *static_cast<State*>(context);
    const std::scoped_lock lock(state.mutex);
    ++state.counts.requests;
    state.counts.largest_request = std::max(state.counts.largest_request, bytes);
    state.counts.last_stream = stream;
    void* buffer = state.grants-- > 0 ? state.memory.allocate(bytes, stream) : nullptr;
    if (buffer == nullptr) {
      ++state.counts.refusals;
      return nullptr;
    }
    state.sizes[buffer] = bytes;
    ++state.counts.live_buffers;
    state.counts.live_bytes += bytes;
    return buffer;
  }

  static void deallocate(void* context, void* buffer, int64_t bytes, void* stream) {
    State& state = *static_cast<State*>(context);
    const std::scoped_lock lock(state.mutex);
    const auto entry = state.sizes.extract(buffer);
    ASSERT_FALSE(entry.empty()) << "deallocate got a buffer that is not live";
    EXPECT_EQ(bytes, entry.mapped());
    state.memory.deallocate(buffer, entry.mapped(), stream);
    --state.counts.live_buffers;
    state.counts.live_bytes -= entry.mapped();
  }

  static void destroy(void* context) {
    State& state = *static_cast<State*>(context);
    const std::shared_ptr<State> last_owner = std::move(state.self);
    const std::scoped_lock lock(state.mutex);
    EXPECT_EQ(state.counts.live_buffers, 0) << "destroy came before the last deallocate";
    ++state.counts.destructions;
  }

  std::mutex mutex;
  NativeMemory memory{};
  Counts counts;
  int64_t grants = INT64_MAX;
  std::map<void*, int64_t> sizes;
  std::shared_ptr<State> self;  // the library's share, since arrays may outlive the test's object
};

CountingAllocator::CountingAllocator(Device device) : state_(std::make_shared<State>()) {
  state_->memory = native_memory(device.info().backend);
  allocator_ = Allocator::create({.context = state_.get(),
                                  .allocate = State::allocate,
                                  .deallocate = State::deallocate,
                                  .destroy = State::destroy},
                                 device);
  state_->self = state_;
}

CountingAllocator::Counts CountingAllocator::counts() const {
  const std::scoped_lock lock(state_->mutex);
  return state_->counts;
}

void CountingAllocator::fail_after(int64_t requests) {
  const std::scoped_lock lock(state_->mutex);
  state_->grants = requests;
}

}  // namespace rill::test
