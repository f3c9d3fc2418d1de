// A launch, a copy and a wait are three trips to the device. To read a few bytes, the resident
// group instead ends its list by writing them to pinned memory, which the host watches.
#pragma once

#include <mutex>

#include "common/backend.hpp"
#include "common/gpu/resident/resident_group.hpp"
#include "cuda/driver.hpp"

namespace rill::backend::cuda {

class Mailbox {
 public:
  static constexpr int kMostBytes = 32;

  explicit Mailbox(CUcontext context) : context_(context) {}

  // False, with nothing done, if another thread is using it or the group is switched off. `start`
  // sends all that the stream holds back.
  bool try_read(Stream& stream, gpu::ResidentGroup& group, const std::function<void()>& start,
                std::span<std::byte> host, void* buffer, int64_t offset);

 private:
  CUcontext context_;
  std::mutex mutex_;
  uint32_t* words_ = nullptr;  // one for each byte, with a mark that shows that it has come
};

}  // namespace rill::backend::cuda
