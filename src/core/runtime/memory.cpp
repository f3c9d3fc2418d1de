#include "core/runtime/memory.hpp"

#include "core/base/log.hpp"
#include "core/runtime/device.hpp"

namespace rill::core {

Memory::Memory(Allocator& allocator, int64_t bytes, Stream& stream)
    : block_(allocator.allocate(bytes, stream)), counted_bytes_(bytes) {
  owner_ = &allocator;
  block_.origin = &stream.timeline();
  MemoryUse& use = allocator.device().memory_use;
  ++use.allocations;
  use.bytes += bytes;
  use.peak_bytes = std::max(use.peak_bytes, use.bytes);
}

Memory::Memory(Allocator& owner, Block block) : owner_(&owner), block_(std::move(block)) {}

Memory& Memory::operator=(Memory&& other) noexcept {
  std::swap(owner_, other.owner_);
  std::swap(block_, other.block_);
  std::swap(counted_bytes_, other.counted_bytes_);
  return *this;
}

[[gnu::noinline]] void Memory::give_back() noexcept {
  owner_->device().memory_use.bytes -= counted_bytes_;
  try {
    owner_->deallocate(std::move(block_));
  } catch (const std::exception& error) {
    log(RILL_LOG_ERROR, "while freeing memory: ", error.what());
  }
}

}  // namespace rill::core
