// A driver copies pageable memory through a pinned buffer of its own, on one thread, at a fraction
// of the bus's speed. This does the same on several threads, which also share the page faults.
#pragma once

#include <functional>
#include <mutex>

#include "common/backend.hpp"

namespace rill::backend::gpu {

// One for a device. It pins its memory on first need, and keeps it.
class Staging {
 public:
  // `gains` says whether to stage the memory at an address, which it should not if that is pinned.
  Staging(Device& device, std::function<bool(const void*)> gains)
      : device_(device), gains_(std::move(gains)) {}

  // These wait for the copy. They return false if it is better left to the driver.
  bool copy_from_host(Stream& stream, void* buffer, int64_t offset, const void* host,
                      int64_t bytes);
  bool copy_to_host(Stream& stream, void* host, void* buffer, int64_t offset, int64_t bytes);

 private:
  using CopyChunk = std::function<void(std::byte* slot, int64_t start, int64_t bytes)>;

  bool copy_in_chunks(Stream& stream, const void* host, int64_t bytes, const CopyChunk& copy);
  bool pin_slots();

  Device& device_;
  std::function<bool(const void*)> gains_;
  std::mutex mutex_;
  std::byte* slots_ = nullptr;  // one for each thread
};

}  // namespace rill::backend::gpu
