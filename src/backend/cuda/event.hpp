#pragma once

#include "common/backend.hpp"
#include "cuda/driver.hpp"

namespace rill::backend::cuda {

class CudaEvent final : public Event {
 public:
  CudaEvent(CUcontext context, bool timed);
  CudaEvent(const CudaEvent&) = delete;
  CudaEvent& operator=(const CudaEvent&) = delete;
  ~CudaEvent() override;

  // Moves the event to after the work queued so far.
  void record(CUstream stream);
  CUevent native() const { return event_; }

  bool done() override;
  void synchronize() override;
  double milliseconds_since(Event& start) override;

 private:
  CUcontext context_;
  CUevent event_ = nullptr;
};

}  // namespace rill::backend::cuda
