#pragma once

#include <atomic>

#include "cuda/driver.hpp"

namespace rill::backend::cuda {

inline bool is_default_stream(CUstream stream) {
  return stream == nullptr || stream == CU_STREAM_LEGACY || stream == CU_STREAM_PER_THREAD;
}

inline CUcontext context_of(CUstream stream) {
  CUcontext context = nullptr;
  check(driver().cuStreamGetCtx(stream, &context), "find a stream's context");
  return context;
}

// The legacy stream counts as captured while a blocking stream is, since a use of it would join
// that capture and spoil it. The stream's context must be current.
inline bool is_being_captured(CUstream stream) {
  CUstreamCaptureStatus status = CU_STREAM_CAPTURE_STATUS_NONE;
  const CUresult result = driver().cuStreamIsCapturing(stream, &status);
  if (result == CUDA_ERROR_STREAM_CAPTURE_IMPLICIT) return true;
  return result == CUDA_SUCCESS && status != CU_STREAM_CAPTURE_STATUS_NONE;
}

// A stream of Rill's own or of the user's.
class StreamHandle {
 public:
  explicit StreamHandle(OwnedStream owned) : owned_(std::move(owned)), stream_(owned_.get()) {}
  explicit StreamHandle(CUstream borrowed)
      : stream_(borrowed == nullptr ? CU_STREAM_LEGACY : borrowed) {}

  bool is_owned() const { return owned_ != nullptr; }
  // No other thread can name a thread's default stream. Those use the legacy stream in its place,
  // which CUDA orders with it in both directions.
  bool is_stood_in_for() const {
    return stream_ == CU_STREAM_PER_THREAD && thread_ != this_thread();
  }
  CUstream get() const { return is_stood_in_for() ? CU_STREAM_LEGACY : stream_; }
  bool is_captured_by_owner() const { return !is_owned() && is_being_captured(get()); }

 private:
  // Unlike a thread's id, this is never reused.
  static uint64_t this_thread() {
    static std::atomic<uint64_t> threads{0};
    thread_local const uint64_t number = ++threads;
    return number;
  }

  OwnedStream owned_;
  CUstream stream_;
  uint64_t thread_ = this_thread();
};

}  // namespace rill::backend::cuda
