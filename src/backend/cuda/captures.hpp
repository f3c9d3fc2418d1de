// A wait for the whole device spoils every capture that is open on it, and cuFFT has been seen to
// crash when it plans during one. So captures are closed while a library sets itself up, and each
// goes on afterwards in a new part.
#pragma once

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <vector>

#include "cuda/driver.hpp"

namespace rill::backend::cuda {

struct Recording {
  CUstream stream = nullptr;
  std::vector<CUgraph> parts;
  CUresult failure = CUDA_SUCCESS;
  std::atomic<int64_t> launches{0};
  std::vector<std::shared_ptr<void>> plans;  // that the parts use
};

// One device's open captures. The device's context must be current.
class Captures {
 public:
  // Held while work is queued on the recording's stream. With no recording it does nothing.
  class Call {
   public:
    Call(Captures& captures, Recording* recording)
        : captures_(recording != nullptr ? &captures : nullptr) {
      if (captures_ != nullptr) captures_->begin_call(*recording);
    }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() {
      if (captures_ != nullptr) captures_->leave(captures_->calls_);
    }

   private:
    Captures* captures_;
  };

  // No capture is open while one lives. Its thread must hold no Call.
  class Pause {
   public:
    explicit Pause(Captures& captures);
    Pause(const Pause&) = delete;
    Pause& operator=(const Pause&) = delete;
    ~Pause() { captures_.leave(captures_.pauses_); }

   private:
    Captures& captures_;
  };

  // Ends the recording's last part, if that is open.
  void close(Recording& recording);

 private:
  void begin_call(Recording& recording);
  void leave(int& count);

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Recording*> open_;
  int calls_ = 0;
  int pauses_ = 0;
};

}  // namespace rill::backend::cuda
