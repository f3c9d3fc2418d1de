#include "cuda/captures.hpp"

#include <algorithm>

namespace rill::backend::cuda {
namespace {

void end_part(Recording& recording) {
  CUgraph part = nullptr;
  const CUresult result = driver().cuStreamEndCapture(recording.stream, &part);
  if (result == CUDA_SUCCESS) {
    recording.parts.push_back(part);
  } else {
    recording.failure = result;
  }
}

}  // namespace

Captures::Pause::Pause(Captures& captures) : captures_(captures) {
  std::unique_lock lock(captures.mutex_);
  captures.changed_.wait(lock, [&] { return captures.calls_ == 0; });
  for (Recording* recording : captures.open_) end_part(*recording);
  captures.open_.clear();
  ++captures.pauses_;
}

void Captures::close(Recording& recording) {
  const std::lock_guard lock(mutex_);
  if (std::erase(open_, &recording) > 0) end_part(recording);
}

void Captures::begin_call(Recording& recording) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return pauses_ == 0; });
  if (std::find(open_.begin(), open_.end(), &recording) == open_.end()) {
    // Relaxed, so that any thread may end it, and all may allocate and wait for other streams.
    check(driver().cuStreamBeginCapture(recording.stream, CU_STREAM_CAPTURE_MODE_RELAXED),
          "begin a capture");
    open_.push_back(&recording);
  }
  ++calls_;
}

void Captures::leave(int& count) {
  const std::lock_guard lock(mutex_);
  --count;
  changed_.notify_all();
}

}  // namespace rill::backend::cuda
