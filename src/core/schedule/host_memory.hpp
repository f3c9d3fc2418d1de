// Pinned host memory, and the copies that do not wait for it.
#pragma once

#include "core/graph/array.hpp"

namespace rill::core {

// Pinned memory that is idle when its last reference goes. Pinning is slow, and unpinning may wait
// for the whole device, so the device keeps some for reuse.
class HostBlock : public Object {
 public:
  HostBlock(Device& device, int64_t bytes);
  ~HostBlock() override;

  Device& device() const { return device_; }
  std::byte* data() const { return data_; }

 private:
  Device& device_;
  std::byte* data_ = nullptr;
  int64_t capacity_;
};

void trim_host_memory(Device& device);

// A user's pinned memory, with the copies that are under way in each part of it.
class HostBuffer : public Object {
 public:
  HostBuffer(Device& device, int64_t bytes);
  ~HostBuffer() override;
  // NULL if `host` is in none. Fails if the bytes reach past the buffer's end.
  static HostBuffer* holding(const void* host, int64_t bytes);

  std::byte* data() const { return block_->data(); }
  int64_t bytes() const { return bytes_; }

  // Before and after a copy is queued.
  void order(Stream& stream, const void* host, int64_t bytes, bool is_write);
  void note(Stream& stream, const void* host, int64_t bytes, bool is_write);

 private:
  struct Part {
    const Device* device;
    int64_t begin;
    int64_t end;
    Hazards hazards;
  };

  int64_t offset_of(const void* host) const { return static_cast<const std::byte*>(host) - data(); }

  Ref<HostBlock> block_;
  int64_t bytes_;
  std::vector<Part> parts_;
  size_t parts_left_ = 0;  // when those that were done were last dropped
};

// Host memory is row-major, and so is the destination, which is not conjugated.
void start_upload(const Context& context, const Array& destination, const void* host);
void start_download(const Context& context, const Array& x, void* host);

}  // namespace rill::core
