#pragma once

#include "core/runtime/timeline.hpp"

namespace rill::core {

struct Block {
  void* buffer = nullptr;
  int64_t bytes = 0;  // may be more than was asked for
  Hazards hazards;
  Ref<Timeline> origin;  // of the stream that it was allocated on
};

class Allocator : public Object {
 public:
  explicit Allocator(Device& device) : device_(device) {}
  Device& device() const { return device_; }

  // The stream may use the block once it is ordered after the block's hazards. May drop the lock.
  virtual Block allocate(int64_t bytes, Stream& stream) = 0;
  // Work may still be using the block. Keeps the lock.
  virtual void deallocate(Block block) = 0;

 private:
  Device& device_;
};

// Owns a block, and counts it in the device's statistics.
class Memory {
 public:
  Memory() = default;
  Memory(Allocator& allocator, int64_t bytes, Stream& stream);
  // Adopts a block that `owner` is to deallocate. It is not counted.
  Memory(Allocator& owner, Block block);
  Memory(Memory&&) noexcept = default;
  Memory& operator=(Memory&& other) noexcept;
  ~Memory() {
    if (owner_) give_back();
  }

  explicit operator bool() const { return static_cast<bool>(owner_); }
  void* buffer() const { return block_.buffer; }
  int64_t bytes() const { return block_.bytes; }
  Hazards& hazards() { return block_.hazards; }

 private:
  void give_back() noexcept;

  Ref<Allocator> owner_;
  Block block_;
  int64_t counted_bytes_ = 0;
};

}  // namespace rill::core
